import { isThereFor, type Edge } from './expand.ts';
import { isFrameLevel, type Menu, type Nav, type Persona, type Visit } from './model.ts';

type SiteMap = Pick<Nav, 'pages' | 'entries' | 'start'>;

/** What the nav's conditions come to for one persona. */
export interface Access {
  /** By page: whether its `opensFor` holds. */
  opens: boolean[];
  /** By entry: whether its `when` holds. */
  offered: boolean[];
  facts: ReadonlyMap<string, unknown>;
}

export const isOffered = (edge: Edge, access: Access): boolean =>
  access.offered[edge.entry]! && isThereFor(edge, access.facts);

function standingAt({ pages }: SiteMap, page: number, access: Access): Visit['standing'] {
  const { kind } = pages[page]!;
  if (!access.opens[page]) return 'refused';
  return kind === 'placeholder' || kind === 'missing' ? kind : 'ok';
}

/** The cheapest route to every page: first from `start`, then from the addresses that are still unreached. */
export function walk(
  map: SiteMap,
  edges: Edge[][],
  access: Access,
): Pick<Persona, 'landing' | 'visits' | 'takes'> {
  const visits = map.pages.map((): Visit | null => null);
  const settled = new Set<number>();
  const waiting = new Set<number>();
  const takes = new Set<number>();

  const record = (page: number, visit: Omit<Visit, 'standing'>): void => {
    visits[page] = { standing: standingAt(map, page, access), ...visit };
    waiting.add(page);
  };
  const leave = (page: number): void => {
    const here = visits[page]!;
    for (const edge of edges[page]!) {
      const { to, how, clicks: cost, data } = map.entries[edge.entry]!;
      if (!isOffered(edge, access) || (here.standing === 'refused' && !isFrameLevel(how))) continue;
      takes.add(edge.entry);
      const clicks = here.clicks + cost;
      if (settled.has(to) || clicks >= (visits[to]?.clicks ?? Infinity)) continue;
      const via = { entry: edge.entry, page };
      record(to, { clicks, needsData: here.needsData || data, via, address: here.address });
    }
  };
  const settleAll = (): void => {
    while (waiting.size > 0) {
      const page = nearest(waiting, visits);
      waiting.delete(page);
      settled.add(page);
      leave(page);
    }
  };

  record(map.start, { clicks: 0, needsData: false });
  settleAll();
  map.pages.forEach(({ byAddress }, page) => {
    if (byAddress && !visits[page]) record(page, { clicks: 0, needsData: false, address: page });
  });
  settleAll();
  return { landing: landingOf(map, edges, access), visits, takes: [...takes] };
}

/** Ties go to the page declared first. */
function nearest(waiting: ReadonlySet<number>, visits: (Visit | null)[]): number {
  let best = -1;
  let fewest = Infinity;
  for (const page of waiting) {
    const { clicks } = visits[page]!;
    if (clicks < fewest || (clicks === fewest && page < best)) [best, fewest] = [page, clicks];
  }
  return best;
}

function landingOf({ pages, entries, start }: SiteMap, edges: Edge[][], access: Access): number | undefined {
  const redirect = edges[start]!.find(
    (edge) => entries[edge.entry]!.how === 'auto' && isOffered(edge, access),
  );
  if (redirect) return entries[redirect.entry]!.to;
  return pages[start]!.kind === 'redirect' ? undefined : start;
}

/** Each `menu` entry under the frame of its first edge, with what every persona meets there. */
export function menusOf(nav: SiteMap & Pick<Nav, 'frames' | 'personas'>, accesses: Access[]): Menu[] {
  const { pages, personas } = nav;
  const framesSeen = personas.map(
    ({ visits }) => new Set(pages.filter((_, page) => visits[page]).map(({ frame }) => frame)),
  );
  const menus = nav.frames.map((_, frame): Menu => ({ frame, rows: [] }));
  nav.entries.forEach(({ how, from, to }, entry) => {
    if (how !== 'menu') return;
    const first = from.find((origin) => 'frame' in origin || origin.page !== to) ?? from[0]!;
    const frame = 'frame' in first ? first.frame : pages[first.page]!.frame;
    const cells = accesses.map((access, persona) =>
      framesSeen[persona]!.has(frame) && access.offered[entry] ? standingAt(nav, to, access) : null,
    );
    menus[frame]!.rows.push({ entry, cells });
  });
  return menus.filter(({ rows }) => rows.length > 0);
}
