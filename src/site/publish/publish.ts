import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { htmlPathOf, isPage, isSearched, type Content } from '../route.ts';
import { routesOf } from '../routes.ts';
import type { Site } from '../site.ts';
import type { TextSection } from '../text/page-text.ts';
import { renderPage } from './render.ts';
import { SearchIndex } from './search-index.ts';

/** Enough pages in flight to keep the layout workers busy, and few enough to keep memory flat. */
const IN_FLIGHT = 24;

export type Write = (path: string, content: Content) => void;
export type OnProgress = (done: number, total: number) => void;

/** Makes every file of the site and hands it to `write`. Gives the number of pages. */
export async function publish(site: Site, write: Write, onProgress?: OnProgress): Promise<number> {
  // By path, a graph's files are made together, and share what they are made from.
  const byPath = routesOf(site).toSorted((a, b) => (a.path < b.path ? -1 : 1));
  // What is not searched comes last, to be made while Pagefind finishes the index.
  const routes = [...byPath.filter(isSearched), ...byPath.filter((route) => !isSearched(route))];
  const pages = routes.filter(isPage).length;
  const search = new SearchIndex(site);
  const limit = pLimit({ concurrency: IN_FLIGHT, rejectOnClear: true });
  let done = 0;

  const tasks = routes.map((route) => {
    if (!isPage(route)) return limit(async () => write(route.path, await route.content()));
    const written = limit(async (): Promise<TextSection[]> => {
      // Rendering alone never lets the event loop turn, which is when Pagefind's pipe is fed.
      await setImmediate();
      const { html, markdown, sections } = await renderPage(site, route);
      write(htmlPathOf(route), html);
      if (!route.unlisted) write(`${route.path}index.md`, markdown);
      onProgress?.(++done, pages);
      return sections;
    });
    if (isSearched(route)) search.add(route, written);
    return written.then(() => {});
  });

  try {
    const [index] = await Promise.all([search.files(), ...tasks]);
    for (const { path, content } of index) write(path, content);
    return pages;
  } finally {
    // Nothing may still be writing when the caller clears up after a failure.
    limit.clearQueue();
    await Promise.allSettled(tasks);
    await search.close();
  }
}
