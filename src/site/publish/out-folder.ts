import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../../findings/user-error.ts';
import { isInside } from '../../read/project.ts';
import { Draft, isDraftName } from './draft.ts';
import type { Write } from './publish.ts';

/** Marks a folder as ours, and lists the files we wrote, so that any other file in it is kept. */
const MARKER = '.flowbook';
const MARKER_HEAD = 'flowbook wrote these files, and replaces them on the next build:';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The real path of a place that may not exist yet. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path));
}

function writtenFilesIn(folder: string): Set<string> | undefined {
  const marker = join(folder, MARKER);
  if (!statSync(marker, { throwIfNoEntry: false })?.isFile()) return undefined;
  const [head, ...files] = readFileSync(marker, 'utf8').split(/\r?\n/);
  return head === MARKER_HEAD ? new Set([MARKER, ...files]) : undefined;
}

const isBuiltSite = (folder: string): boolean => writtenFilesIn(folder) !== undefined;

/** Whether the folder has files, and no build has put or is putting a site there. */
function isSomeoneElses(folder: string): boolean {
  const names = readdirSync(folder);
  return names.length > 0 && !names.some((name) => isDraftName(folder, name)) && !isBuiltSite(folder);
}

/** Refuses an output folder that is, holds or lies in an input, or that has someone else's files. */
export function checkOutFolder(out: string, root: string, inputs: string[]): void {
  const real = realPathOf(out);
  const refuse = (why: string): never => {
    throw new UserError(`The site cannot be written to "${out}": ${why}. Name another folder with --out.`);
  };
  if (isInside(real, realPathOf(root))) refuse('it holds the project');
  for (const input of inputs.map(realPathOf)) {
    if (isInside(real, input) || isInside(input, real))
      refuse(`it overlaps "${input}", which the site is made from`);
  }
  if (!existsSync(real)) return;
  if (!statSync(real).isDirectory()) refuse('it is a file');
  if (isSomeoneElses(real)) refuse('it has files that flowbook did not write');
}

export function writerInto(folder: string): Write {
  const made = new Set<string>();
  return (path, content) => {
    const file = join(folder, path);
    if (!made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    made.add(dirname(file));
    writeFileSync(file, content);
  };
}

/** Fills a draft folder, then swaps it in, so that a reader only ever finds a whole site. */
export async function replaceSite<Result>(
  out: string,
  fill: (write: Write) => Promise<Result>,
): Promise<Result> {
  const site = realPathOf(out);
  // A handler runs only between synchronous steps, so these signals cannot cut the swap short either.
  const stop = (signal: NodeJS.Signals): void => {
    draft.discard();
    process.kill(process.pid, signal);
  };
  const draft = new Draft(site);
  using afterwards = new DisposableStack();
  for (const signal of STOP_SIGNALS) {
    process.once(signal, stop);
    afterwards.defer(() => void process.off(signal, stop));
  }
  afterwards.defer(() => draft.discard());
  try {
    await draft.inTurn(() => draft.clearUpAfterOthers());
    const write = writerInto(draft.folder);
    const written: string[] = [];
    const result = await fill((path, content) => {
      written.push(path);
      write(path, content);
    });
    write(MARKER, [MARKER_HEAD, ...written.toSorted()].join('\n'));
    await draft.inTurn(() => {
      draft.clearUpAfterOthers();
      // A build in another container cannot tell that this one runs, and may have cleared its draft away.
      if (!written.every((path) => existsSync(join(draft.folder, path)))) {
        throw new UserError(
          `Something removed the new site while it was being written. "${out}" is as it was.`,
        );
      }
      if (existsSync(site)) keepOthersFiles(site, draft.folder);
      draft.swapIn();
    });
    return result;
  } catch (error) {
    const { code = '', path = '' } = error as NodeJS.ErrnoException;
    const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code);
    const isDenied = ['EACCES', 'EROFS'].includes(code) && path.startsWith(draft.folder);
    if (!isFull && !isDenied) throw error;
    throw new UserError(
      `There is no ${isFull ? 'room' : 'permission'} to write the site (${code}). "${out}" is as it was.`,
    );
  }
}

/** A CNAME or a .git that someone put into the site stays there, and so do the folder's permissions. */
function keepOthersFiles(site: string, draft: string): void {
  const ours = writtenFilesIn(site) ?? new Set();
  const visit = (folder: string): void => {
    for (const entry of readdirSync(join(site, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (ours.has(path) || isDraftName(site, path)) continue;
      if (entry.isDirectory() && entry.name !== '.git') visit(`${path}/`);
      else
        cpSync(join(site, path), join(draft, path), {
          recursive: true,
          force: false,
          verbatimSymlinks: true,
        });
    }
  };
  visit('');
  chmodSync(draft, statSync(site).mode);
}
