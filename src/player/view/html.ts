import { escape } from 'html-escaper';

/** Text that is markup already. Graph text cannot pass for it, since JSON holds no functions. */
export type Markup = () => string;

type Content = Markup | string | number | boolean | undefined | Content[];

export const raw =
  (markup: string): Markup =>
  () =>
    markup;

export function markupOf(content: Content): string {
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (typeof content === 'function') return content();
  return content === undefined || content === false ? '' : escape(String(content));
}

/** Escapes everything that is put in, but for other markup. `false` and `undefined` leave nothing. */
export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  raw(parts.map((part, index) => part + markupOf(contents[index])).join(''));

export const fillIn = (message: string, values: Record<string, string | number | undefined> = {}): string =>
  message.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));

const ICONS = {
  back: 'M10 3 5 8l5 5',
  next: 'm6 3 5 5-5 5',
  restart: 'M2.5 2.5v3.5H6M3 6a5.4 5.4 0 1 1-.4 2.5',
  theme: 'M13.5 9.6A5.8 5.8 0 0 1 6.4 2.5a5.8 5.8 0 1 0 7.1 7.1Z',
  arrow: 'M3 8h9M9 5l3 3-3 3',
  success: 'm3 8.5 3.5 3.5L13 4.5',
  failure: 'm4 4 8 8m0-8-8 8',
  ending: 'M4 14V2.5h8L10 6l2 3H4',
  work: 'M9 2 3.5 9H8l-1 5 5.5-7H8z',
};

export type Icon = keyof typeof ICONS;

export const icon = (name: Icon): Markup =>
  markup`<svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
