import type { Analysis, WayStep } from './analysis.ts';
import type { Trail } from './relation.ts';
import type { StateSpace } from './state-space.ts';

/** The shortest way to every reachable state, as one tree. */
export function shortestWays(space: StateSpace): Analysis['ways'] {
  const steps: WayStep[] = [];
  const indexes = new Map<Trail, number>();
  const add = (end: Trail): number => {
    const fresh: Trail[] = [];
    for (let at: Trail | undefined = end; at && !indexes.has(at); at = at.last?.from) fresh.push(at);
    for (const trail of fresh.reverse()) {
      const { state, point, last } = trail;
      const changes = space.relation.encoding.contextOf(point, last?.from.point);
      const move = last && {
        from: indexes.get(last.from)!,
        transition: last.edge.index,
        event: last.edge.event,
      };
      indexes.set(trail, steps.push({ state, changes, ...(move && { move }) }) - 1);
    }
    return indexes.get(end)!;
  };
  const ends = [...space.reached].map(([state, set]) => [
    state,
    add(space.firstIn(new Map([[state, set]]))!),
  ]);
  return { steps, ends: Object.fromEntries(ends) };
}
