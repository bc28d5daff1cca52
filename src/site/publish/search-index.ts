import { escape } from 'html-escaper';
import * as pagefind from 'pagefind';
import { installation } from '../../read/installation.ts';
import type { PageRoute } from '../route.ts';
import type { Site } from '../site.ts';
import type { TextSection } from '../text/page-text.ts';
import { foldForSearch } from '../text/search-text.ts';
import { ASSETS } from '../urls.ts';

/** Named by version, so that a cached pagefind.js never meets a newer index. */
export const searchFolder = (): string => `${ASSETS}search-${installation().stamp.slice(0, 8)}/`;

/** Pagefind's own interfaces, which our search dialog does not load. */
const UNUSED_FILES = /^pagefind-(.*ui|highlight)\.(js|css)$/;

const searchable = (text: string): string => escape(foldForSearch(text));

/** Only the words and headings: a page's own HTML would take Pagefind several times as long. */
function searchDocument(page: PageRoute, sections: TextSection[]): string {
  const kind = page.graph?.kind ?? (page.path.startsWith('guides/') ? 'guide' : undefined);
  const filter = (name: string, value?: string): string =>
    value ? `<i data-pagefind-filter="${name}:${value}" data-pagefind-meta="${name}:${value}"></i>` : '';
  const body = sections.map(({ id, level, heading, text }) => {
    const title = id ? `<h${level} id="${escape(id)}">${searchable(heading)}</h${level}>` : '';
    return `${title}<p>${searchable(text)}</p>`;
  });
  return (
    `<html><body>${filter('kind', kind)}${filter('status', page.graph?.status)}` +
    `<h1 data-pagefind-meta="title">${searchable(page.title)}</h1>${body.join('')}</body></html>`
  );
}

function orThrow<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join('; ')}`);
  return response;
}

export class SearchIndex {
  readonly #index: Promise<pagefind.PagefindIndex>;
  readonly #answers: Promise<{ errors: string[] }>[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(site: Site) {
    // One language makes one index, whatever language a screen or a guide is in.
    const config = { forceLanguage: site.options.lang };
    this.#index = pagefind.createIndex(config).then((response) => orThrow(response).index!);
  }

  /** Pages are indexed in the order of these calls, whenever they finish rendering, so the bytes repeat. */
  add(page: PageRoute, sections: Promise<TextSection[]>): void {
    const content = sections.then((rendered) => searchDocument(page, rendered));
    this.#queue = Promise.all([this.#index, content, this.#queue]).then(([index, html]) => {
      // Pagefind works through its input in order, so the next page need not wait for this answer.
      const answer = index.addHTMLFile({ url: `/${page.path}`, content: html });
      this.#answers.push(answer);
      answer.catch(() => {});
    });
    // A failure surfaces in `files`, or in the caller that rendered the page.
    this.#queue.catch(() => {});
  }

  async files(): Promise<{ path: string; content: Uint8Array }[]> {
    await this.#queue;
    (await Promise.all(this.#answers)).forEach(orThrow);
    const { files } = orThrow(await (await this.#index).getFiles());
    return files
      .filter(({ path }) => !UNUSED_FILES.test(path))
      .map(({ path, content }) => ({ path: searchFolder() + path.replaceAll('\\', '/'), content }));
  }

  /** Stops Pagefind's process. */
  async close(): Promise<void> {
    await this.#index;
    await pagefind.close();
  }
}
