import { assembleBook, type Loader } from '../book/assemble.ts';
import type { Book } from '../book/book.ts';
import type { Options } from '../book/options.ts';
import type { Project } from '../read/project.ts';
import type { Changes } from './model.ts';
import { RememberingLoader } from './old-side/old-loader.ts';
import { readOldSide } from './old-side/read-old-side.ts';

/** The working tree's whole Book and, with the `compare` option, what changed since that ref. */
export async function assembleAndCompare(
  project: Project,
  options: Options,
  loader: Loader,
): Promise<{ whole: Book; changes?: Changes }> {
  const current = new RememberingLoader(loader);
  const whole = await assembleBook(project, options, current);
  const ref = options.compare;
  if (ref === undefined) return { whole };
  // It brings a Markdown parser, which other builds should not wait for.
  const { compareBooks } = await import('./compare-books.ts');
  const { commit, hasGraphsFolder, book } = await readOldSide(project, ref, current);
  return {
    whole,
    changes: { ref, commit, hadGraphsFolder: hasGraphsFolder, graphs: compareBooks(book, whole, options) },
  };
}
