// Serves a live site, rendering each page when it is asked for.
import { escape } from 'html-escaper';
import { lookup } from 'mrmime';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { installation, libFile } from '../../read/installation.ts';
import { renderPage } from '../publish/render.ts';
import { SearchIndex, searchFolder } from '../publish/search-index.ts';
import { htmlPathOf, isPage, isSearched, type Content, type FileRoute } from '../route.ts';
import { routesOf } from '../routes.ts';
import { createSite, perSite, type Site } from '../site.ts';
import { ASSETS } from '../urls.ts';
import type { LiveSite, Reading } from './live-site.ts';

const filesOf = perSite((site) => {
  const files = routesOf(site).flatMap((route): FileRoute[] => {
    if (!isPage(route)) return [route];
    const html = {
      path: htmlPathOf(route),
      yields: route.yields,
      content: async () => (await renderPage(site, route)).html,
    };
    const markdown = {
      path: `${route.path}index.md`,
      content: async () => (await renderPage(site, route)).markdown,
    };
    return route.unlisted ? [html] : [html, markdown];
  });
  return new Map(files.map((file) => [file.path, file]));
});

let indexing: Promise<unknown> = Promise.resolve();

/** Made when search is first used. Diagrams are not searched, so none is laid out for it. */
const searchFilesOf = perSite((live) => {
  const site = createSite({ ...live, layOut: async () => undefined });
  // Pagefind has one process for all indexes, so each waits for the one before to close it.
  const indexed = indexing.then(async () => {
    const index = new SearchIndex(site);
    try {
      for (const page of routesOf(site).filter(isPage).filter(isSearched)) {
        index.add(page, Promise.resolve((await renderPage(site, page)).sections));
      }
      return new Map((await index.files()).map(({ path, content }) => [path, content]));
    } finally {
      await index.close();
    }
  });
  indexing = indexed.catch(() => {});
  return indexed;
});

function send(response: ServerResponse, status: number, path: string, content: Content): void {
  const type = lookup(path) ?? 'application/octet-stream';
  const isHashed = status === 200 && /^_(flowbook|screens)\/[^/]+$/.test(path);
  response.writeHead(status, {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'cache-control': isHashed ? 'max-age=31536000, immutable' : 'no-store',
  });
  response.end(content);
}

function streamVersions(live: LiveSite, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
  const tell = ({ version }: Reading): void => void response.write(`retry: 500\ndata: ${version}\n\n`);
  live.on('read', tell);
  response.on('close', () => live.off('read', tell));
  void live.current.then(tell);
}

function errorPage(base: string, version: string, { message }: Error): string {
  const asset = (name: string): string => base + ASSETS + installation().assets[name]!;
  return (
    `<!doctype html><html lang="en"><title>flowbook</title><link rel="stylesheet" href="${asset('site.css')}">` +
    `<script type="module" src="${asset('live.js')}?version=${version}"></script><main class="live-error">` +
    `<h1>The site cannot be built</h1><pre class="callout danger">${escape(message)}</pre></main></html>`
  );
}

async function serve(
  site: Site,
  path: string,
  response: ServerResponse,
  isMounted: boolean,
): Promise<boolean> {
  const files = filesOf(site);
  const file = files.get(path);
  const searched = path.startsWith(searchFolder()) ? (await searchFilesOf(site)).get(path) : undefined;
  if (searched) send(response, 200, path, searched);
  else if (file && !(isMounted && file.yields)) send(response, 200, path, await file.content());
  else if (files.has(`${path}/index.html`))
    response.writeHead(302, { location: site.href(`${path}/`) }).end();
  else if (isMounted) return false;
  else send(response, 404, '404.html', await files.get('404.html')!.content());
  return true;
}

/** Answers a request if it is ours, and says whether it was. A mounted site leaves the rest to its host. */
export async function respond(
  live: LiveSite,
  request: IncomingMessage & { originalUrl?: string },
  response: ServerResponse,
  isMounted: boolean,
): Promise<boolean> {
  const { base } = live.options;
  const [pathname] = (request.originalUrl ?? request.url!).split('?') as [string];
  if (base !== '/' && `${pathname}/` === base)
    return Boolean(response.writeHead(302, { location: base }).end());
  if (!pathname.startsWith(base)) return false;
  const path = unescape(pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');

  const compiled = Object.values(installation().assets).find((name) => path === ASSETS + name);
  if (compiled) send(response, 200, path, readFileSync(libFile('assets', compiled)));
  else if (path === `${ASSETS}live`) streamVersions(live, response);
  else {
    const reading = await live.current;
    try {
      if ('error' in reading) throw reading.error;
      return await serve(reading.opened.site, path, response, isMounted);
    } catch (error) {
      if (isMounted && !path.endsWith('.html')) return false;
      send(response, 500, 'error.html', errorPage(base, reading.version, error as Error));
    }
  }
  return true;
}
