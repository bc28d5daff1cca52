import { foldQuery, unfold } from '../../text/search-text.ts';

interface Match {
  url: string;
  title: string;
  excerpt: string;
  weighted_locations: { balanced_score: number }[];
}
interface Hit {
  url: string;
  meta: { title: string; kind?: string };
  sub_results: Match[];
}
interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number; noWorker: boolean }): Promise<void>;
  search(
    query: string,
    options: { filters: Record<string, string> },
  ): Promise<{ results: { data(): Promise<Hit> }[] }>;
}

const SHOWN_PAGES = 8;
const SHOWN_SECTIONS = 3;

const dialog = document.querySelector<HTMLDialogElement>('dialog.search')!;
const form = dialog.querySelector('form')!;
const input = form.querySelector('input')!;
const status = form.querySelector('[role=status]')!;
const list = dialog.querySelector('ol')!;
const words = dialog.dataset as Record<'bundle' | 'base' | 'none' | 'count' | 'failed', string>;

async function loadPagefind(): Promise<Pagefind> {
  const loaded = (await import(`${words.bundle}pagefind.js`)) as Pagefind;
  // Copying every match's position out of a worker takes about as long as the search itself.
  await loaded.options({ baseUrl: words.base, excerptLength: 22, noWorker: true });
  return loaded;
}
const pagefind = loadPagefind();

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Pagefind's excerpt is markup. Only its marks are kept as elements; all else goes in as text. */
function excerptOf({ excerpt }: Match): HTMLElement {
  const decode = (text: string): string => text.replaceAll('&lt;', '<').replaceAll('&gt;', '>');
  const pieces = unfold(excerpt)
    .split(/<\/?mark>/)
    .map(decode);
  return element('span', ...pieces.map((piece, index) => (index % 2 ? element('mark', piece) : piece)));
}

function itemFor({ meta, url, sub_results }: Hit): HTMLElement {
  const score = (match: Match): number =>
    match.weighted_locations.reduce((sum, { balanced_score }) => sum + balanced_score, 0);
  const best = sub_results.toSorted((a, b) => score(b) - score(a)).slice(0, SHOWN_SECTIONS);
  const link = (href: string, ...children: Node[]): HTMLElement =>
    Object.assign(element('a', ...children), { href });
  const links = best.map((match) => link(match.url, element('b', unfold(match.title)), excerptOf(match)));
  const title = unfold(meta.title);
  return element('li', element('p', title), ...(links.length > 0 ? links : [link(url, element('b', title))]));
}

let latest = 0;
let running = Promise.resolve();

/** Pagefind answers one query at a time, so keys that are typed meanwhile are searched for together. */
function search(): void {
  const turn = ++latest;
  running = running.then(() => (turn === latest ? showResults(turn) : undefined));
}

async function showResults(turn: number): Promise<void> {
  const query = foldQuery(input.value);
  const chosen = [...form.querySelectorAll('select')].filter(({ value }) => value);
  const filters = Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
  try {
    const engine = await pagefind;
    const { results } = query ? await engine.search(query, { filters }) : { results: [] };
    if (turn !== latest) return;
    const hits = await Promise.all(results.slice(0, SHOWN_PAGES).map((result) => result.data()));
    if (turn !== latest) return;
    list.replaceChildren(...hits.map(itemFor));
    const summary = results.length > 0 ? words.count.replace('{count}', String(results.length)) : words.none;
    status.textContent = query && summary;
  } catch {
    status.textContent = words.failed;
  }
}

form.addEventListener('input', search);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  list.querySelector('a')?.click();
});
dialog.addEventListener('click', ({ target }) => {
  if (target === dialog || (target as Element).closest('a, button')) dialog.close();
});
dialog.addEventListener('keydown', (event) => {
  // In a search field Escape would only clear the text.
  if (event.key === 'Escape') dialog.close();
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!direction || event.target instanceof HTMLSelectElement) return;
  event.preventDefault();
  const stops: HTMLElement[] = [input, ...list.querySelectorAll('a')];
  stops.at((stops.indexOf(event.target as HTMLElement) + direction) % stops.length)!.focus();
});
search();
