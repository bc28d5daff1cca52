import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const textOf = (path) => readFileSync(join(ROOT, path), 'utf8');

export const tokensOf = (page) => new MarkdownIt().parse(textOf(page), {});

export const codeSpansIn = (text) => Array.from(text.matchAll(/`([^`\n]+)`/g), ([, code]) => code);

/** A page's code blocks. `file` is the path that ends the paragraph before, and `output` a text block after. */
export const blocksOf = (page) =>
  tokensOf(page).flatMap(({ type, info, content }, index, tokens) => {
    if (type !== 'fence') return [];
    const file = /`([\w./-]+\.\w+)`:$/.exec(tokens[index - 2].content)?.[1];
    const output = tokens[index + 1]?.info === 'text' ? tokens[index + 1].content : '';
    return { language: info, content, file, output };
  });

/** The cells of each body row of the first table under a heading. */
export function tableUnder(page, heading) {
  const tokens = tokensOf(page);
  const start = tokens.findIndex(
    ({ content }, index) => content === heading && tokens[index - 1].type === 'heading_open',
  );
  const rows = [];
  for (const { type, content } of tokens.slice(start)) {
    if (type === 'table_close') return rows.slice(1);
    if (type === 'tr_open') rows.push([]);
    if (type === 'inline') rows.at(-1)?.push(content);
  }
  throw new Error(`${page} has no table under "${heading}".`);
}
