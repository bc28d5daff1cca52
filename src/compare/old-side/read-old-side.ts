import { assembleBook, type Loader } from '../../book/assemble.ts';
import type { Book } from '../../book/book.ts';
import { UserError } from '../../findings/user-error.ts';
import { gitRootOf, isInside, type Project } from '../../read/project.ts';
import { commitOf } from './git.ts';
import { OldFiles } from './old-files.ts';
import { oldLoader, type RememberingLoader } from './old-loader.ts';

export interface OldSide {
  commit: string;
  hasGraphsFolder: boolean;
  /** A graph or kit whose files are the same is the very object that the working tree's Book has. */
  book: Book;
}

/** `dev` keeps one loader, and asks again at every save. */
const lastRead = new WeakMap<Loader, OldSide>();

export async function readOldSide(
  project: Project,
  ref: string,
  current: RememberingLoader,
): Promise<OldSide> {
  checkRepository(project);
  const commit = commitOf(project.root, ref);
  const last = lastRead.get(current.source);
  if (last?.commit === commit && last.book.folder === project.graphs) return last;

  using files = new OldFiles(project, commit);
  files.unpackGraphs();
  const book = await assembleBook(files.project, { app: false }, oldLoader(files, current));
  const side = { commit, hasGraphsFolder: files.hasGraphsFolder, book };
  lastRead.set(current.source, side);
  return side;
}

function checkRepository({ root, readable: [realRoot, realGraphs] }: Project): void {
  if (!gitRootOf(root)) {
    throw new UserError(
      '--compare reads the old graphs from git, and these graphs are in no git repository. ' +
        'Build in a clone, or leave --compare out.',
    );
  }
  if (!isInside(realRoot!, realGraphs!)) {
    throw new UserError(
      'The graphs folder is a link out of this repository, so its history is not here. ' +
        'To use --compare, name the folder that the link leads to.',
    );
  }
}
