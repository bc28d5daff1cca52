import { posix } from 'node:path';
import type { Place, Report } from '../findings/finding.ts';
import { isMap, Tree, type Key, type Spot, type Spots } from '../read/tree.ts';

type Data = Record<string, unknown>;

export interface Merged {
  tree: Tree<Data>;
  parts: string[];
  /** The maps whose `sensitivity` two parts give. Whichever stays, their samples are not safe to show. */
  contested: Set<object>;
}

/** Each part has its own range of offsets, far wider than a file, so that one tree can place them all. */
const PART_RANGE = 2 ** 24;
const REPEATABLE = new Set(['schema', 'kind', 'id']);
const APPENDED = new Set(['policies', 'invariants']);

/** One tree of all the parts, in which every value keeps the file and line it was written at. */
export function mergeParts(all: Tree<Data>[], report: Report): Merged {
  const parts = ofOneDomain(all, report);
  const spots = new WeakMap<object, Spots>();
  parts.forEach((part, index) => moveSpots(part, part.data, index * PART_RANGE, spots));
  const placeAt = (offset: number): Place =>
    parts[Math.floor(offset / PART_RANGE)]!.placeAt(offset % PART_RANGE);
  const tree = new Tree(parts[0]!.path, parts[0]!.data, spots, placeAt);
  const contested = new Set<object>();
  const entriesOf = (container: object): Map<Key, Spot> => spots.get(container)!.entries;

  function append(into: Data, from: Data, key: string): void {
    const listIn = (map: Data): unknown[] => {
      const value = map[key];
      if (Array.isArray(value)) return value;
      const spot = entriesOf(map).get(key)!;
      const list = (map[key] = [value]);
      spots.set(list, { start: spot.value, entries: new Map([[0, spot]]) });
      return list;
    };
    const [list, more] = [listIn(into), listIn(from)];
    more.forEach((item, index) => entriesOf(list).set(list.push(item) - 1, entriesOf(more).get(index)!));
  }

  function merge(into: Data, from: Data, path: string[]): void {
    for (const [key, value] of tree.entries(from)) {
      const first = into[key];
      if (first === undefined || (first === null && value !== null)) {
        into[key] = value;
        entriesOf(into).set(key, entriesOf(from).get(key)!);
      } else if (value === null || (path.length === 0 && REPEATABLE.has(key))) continue;
      else if (path.length === 0 && APPENDED.has(key)) append(into, from, key);
      else if (isMap(first) && isMap(value)) merge(first, value, [...path, key]);
      else {
        if (key === 'sensitivity') contested.add(into);
        const name = [...path, key];
        reportTwice(
          report,
          `"${name.join('.')}"`,
          name.join('/'),
          tree.placeOfKey(from, key),
          tree.placeOfKey(into, key),
        );
      }
    }
  }

  for (const part of parts.slice(1)) merge(tree.data, part.data, []);
  return { tree, parts: parts.map(({ path }) => path), contested };
}

export function reportTwice(report: Report, what: string, element: string, place: Place, first: Place): void {
  const message = `${what} is already given in ${posix.basename(first.file)}, and that one stays. Remove one of them.`;
  report('domain-twice', place, message, {
    element,
    notes: [{ message: 'It is first given here.', place: first }],
  });
}

/** Leaves out the parts whose id is not the first one's. */
function ofOneDomain(parts: Tree<Data>[], report: Report): Tree<Data>[] {
  const idOf = (part: Tree<Data>): string | undefined =>
    typeof part.data.id === 'string'
      ? part.data.id
      : part.spots.get(part.data)!.entries.get('id')?.typed || undefined;
  const first = parts.find((part) => idOf(part) !== undefined);
  if (!first) return parts;
  return parts.filter((part) => {
    const id = idOf(part);
    const place = part.placeOf(part.data, 'id');
    const element = `parts/${posix.basename(part.path)}`;
    if (id === undefined) report('schema', place, `This part lacks its "id: ${idOf(first)}".`, { element });
    if (id === undefined || id === idOf(first)) return true;
    const message = `This folder holds the domain "${idOf(first)}", so this part of "${id}" is left out. Give it that id, or a folder of its own.`;
    const notes = [{ message: "The folder's domain is named here.", place: first.placeOf(first.data, 'id') }];
    report('domain-place', place, message, { element, notes });
    return false;
  });
}

function moveSpots(part: Tree, value: unknown, by: number, into: WeakMap<object, Spots>): void {
  if (typeof value !== 'object' || value === null) return;
  const { start, entries } = part.spots.get(value)!;
  const moved = new Map<Key, Spot>();
  for (const [key, spot] of entries) {
    moved.set(key, { ...spot, key: spot.key + by, value: spot.value + by });
    moveSpots(part, (value as Data)[key], by, into);
  }
  into.set(value, { start: start + by, entries: moved });
}
