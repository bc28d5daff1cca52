import type { Nav } from './model.ts';

export const catalogKeysOf = ({ pages, entries }: Pick<Nav, 'pages' | 'entries'>): string[] =>
  [...pages.map(({ title }) => title), ...entries.map(({ label }) => label)].flatMap(
    (label) => label?.from?.key ?? [],
  );
