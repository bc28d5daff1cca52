import { watch, type FSWatcher } from 'chokidar';
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { appRootOf, leavesRoot } from '../../anchors/app.ts';
import { Engine } from '../../book/engine.ts';
import { OPTIONS_FILES, type Options } from '../../book/options.ts';
import { isInside } from '../../read/project.ts';
import { openSite, type OpenedSite } from '../open-site.ts';
import { routesOf } from '../routes.ts';

/** One reading of the files. It fails only where no site can be made at all, as with a bad option. */
export type Reading = { version: string } & ({ opened: OpenedSite } | { error: Error });

/** Keeps a site current while its files are edited. */
export class LiveSite extends EventEmitter<{ read: [Reading] }> {
  /** The last options that could be read. */
  options: Options;
  current: Promise<Reading>;
  readonly #readOptions: () => Options;
  readonly #engine: Engine;
  readonly #watcher: FSWatcher;
  readonly #watched = new Set<string>();
  #isQueued = false;
  #readings = 0;

  constructor(readOptions: () => Options) {
    super();
    this.setMaxListeners(0);
    this.#readOptions = readOptions;
    this.options = readOptions();
    this.#engine = new Engine(this.options);
    const { root, graphs } = this.options;
    this.#watcher = watch([], {
      ignoreInitial: true,
      atomic: false,
      ignored: (path) =>
        isInside(graphs, path) && /[\\/](node_modules|\.git)$/.test(path.slice(graphs.length)),
      // An editor empties a file and then fills it, and only the second state is worth reading.
      awaitWriteFinish: { stabilityThreshold: 20, pollInterval: 10 },
    });
    // A folder can vanish while it is listed. The next reading tells of anything that matters.
    this.#watcher.on('all', () => this.#refresh()).on('error', () => this.#refresh());
    this.#watch(OPTIONS_FILES.map((name) => join(root, name)));
    this.current = this.#read();
  }

  async close(): Promise<void> {
    await Promise.all([this.#watcher.close(), this.current]);
    await this.#engine.close();
  }

  #refresh(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.current = this.current.then(() => {
      this.#isQueued = false;
      return this.#read();
    });
  }

  async #read(): Promise<Reading> {
    const version = `${process.pid}-${++this.#readings}`;
    let reading: Reading;
    try {
      this.options = this.#readOptions();
      const { root, graphs, content = [], public: copied = [], logo = [], css } = this.options;
      this.#watch([graphs, content, copied, logo, css].flat().map((path) => resolve(root, path)));
      const opened = await openSite(this.options, this.#engine, version);
      // Listing the routes reads what the options name, which can fail.
      routesOf(opened.site);
      this.#watch(this.#filesBeyondGraphs(opened));
      reading = { version, opened };
    } catch (error) {
      reading = { version, error: error as Error };
    }
    this.emit('read', reading);
    return reading;
  }

  /** Kits and catalogs may lie outside the graphs folder, and anchored code always does. */
  #filesBeyondGraphs({ project, site }: OpenedSite): string[] {
    const { app, graphs } = this.options;
    const rated = app === false ? [] : [...(site.book.code?.anchors.values() ?? [])].flat();
    const anchored = [...new Set(rated.flatMap(({ target }) => target?.path ?? []))].filter(
      (path) => !leavesRoot(path),
    );
    const appRoot = appRootOf(project, app || undefined);
    return [
      ...this.#engine
        .filesRead()
        .filter((path) => !leavesRoot(path))
        .map((path) => join(project.root, path)),
      ...anchored.map((path) => join(appRoot, path)),
    ].filter((path) => !this.#watched.has(path) && !isInside(graphs, path) && existsSync(path));
  }

  #watch(paths: string[]): void {
    const added = paths.filter((path) => !this.#watched.has(path));
    for (const path of added) this.#watched.add(path);
    if (added.length > 0) this.#watcher.add(added);
  }
}
