import { NAV_LIMITS } from '../read/limits.ts';
import { isFrameLevel, type Nav, type Origin } from './model.ts';

/** One entry, as found on one page. */
export interface Edge {
  entry: number;
  /** On a borrowed menu: it is there only for those whose `fact` names `frame`. */
  borrowed?: { fact: string; frame: string };
}

type Source = Pick<Edge, 'borrowed'> & { page: number };

export const isThereFor = (
  { borrowed }: Pick<Edge, 'borrowed'>,
  facts: ReadonlyMap<string, unknown>,
): boolean => !borrowed || facts.get(borrowed.fact) === borrowed.frame;

/** By frame, the pages that `frame:<id>` stands for: its own, then those that may borrow its menu. */
export function frameSources({ frames, pages }: Pick<Nav, 'frames' | 'pages'>): Source[][] {
  return frames.map(({ id, menu }, frame) => {
    const own: Source[] = [];
    const borrowing: Source[] = [];
    pages.forEach((each, page) => {
      const fact = frames[each.frame]?.shows;
      if (each.frame === frame) own.push({ page });
      else if (menu !== undefined && fact !== undefined)
        borrowing.push({ page, borrowed: { fact, frame: id } });
    });
    return [...own, ...borrowing];
  });
}

/** The edges out of each page, in written order, or nothing if they pass the limit. */
export function expandEntries(nav: Pick<Nav, 'frames' | 'pages' | 'entries'>): Edge[][] | undefined {
  const byFrame = frameSources(nav);
  const sourcesOf = (origin: Origin): Source[] => ('page' in origin ? [origin] : byFrame[origin.frame]!);
  const edges = nav.pages.map((): Edge[] => []);
  let count = 0;
  for (const [entry, { from, to, how }] of nav.entries.entries()) {
    for (const origin of from) {
      for (const { page, borrowed } of sourcesOf(origin)) {
        if (++count > NAV_LIMITS.links) return undefined;
        if (page !== to || !isFrameLevel(how)) edges[page]!.push({ entry, borrowed });
      }
    }
  }
  return edges;
}
