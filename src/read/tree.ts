import type { Place } from '../findings/finding.ts';

export type Key = string | number;
export type Container = Record<string, unknown> | unknown[];

/** Where an entry of a map or list was written. */
export interface Spot {
  /** Offsets of the key (for a list, of the item) and of the value. */
  key: number;
  value: number;
  /** A number or boolean as it was typed, for when text was meant: `1.10`, not `1.1`. */
  typed?: string;
}

export interface Spots {
  start: number;
  /** In written order, which a plain object loses for keys that look like numbers. */
  entries: Map<Key, Spot>;
}

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Plain data that remembers where each of its maps, lists and values was written. Maps have no prototype. */
export class Tree<Data = unknown> {
  readonly path: string;
  readonly data: Data;
  readonly spots: WeakMap<object, Spots>;
  readonly placeAt: (offset: number) => Place;

  constructor(path: string, data: Data, spots: WeakMap<object, Spots>, placeAt: (offset: number) => Place) {
    this.path = path;
    this.data = data;
    this.spots = spots;
    this.placeAt = placeAt;
  }

  /** Where `container[key]` has its value. With no such key, where the container starts. */
  placeOf(container: object | undefined, key?: Key): Place {
    return this.#place(container, key, 'value');
  }

  /** Where the key itself stands: the place of a state or a node. */
  placeOfKey(container: object | undefined, key: Key): Place {
    return this.#place(container, key, 'key');
  }

  /** A map's entries in written order. Use this, never `Object.entries`. */
  entries<Value>(map: Record<string, Value> | undefined): [string, Value][] {
    if (!map) return [];
    const keys = this.spots.get(map)?.entries.keys() ?? Object.keys(map);
    return Array.from(keys, (key) => [String(key), map[key] as Value]);
  }

  #place(container: object | undefined, key: Key | undefined, part: 'key' | 'value'): Place {
    const spots = container && this.spots.get(container);
    const spot = key === undefined ? undefined : spots?.entries.get(key);
    return this.placeAt(spot?.[part] ?? spots?.start ?? 0);
  }
}
