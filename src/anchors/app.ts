import { realpathSync, statSync } from 'node:fs';
import { posix, resolve, win32 } from 'node:path';
import { UserError } from '../findings/user-error.ts';
import { readProjectFile, UNREADABLE, type Unreadable } from '../read/file-bytes.ts';
import { gitRootOf, type Project } from '../read/project.ts';
import type { Target } from './model.ts';
import { SourceFile } from './source-file.ts';

const FAULTS = { ...UNREADABLE, outside: "leads out of the app's root" };
const utf8 = new TextDecoder();

/** Whether the path leaves its root by its spelling alone. Links are caught when the file is read. */
export const leavesRoot = (path: string): boolean =>
  win32.isAbsolute(path) || posix.normalize(path).split('/')[0] === '..';

/** `--app`, else the repository that holds the graphs, else the working directory. */
export function appRootOf(project: Project, given: string | undefined): string {
  if (given === undefined) return gitRootOf(project.root) ?? process.cwd();
  if (statSync(given, { throwIfNoEntry: false })?.isDirectory()) return resolve(given);
  throw new UserError(`There is no folder "${given}". Give --app the root of the app's repository.`);
}

/** The app's files, each read once. Nothing outside its root can be reached. */
export class App {
  readonly project: Project;
  readonly #files = new Map<string, SourceFile | Unreadable>();

  constructor(root: string) {
    this.project = { root, graphs: '.', readable: [realpathSync.native(root)], opensHidden: true };
  }

  file(path: string): SourceFile | Unreadable {
    let file = this.#files.get(path);
    if (file === undefined) {
      const read = leavesRoot(path) ? 'outside' : readProjectFile(this.project, path);
      file = typeof read === 'string' ? read : new SourceFile(utf8.decode(read));
      this.#files.set(path, file);
    }
    return file;
  }

  /** The file, or a sentence on why it cannot be read. */
  open(path: string): SourceFile | string {
    const file = this.file(path);
    return typeof file === 'string' ? `"${path}" ${FAULTS[file]}.` : file;
  }

  /** Why the file or line is not there, as a sentence, or nothing if it is. */
  faultOf({ path, line }: Target): string | undefined {
    if (line === undefined && this.file(path) === 'tooLarge') return undefined;
    const file = this.open(path);
    if (typeof file === 'string') return file;
    if (line === undefined || file.has(line)) return undefined;
    return `"${path}" has no line ${line}. ${line === 0 ? 'Lines count from 1' : `It ends at line ${file.lineCount}`}.`;
  }
}
