import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Book } from '../../book/book.ts';
import type { Options } from '../../book/options.ts';
import { UserError } from '../../findings/user-error.ts';
import type { Guides } from './guide.ts';

/** `whole` is the Book before any audience's filter. */
export async function loadGuides({ root, content, only }: Options, whole: Book): Promise<Guides> {
  const known = [...whole.graphs, ...whole.broken].map(({ kind, id }) => ({ kind, id }));
  // A guide's prose can tell of any graph, so a site of chosen graphs has none.
  if (content === undefined || only.length > 0) return { pages: [], known };
  const folder = resolve(root, content);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`The option "content" names "${content}", which is not a folder.`);
  }
  const { readGuides } = await import('./read-guides.ts');
  const guides = readGuides(folder, root);
  return { pages: guides.filter(({ slug }) => slug), intro: guides.find(({ slug }) => !slug), known };
}
