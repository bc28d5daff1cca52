import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { inMegabytes, LIMITS } from './limits.ts';
import { isInside, mayRead, type Project } from './project.ts';

/** Why a file gave no bytes, worded to follow its name. */
export const UNREADABLE = {
  absent: 'does not exist',
  absolute: 'is an absolute path, and only relative ones are read',
  outside: 'is outside the project',
  hidden: 'is hidden or in a hidden folder, where secrets are kept, so it is not read',
  disguised: 'is a link to a file of another type',
  notFile: 'is not a file',
  tooLarge: `is larger than the limit of ${inMegabytes(LIMITS.fileBytes)}`,
  denied: 'cannot be read',
} as const;
export type Unreadable = keyof typeof UNREADABLE;

/** The real path. A name matches whether its accents are composed or, as from macOS, stand apart. */
export function realPathIn({ root }: Project, path: string): string {
  const onDisk = (folder: string, name: string): string => {
    if (existsSync(join(folder, name))) return join(folder, name);
    return join(folder, readdirSync(folder).find((each) => each.normalize() === name.normalize()) ?? name);
  };
  const absolute = resolve(root, path);
  const hasTwoForms = path.normalize('NFC') !== path.normalize('NFD');
  return realpathSync.native(
    hasTwoForms ? relative(root, absolute).split(sep).reduce(onDisk, root) : absolute,
  );
}

/** pnpm keeps every installed package in `.pnpm`, design tokens included. */
const isHiddenName = (name: string): boolean => name.startsWith('.') && name !== '..' && name !== '.pnpm';

const isHidden = ({ readable }: Project, real: string): boolean =>
  readable.every((folder) => relative(folder, real).split(sep).some(isHiddenName));

const typeOf = (path: string): string => extname(path).toLowerCase().replace('.yml', '.yaml');

/** The one door to a project's files. No path or link leads out of the project, or to a file such as .env. */
export function readProjectFile(project: Project, path: string): Buffer | Unreadable {
  if (isAbsolute(path)) return 'absolute';
  if (!isInside(project.root, resolve(project.root, path))) return 'outside';
  try {
    const real = realPathIn(project, path);
    if (!mayRead(project, real)) return 'outside';
    if (!project.opensHidden && isHidden(project, real)) return 'hidden';
    const stats = statSync(real);
    if (!stats.isFile()) return 'notFile';
    if (typeOf(real) !== typeOf(path)) return 'disguised';
    return stats.size > LIMITS.fileBytes ? 'tooLarge' : readFileSync(real);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR' ? 'absent' : 'denied';
  }
}

export const digest = (content: string | Uint8Array): string => hash('sha256', content).slice(0, 32);

/** Changes whenever reading the file would give something else. */
export const stampOf = (read: Buffer | Unreadable): string =>
  typeof read === 'string' ? read : digest(read);
