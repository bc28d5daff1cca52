import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Options } from '../book/options.ts';
import { UserError } from '../findings/user-error.ts';
import { toPosix } from '../read/project.ts';
import { say } from './print.ts';
import { STARTER_FILES } from './starter.ts';

/** Names that start with a dot, such as .gitkeep, do not count: no graph is read from them either. */
const isEmptyFolder = (path: string): boolean =>
  statSync(path).isDirectory() && readdirSync(path).every((name) => name.startsWith('.'));

/** Gives the exit code. */
export function init({ root, graphs }: Options): number {
  const shown = (path: string): string => toPosix(relative(root, path)) || '.';
  const folder = shown(graphs);
  if (existsSync(graphs) && !isEmptyFolder(graphs)) {
    throw new UserError(
      `Nothing was written: "${folder}" is not an empty folder. Name a new one, as in "flowbook init example".`,
    );
  }

  for (const [path, text] of Object.entries(STARTER_FILES)) {
    const file = join(graphs, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    say(`Wrote ${shown(file)}`);
  }

  const argument = folder === 'graphs' ? '' : ` ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`;
  say(`
Next:
  npx flowbook dev${argument}     see the flow, and your edits as you save them
  npx flowbook check${argument}   prove its guarantee and list any faults
  npx flowbook build${argument}   write the site`);
  return 0;
}
