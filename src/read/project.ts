import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '../findings/user-error.ts';

export interface Project {
  /** The absolute folder that every `Place` is relative to, and that no graph can read outside of. */
  root: string;
  /** The graphs folder, relative to `root`, with `/`. */
  graphs: string;
  /** The real paths that may be read: the root's and, as it may be a link, the graphs folder's. */
  readable: string[];
  /** Set where paths come from the options, or where no text of a file is published. */
  opensHidden?: true;
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export const toPosix = (path: string): string => path.split(sep).join('/');

export function gitRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : gitRootOf(dirname(folder));
}

/** The root is the repository that holds the graphs, else the folder above them. */
export function openProject(graphsFolder: string): Project {
  const folder = resolve(graphsFolder);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `There is no folder "${graphsFolder}". Name the folder that holds your graphs, or run "flowbook init".`,
    );
  }
  const root = gitRootOf(folder) ?? dirname(folder);
  return {
    root,
    graphs: toPosix(relative(root, folder)) || '.',
    readable: [realpathSync.native(root), realpathSync.native(folder)],
  };
}

export const mayRead = (project: Project, realPath: string): boolean =>
  project.readable.some((folder) => isInside(folder, realPath));

/** The project around a folder that is not the graphs', for reading what the options name. */
export function projectAt(folder: string): Project {
  const root = gitRootOf(folder) ?? folder;
  return { root, graphs: '.', readable: [realpathSync.native(root)], opensHidden: true };
}
