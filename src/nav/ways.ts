// Which entries the site map draws as edges, and which it folds into their node.
import { frameSources, isThereFor } from './expand.ts';
import { isFrameLevel, type Entry, type Nav, type Origin, type Persona } from './model.ts';

/** The entries that go from one node to one page. */
export interface Way {
  from: string;
  to: number;
  entries: number[];
  /** Whether it is on someone's shortest route. */
  walked: boolean;
  /** The return links that go the other way. */
  returns?: number[];
}

export const pageNode = (page: number): string => `page-${page}`;
export const frameNode = (frame: number): string => `frame-${frame}`;

/** An entry that is all over a frame leaves from the frame's own node, not from each page. */
function nodeOf({ pages }: Nav, { how, from }: Entry, origin: Origin): string {
  if ('frame' in origin) return frameNode(origin.frame);
  return isFrameLevel(how) && from.length > 1 ? frameNode(pages[origin.page]!.frame) : pageNode(origin.page);
}

function waysOf(nav: Nav): Way[] {
  const walkedFrom = nav.entries.map(() => new Set<number>());
  for (const { visits } of nav.personas) {
    for (const visit of visits) if (visit?.via) walkedFrom[visit.via.entry]!.add(visit.via.page);
  }
  const ways = new Map<string, Way>();
  nav.entries.forEach((entry, index) => {
    for (const origin of entry.from) {
      const from = nodeOf(nav, entry, origin);
      const key = `${from} ${entry.to}`;
      const way = ways.getOrInsertComputed(key, () => ({ from, to: entry.to, entries: [], walked: false }));
      if (way.entries.at(-1) !== index) way.entries.push(index);
      way.walked ||= 'page' in origin ? walkedFrom[index]!.has(origin.page) : walkedFrom[index]!.size > 0;
    }
  });
  return [...ways.values()];
}

/** By frame and persona, the nearest page that has the frame's menu, as its own or borrowed. */
export function doorsOf(nav: Nav): (number | undefined)[][] {
  const factsOf = nav.personas.map(
    ({ facts }) => new Map(nav.facts.map(({ name }, index) => [name, facts[index]])),
  );
  return frameSources(nav).map((sources) =>
    nav.personas.map((persona, index) => {
      const pages = sources.filter((source) => isThereFor(source, factsOf[index]!)).map(({ page }) => page);
      return pages.includes(nav.start) ? nav.start : nearestOf(pages, persona);
    }),
  );
}

function nearestOf(pages: number[], { visits }: Persona): number | undefined {
  const reached = pages.filter((page) => visits[page]);
  const fromStart = reached.filter((page) => visits[page]!.address === undefined);
  return (fromStart.length > 0 ? fromStart : reached).toSorted(
    (a, b) => visits[a]!.clicks - visits[b]!.clicks,
  )[0];
}

/**
 * Menus, steps of shortest routes and ways into unreached pages are edges, which makes nearly a tree. A return
 * link joins the edge that it undoes. The rest is folded.
 */
export function sortWays(nav: Nav, doors: (number | undefined)[][]): Record<'edges' | 'folded', Way[]> {
  const { entries, personas } = nav;
  const comesBefore = new Set(
    doors.flatMap((pages, frame) => pages.map((page) => `${frameNode(frame)} ${page}`)),
  );
  const isEdge = ({ from, to, walked, entries: own }: Way): boolean =>
    walked ||
    personas.every(({ visits }) => !visits[to]) ||
    (to !== nav.start &&
      !comesBefore.has(`${from} ${to}`) &&
      own.some((entry) => entries[entry]!.how === 'menu'));

  const ways = waysOf(nav);
  const edges = new Map(ways.filter(isEdge).map((way) => [`${way.from} ${pageNode(way.to)}`, way]));
  const folded: Way[] = [];
  for (const way of ways.filter((each) => !isEdge(each))) {
    const undone = edges.get(`${pageNode(way.to)} ${way.from}`);
    if (undone && way.entries.every((entry) => entries[entry]!.back)) undone.returns = way.entries;
    else folded.push(way);
  }
  return { edges: [...edges.values()], folded };
}
