import { filterBook } from '../book/audience.ts';
import type { Book, BrokenGraph } from '../book/book.ts';
import type { Graph } from '../book/graphs.ts';
import type { Options } from '../book/options.ts';
import { folderOf, keyOf } from '../read/graph.ts';
import type { Kit } from '../screens/kit/kit.ts';
import { compareGraphs } from './compare-graphs.ts';
import type { GraphChange } from './model.ts';

const byKey = <Item extends Graph | BrokenGraph>(items: Item[]): Map<string, Item> =>
  new Map(items.map((item) => [keyOf(item), item]));

const kitOf = ({ kits }: Book, graph: Graph | undefined): Kit | undefined =>
  graph?.kind === 'flow' && graph.ui?.kit ? kits.get(graph.ui.kit.path) : undefined;

/** A file too broken to give its id is taken to hold the graph that it holds on the other side. */
function withBrokenNamed(book: Book, other: Book): Book {
  const homeOf = (graph: Graph | BrokenGraph): string =>
    `${graph.kind} ${graph.kind === 'domain' ? folderOf(graph) : graph.place.file}`;
  const named = [...other.graphs, ...other.broken.filter(({ isNamed }) => isNamed)];
  const ids = new Map(named.map((graph) => [homeOf(graph), graph.id]));
  const broken = book.broken.map((graph) => {
    const id = graph.isNamed ? undefined : ids.get(homeOf(graph));
    return id === undefined ? graph : { ...graph, id, isNamed: true };
  });
  return { ...book, broken };
}

/** The keys of the graphs that were read from the same bytes, kit and all. */
function untouched(before: Book, after: Book): Set<string> {
  const shared = new Set(before.graphs);
  return new Set(
    after.graphs
      .filter((graph) => shared.has(graph) && kitOf(before, graph) === kitOf(after, graph))
      .map(keyOf),
  );
}

/** Takes whole Books, and gives only what the audience may see of either. */
export function compareBooks(
  wholeBefore: Book,
  wholeAfter: Book,
  options: Pick<Options, 'audience' | 'only' | 'lang'>,
): GraphChange[] {
  const same = untouched(wholeBefore, wholeAfter);
  const old = filterBook(withBrokenNamed(wholeBefore, wholeAfter), options);
  const current = filterBook(withBrokenNamed(wholeAfter, wholeBefore), options);
  const [oldGraphs, graphs] = [byKey(old.graphs), byKey(current.graphs)];
  const [oldBroken, broken] = [byKey(old.broken), byKey(current.broken)];

  const all = byKey([...current.graphs, ...current.broken, ...old.graphs, ...old.broken]);
  return [...all].flatMap(([key, { kind, id }]): GraphChange | [] => {
    if (same.has(key)) return [];
    const [before, after] = [oldGraphs.get(key), graphs.get(key)];
    const sides = { before, after, kits: { before: kitOf(old, before), after: kitOf(current, after) } };
    const head = { kind, id, title: (after ?? before)?.title ?? id, ...sides };
    if (!after && broken.has(key)) {
      if (oldBroken.has(key)) return [];
      return {
        ...head,
        change: 'unloaded',
        outcomes: before ? [{ type: 'unloaded' }] : [],
        parts: [],
        screens: [],
      };
    }
    const found = compareGraphs(sides, options.lang);
    if (!before && oldBroken.has(key)) return { ...head, ...found, change: 'unloadedBefore', screens: [] };
    if (!before || !after) return { ...head, ...found, change: before ? 'removed' : 'added' };
    return Object.values(found).some(({ length }) => length > 0)
      ? { ...head, ...found, change: 'changed' }
      : [];
  });
}
