// A build's files beside the site are named `.<site>.flowbook-<pid>`, with an ending for each stage: none while
// the draft is being written, `.ready` once it is whole, `.stale` for the names that it
// lacks, `.old` for the site it replaced, and `.turn` for the lock.
import { spawn } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { libFile } from '../../read/installation.ts';
import { exchange } from './exchange.ts';

/** A turn this old is a killed build's, whose process id has gone to another process. */
const LONGEST_TURN_MS = 60_000;

const prefixOf = (site: string): string => `.${basename(site)}.flowbook-`;
export const isDraftName = (site: string, name: string): boolean => name.startsWith(prefixOf(site));

const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function tryToRename(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch {
    return false;
  }
}

/** Beside the site, unless that is a mount point or its parent is read-only. Only trying a move tells. */
function homeOfDrafts(site: string, name: string): string {
  const [inside, beside] = [join(site, name), join(dirname(site), name)];
  mkdirSync(dirname(site), { recursive: true });
  try {
    mkdirSync(inside);
    renameSync(inside, beside);
    remove(beside);
  } catch (error) {
    remove(inside);
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    if (syscall === 'rename' && ['EXDEV', 'EACCES', 'EPERM', 'EROFS'].includes(code)) return site;
  }
  return dirname(site);
}

/** Runs finisher.ts until disposed of. It is detached, so that a kill of the build's whole group spares it. */
const startFinisher = (site: string): Disposable =>
  spawn(process.execPath, [libFile('finisher.js'), site], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
    // If it cannot start, the next build still finishes the swap.
  }).on('error', () => {});

/** The folder that a new site is written to before it takes the place of `site`. */
export class Draft {
  readonly folder: string;
  readonly #site: string;
  readonly #home: string;

  constructor(site: string) {
    const name = `${prefixOf(site)}${process.pid}`;
    this.#site = site;
    this.#home = homeOfDrafts(site, `${name}.probe`);
    this.folder = join(this.#home, name);
    // In a container every build may get the same process id.
    this.discard();
  }

  /** Runs `work` while no other build does. Each announces itself, and steps back if it sees another. */
  async inTurn(work: () => void): Promise<void> {
    const own = `${this.folder}.turn`;
    const isTaken = ({ path, stage, pid }: Leftover): boolean =>
      stage === '.turn' &&
      path !== own &&
      isRunning(pid) &&
      Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < LONGEST_TURN_MS;
    for (;;) {
      mkdirSync(own, { recursive: true });
      try {
        if (!this.#leftovers().some(isTaken)) return work();
      } finally {
        remove(own);
      }
      await pause(Math.random() * 50);
    }
  }

  /** Removes what killed builds left, and finishes a swap that one had begun. Call it in turn. */
  clearUpAfterOthers(): void {
    const leftovers = this.#leftovers();
    for (const { path, stage } of leftovers) {
      // A link of that name, as a pull request could add, would move in files from anywhere.
      if (stage === '.ready' && lstatSync(path).isDirectory()) this.#moveIn(path);
    }
    for (const { path, pid } of leftovers) if (pid !== process.pid && !isRunning(pid)) remove(path);
  }

  /** In one step where the system can, else in steps that another process can finish. Call it in turn. */
  swapIn(): void {
    const [site, ready] = [this.#site, `${this.folder}.ready`];
    if (!existsSync(site)) return renameSync(this.folder, site);
    // The old site is then the draft, and is discarded as one.
    if (exchange(this.folder, site)) return;

    using _finisher = startFinisher(site);
    const kept = new Set(readdirSync(this.folder));
    const stale = readdirSync(site).filter((name) => !kept.has(name) && !isDraftName(site, name));
    writeFileSync(`${this.folder}.stale`, stale.join('/'));
    renameSync(this.folder, ready);
    if (this.#home !== site) tryToRename(site, `${this.folder}.old`);
    this.#moveIn(ready);
  }

  /** Leaves a `.ready` draft, which may hold the only copy of someone's file, for the next build to move in. */
  discard(): void {
    for (const stage of ['', '.old']) remove(this.folder + stage);
  }

  #moveIn(ready: string): void {
    const list = ready.replace(/ready$/, 'stale');
    if (existsSync(this.#site)) this.#moveEntriesIn(ready, list);
    else renameSync(ready, this.#site);
    for (const path of [ready, list]) remove(path);
  }

  #moveEntriesIn(ready: string, staleList: string): void {
    const old = `${this.folder}.old`;
    mkdirSync(old, { recursive: true });
    for (const name of readdirSync(ready)) {
      if (!tryToRename(join(this.#site, name), join(old, name))) remove(join(this.#site, name));
      renameSync(join(ready, name), join(this.#site, name));
    }
    const stale = new Set(existsSync(staleList) ? readFileSync(staleList, 'utf8').split('/') : []);
    for (const name of readdirSync(this.#site)) if (stale.has(name)) remove(join(this.#site, name));
    remove(old);
  }

  #leftovers(): Leftover[] {
    return readdirSync(this.#home).flatMap((name) => {
      const ending = isDraftName(this.#site, name) ? name.slice(prefixOf(this.#site).length) : '';
      const [, pid, stage = ''] = /^(\d+)(\.\w+)?$/.exec(ending) ?? [];
      return pid === undefined ? [] : { path: join(this.#home, name), pid: Number(pid), stage };
    });
  }
}

interface Leftover {
  path: string;
  pid: number;
  stage: string;
}
