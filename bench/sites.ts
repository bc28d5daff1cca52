// The folders in which the tools build the shared workload.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { medianCost, runCommand, type Cost } from './run-command.ts';
import { FLOWBOOK, type Tool } from './tools.ts';
import type { Files } from './workload/plain-files.ts';
import { plainFlows, type PlainFlow } from './workload/plain-flows.ts';

export interface Settings {
  /** Holds the peers and every site. It is kept between runs. */
  dir: string;
  seed: number;
  runs: number;
}

const MANIFEST = { 'package.json': '{ "name": "bench", "private": true, "type": "module" }\n' };

function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export function writeAfresh(folder: string, files: Files): void {
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, { ...MANIFEST, ...files });
}

/** The peers keep their caches in the site's folder, and this makes flowbook do so too. */
export const cacheIn = (folder: string): Record<string, string> => ({
  XDG_CACHE_HOME: join(folder, '.cache'),
});

/** A word that no cache has seen, in this run or an earlier one. */
export const newWord = (): string => `w${Math.random().toString(36).slice(2)}`;

async function install({ name, packages }: Tool, dir: string): Promise<void> {
  const folder = join(dir, name);
  if (packages.length === 0 || existsSync(join(folder, 'node_modules'))) return;
  console.error(`Installing ${name}`);
  writeFiles(folder, MANIFEST);
  await runCommand(folder, ['npm', 'install', '--save-exact', '--no-audit', '--no-fund', ...packages]);
}

/** One tool's site of so many flows. */
export class BenchSite {
  readonly tool: Tool;
  readonly folder: string;
  readonly flows: PlainFlow[];
  readonly #settings: Settings;
  #cold: Promise<Cost> | undefined;

  constructor(tool: Tool, count: number, settings: Settings) {
    this.tool = tool;
    this.folder = join(settings.dir, tool.name, `site-${count}-${settings.seed}`);
    this.flows = plainFlows(count, settings.seed);
    this.#settings = settings;
  }

  /** Builds in a new folder, with no cache. It is measured once however many rows ask. */
  cold(runs = this.#settings.runs): Promise<Cost> {
    return (this.#cold ??= medianCost(runs, async () => {
      await install(this.tool, this.#settings.dir);
      writeAfresh(this.folder, this.tool.files(this.flows));
      // Astro reads the dependencies to learn which packages it must bundle.
      if (this.tool !== FLOWBOOK)
        cpSync(join(this.folder, '../package.json'), join(this.folder, 'package.json'));
      return this.#build('cold');
    }));
  }

  /** Gives the built site. A peer's is kept from an earlier run, since its cold build can take minutes. */
  async built(): Promise<string> {
    const dist = join(this.folder, 'dist');
    if (this.tool === FLOWBOOK || !existsSync(join(dist, 'index.html'))) await this.cold(1);
    return dist;
  }

  async rebuild(): Promise<Cost> {
    await this.built();
    return medianCost(this.#settings.runs, () => {
      this.edit();
      return this.#build('after an edit');
    });
  }

  /** Changes the title of the first flow's first state, and gives the word that it added. */
  readonly edit = (): string => {
    const flow = structuredClone(this.flows[0]!);
    const word = newWord();
    flow.states[0]!.title += ` ${word}`;
    const files = Object.entries(this.tool.files([flow])).filter(([path]) => path.includes(flow.name));
    writeFiles(this.folder, Object.fromEntries(files));
    return word;
  };

  async #build(how: string): Promise<Cost> {
    const { name, build, env } = this.tool;
    const cost = await runCommand(this.folder, build, { ...cacheIn(this.folder), ...env });
    console.error(
      `${name}, ${this.flows.length} flows, ${how}: ${cost.seconds.toFixed(2)} s, ${cost.mebibytes.toFixed(0)} MiB`,
    );
    return cost;
  }
}
