import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { deserialize } from 'node:v8';
import { Tinypool } from 'tinypool';
import type { Layout, LayOut, LayoutInput } from '../diagram/elk.ts';
import type { Unit } from '../read/discover.ts';
import { digest, readProjectFile, stampOf } from '../read/file-bytes.ts';
import { libFile } from '../read/installation.ts';
import type { Project } from '../read/project.ts';
import type { Kit } from '../screens/kit/kit.ts';
import type { Loader } from './assemble.ts';
import { Cache, cacheFile } from './cache.ts';
import type { Graph } from './graphs.ts';
import { loadKit, loadUnit, type Loaded } from './load-unit.ts';
import type { Options } from './options.ts';

/** Below this much YAML, a worker takes longer to get up to speed than reading it all here. */
export const WORKER_BYTES = 3_000_000;
/** This thread is busy too, and each worker pays again for compiling the code that it runs. */
const WORKERS = Math.min(Math.max(availableParallelism() - 1, 1), 6);
/** A worker is handed its next tasks early, since this thread may be too busy to answer when it is done. */
const QUEUED_LOADS = 3;
const QUEUED_TASKS = 32;

/** Does the costly work, reading and laying out, through a cache and worker threads. */
export class Engine implements Loader {
  readonly #loaded: Cache<Loaded<Graph | Kit>>;
  readonly #layouts: Cache<{ layout: Layout | undefined }>;
  readonly #pendingLayouts = new Map<string, Promise<Layout | undefined>>();
  #pool: Tinypool | undefined;

  constructor({ graphs, cache }: Pick<Options, 'graphs' | 'cache'>) {
    this.#loaded = new Cache(cache ? cacheFile(graphs, 'graphs') : undefined);
    this.#layouts = new Cache(cache ? cacheFile(graphs, 'layouts') : undefined);
  }

  async units(project: Project, units: Unit[]): Promise<Loaded<Graph>[]> {
    const keys = units.map((unit) => JSON.stringify(unit));
    const loaded = keys.map((key) => this.#ifCurrent<Graph>(project, key));
    const missing = [...units.keys()].filter((index) => !loaded[index]);
    const size = missing.reduce((sum, index) => sum + sizeOf(project, units[index]!), 0);

    // This thread and the workers take from one queue until it is empty.
    const queue = missing.values();
    const loadInWorker = async (): Promise<void> => {
      for (const index of queue) {
        const bytes = await this.#run<Uint8Array>('load', { project, unit: units[index] });
        loaded[index] = this.#keep<Graph>(keys[index]!, deserialize(bytes), bytes);
      }
    };
    const loadHere = async (): Promise<void> => {
      for (const index of queue) {
        loaded[index] = this.#keep(keys[index]!, loadUnit(project, units[index]!));
        await setImmediate();
      }
    };
    const lanes = size > WORKER_BYTES ? WORKERS * QUEUED_LOADS : 0;
    await Promise.all([...Array.from({ length: lanes }, loadInWorker), loadHere()]);
    return loaded as Loaded<Graph>[];
  }

  async kit(project: Project, path: string): Promise<Loaded<Kit>> {
    return this.#ifCurrent<Kit>(project, path) ?? this.#keep(path, loadKit(project, path));
  }

  readonly layOut: LayOut = async (input) => {
    const key = digest(JSON.stringify(input));
    const cached = this.#layouts.get(key);
    if (cached) return cached.layout;
    const layout = await this.#pendingLayouts.getOrInsertComputed(key, () => this.#run('layOut', input));
    this.#layouts.set(key, { layout });
    this.#pendingLayouts.delete(key);
    return layout;
  };

  /** Has a worker load ELK now, while this thread reads the graphs. */
  prepareLayouts(): void {
    const node = { width: 1, height: 1 };
    const input: LayoutInput = { direction: 'down', nodes: [node, node], edges: [{ from: 0, to: 1 }] };
    // The engine may be closed first. Any other failure comes again with the first real layout.
    if (!this.#pool) this.#run('layOut', input).catch(() => {});
  }

  /** The paths that the graphs and kits of this run were read from. */
  filesRead(): string[] {
    return this.#loaded.usedValues().flatMap(({ stamps }) => [...stamps.keys()]);
  }

  async close(): Promise<void> {
    const stopped = this.#pool?.destroy();
    this.#loaded.save();
    this.#layouts.save();
    await stopped;
  }

  #run<Result>(name: 'load' | 'layOut', task: unknown): Promise<Result> {
    this.#pool ??= new Tinypool({
      filename: pathToFileURL(libFile('worker.js')).href,
      // A worker would inherit flags that are only for the main script, such as --input-type.
      execArgv: [],
      minThreads: 1,
      maxThreads: WORKERS,
      concurrentTasksPerWorker: QUEUED_TASKS,
      // On a large machine V8 would take four times this, and be no quicker for it.
      resourceLimits: { maxYoungGenerationSizeMb: 48 },
      idleTimeout: 3_600_000,
    });
    return this.#pool.run(task, { name });
  }

  #ifCurrent<Value>(project: Project, key: string): Loaded<Value> | undefined {
    const loaded = this.#loaded.get(key) as Loaded<Value> | undefined;
    const isSame = ([path, stamp]: [string, string]): boolean =>
      stampOf(readProjectFile(project, path)) === stamp;
    return loaded && [...loaded.stamps].every(isSame) ? loaded : undefined;
  }

  #keep<Value extends Graph | Kit>(key: string, loaded: Loaded<Value>, bytes?: Uint8Array): Loaded<Value> {
    this.#loaded.set(key, loaded, bytes);
    return loaded;
  }
}

function sizeOf(project: Project, { files, companions }: Unit): number {
  const size = (path: string): number => {
    try {
      return statSync(join(project.root, path)).size;
    } catch {
      return 0;
    }
  };
  return [...files, ...Object.values(companions)].reduce((sum, path) => sum + size(path), 0);
}

/** Runs `work` with an engine, and stops its workers whatever happens. */
export async function withEngine<Result>(
  options: Pick<Options, 'graphs' | 'cache'>,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const engine = new Engine(options);
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}
