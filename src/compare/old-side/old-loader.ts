import type { Loader } from '../../book/assemble.ts';
import type { Graph } from '../../book/graphs.ts';
import { loadKit, type Loaded } from '../../book/load-unit.ts';
import type { Unit } from '../../read/discover.ts';
import { readProjectFile, stampOf } from '../../read/file-bytes.ts';
import type { Project } from '../../read/project.ts';
import type { Kit } from '../../screens/kit/kit.ts';
import type { OldFiles } from './old-files.ts';

const unitKey = (unit: Unit): string => JSON.stringify(unit);

/** Loads the working tree, and remembers what came of it, so that the old side can share what is the same. */
export class RememberingLoader implements Loader {
  readonly source: Loader;
  readonly loadedUnits = new Map<string, Loaded<Graph>>();
  readonly loadedKits = new Map<string, Loaded<Kit>>();

  constructor(source: Loader) {
    this.source = source;
  }

  async units(project: Project, units: Unit[]): Promise<Loaded<Graph>[]> {
    const loaded = await this.source.units(project, units);
    units.forEach((unit, index) => this.loadedUnits.set(unitKey(unit), loaded[index]!));
    return loaded;
  }

  async kit(project: Project, path: string): Promise<Loaded<Kit>> {
    this.loadedKits.set(path, await this.source.kit(project, path));
    return this.loadedKits.get(path)!;
  }
}

const pathsRead = (loaded: Iterable<Loaded<unknown>>): string[] =>
  [...loaded].flatMap(({ stamps }) => [...stamps.keys()]);

/**
 * Loads the old side. Which kits and catalogs a graph names is known only once it has been read, so what it
 * missed is unpacked and it is read again. Those that the working tree names are unpacked beforehand.
 */
export function oldLoader(files: OldFiles, current: RememberingLoader): Loader {
  files.unpack(pathsRead([...current.loadedUnits.values(), ...current.loadedKits.values()]));
  const stamps = new Map<string, string>();
  const isSame = ([path, stamp]: [string, string]): boolean => {
    return stamps.getOrInsertComputed(path, () => stampOf(readProjectFile(files.project, path))) === stamp;
  };
  const ifSame = <Value>(loaded: Loaded<Value> | undefined): Loaded<Value> | undefined =>
    loaded && [...loaded.stamps].every(isSame) ? loaded : undefined;

  return {
    async units(project, units) {
      const loaded = new Map(units.map((unit) => [unit, ifSame(current.loadedUnits.get(unitKey(unit)))]));
      for (let pending = units.filter((unit) => !loaded.get(unit)); pending.length > 0;) {
        // The mark gives a graph's two versions a cache entry each.
        const marked = pending.map((unit) => ({ ...unit, isOld: true }));
        const results = await current.source.units(project, marked);
        pending.forEach((unit, index) => loaded.set(unit, results[index]));
        const unpacked = files.unpack(pathsRead(results));
        pending = pending.filter((_, index) =>
          pathsRead([results[index]!]).some((path) => unpacked.has(path)),
        );
      }
      return units.map((unit) => loaded.get(unit)!);
    },
    async kit(project, path) {
      let loaded = ifSame(current.loadedKits.get(path)) ?? loadKit(project, path);
      while (files.unpack(pathsRead([loaded])).size > 0) loaded = loadKit(project, path);
      return loaded;
    },
  };
}
