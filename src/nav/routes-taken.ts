import type { Nav, Visit } from './model.ts';

/** One way to a page, with everyone whose shortest route it is and who fares the same there. */
export interface RouteTaken {
  page: number;
  visit: Visit;
  personas: number[];
  /** The page that the steps leave from. It is not where the route begins if `shortened`. */
  from: number;
  /** Entries, in order. */
  steps: number[];
  shortened: boolean;
}

/** Longer routes keep their last steps, so that a long chain of pages does not cost its square. */
const MOST_STEPS = 10;

function lastSteps(visits: (Visit | null)[], page: number): Pick<RouteTaken, 'from' | 'steps' | 'shortened'> {
  const steps: number[] = [];
  let from = page;
  for (let via = visits[from]!.via; via && steps.length < MOST_STEPS; via = visits[from]!.via) {
    steps.unshift(via.entry);
    from = via.page;
  }
  return { from, steps, shortened: visits[from]!.via !== undefined };
}

/** By page, then by persona. Personas who share a route share the object. */
export function routesTaken({ pages, personas }: Nav): (RouteTaken | undefined)[][] {
  return pages.map((_, page) => {
    const distinct = new Map<string, RouteTaken>();
    return personas.map(({ visits }, persona) => {
      const visit = visits[page];
      if (!visit) return undefined;
      const way = lastSteps(visits, page);
      const key = JSON.stringify([way, visit]);
      const taken = distinct.getOrInsert(key, { page, visit, personas: [], ...way });
      taken.personas.push(persona);
      return taken;
    });
  });
}
