import { didYouMean } from '../findings/suggest.ts';
import type { Move, Path } from '../flow/machine.ts';
import type { Flow } from '../flow/model.ts';
import { isAutomatic, stateOf } from '../flow/step.ts';
import type { Edge, Relation } from './relation.ts';
import { NONE, type ContextSet } from './sets.ts';

type Main = NonNullable<Flow['main']>;
export type Walk = { path: Path; obstacle?: undefined } | { path?: undefined; obstacle: string };

/** The contexts in which the walk can be in `state` with `used` events behind it. */
interface Stop {
  state: string;
  used: number;
  set: ContextSet;
}

/** The format abandons a longer path. */
const MAX_STATES = 500;
const STOP_COST = 30;

const keyOf = (state: string, used: number): string => `${used} ${state}`;
const usedAfter = (edge: Edge, used: number): number => (edge.event === null ? used : used + 1);

/**
 * Plays `main` from all its starts at once, keeps only what leads to the end, and then takes the first
 * choice each time. That is the path a depth-first walk finds, without its backtracking.
 */
export function walkMain(relation: Relation, main: Main): Walk {
  const { machine, encoding, sets } = relation;
  const { events } = main;
  let starts = relation.starts;
  for (const [name, value] of Object.entries(main.given)) {
    const axis = encoding.named.get(name);
    if (!axis) {
      return {
        obstacle: `"given" names "${name}", which is not in "context".${didYouMean(name, encoding.named.keys())}`,
      };
    }
    starts = sets.and(starts, encoding.is(axis, value));
    if (starts === NONE) return { obstacle: `"${name}" never starts as ${JSON.stringify(value)}.` };
  }

  const isEnd = (state: string, used: number): boolean =>
    used === events.length && !isAutomatic(stateOf(machine, state));
  const fits = ({ event }: Edge, used: number): boolean => event === null || event === events[used];
  const edgesFrom = ({ state, used }: Stop): Edge[] => {
    const { edges } = relation.from(state);
    sets.budget.work(edges.length / 8);
    return edges.filter((edge) => fits(edge, used));
  };

  const layers: Map<string, Stop>[] = [];
  let layer = new Map([[keyOf(machine.initial, 0), { state: machine.initial, used: 0, set: starts }]]);
  while (layer.size > 0 && layers.length < MAX_STATES) {
    layers.push(layer);
    sets.budget.keep(layer.size * STOP_COST);
    const next = new Map<string, Stop>();
    for (const stop of layer.values()) {
      for (const edge of edgesFrom(stop)) {
        const used = usedAfter(edge, stop.used);
        const key = keyOf(edge.target, used);
        const set = sets.or(next.get(key)?.set ?? NONE, relation.after(edge, stop.set));
        if (set !== NONE) next.set(key, { state: edge.target, used, set });
      }
    }
    layer = next;
  }
  const stops = layers.flatMap((each) => [...each.values()]);
  if (!stops.some(({ state, used }) => isEnd(state, used))) {
    return {
      obstacle:
        layer.size > 0 ? `It does not end within ${MAX_STATES} states.` : blockage(relation, main, stops),
    };
  }

  const goodAfter = (depth: number, edge: Edge, used: number): ContextSet =>
    (fits(edge, used) && layers[depth + 1]?.get(keyOf(edge.target, usedAfter(edge, used)))?.set) || NONE;
  for (let depth = layers.length - 1; depth >= 0; depth--) {
    for (const stop of layers[depth]!.values()) {
      if (isEnd(stop.state, stop.used)) continue;
      const onward = edgesFrom(stop).map((edge) =>
        relation.before(edge, goodAfter(depth, edge, stop.used), stop.set),
      );
      stop.set = sets.union(onward);
    }
  }

  let trail = relation.firstStart(stops[0]!.set);
  for (let depth = 0, used = 0; !isEnd(trail.state, used); depth++) {
    trail = relation.firstSuccessor(trail, (edge) => goodAfter(depth, edge, used), true)!;
    used = usedAfter(trail.last!.edge, used);
  }
  return { path: withoutIdling(relation.pathOf(trail)) };
}

/** Keeping current values first makes the walk spin in an `always` retry loop until its length runs out. */
function withoutIdling({ start, moves }: Path): Path {
  const kept: Move[] = [];
  let sinceEvent = [JSON.stringify(start)];
  for (const move of moves) {
    if (move.event !== null) sinceEvent = [];
    const position = JSON.stringify(move.to);
    const earlier = sinceEvent.indexOf(position);
    if (earlier < 0) {
      kept.push(move);
      sinceEvent.push(position);
    } else {
      kept.length -= sinceEvent.splice(earlier + 1).length;
    }
  }
  return { start, moves: kept };
}

/** Why the walk that gets furthest goes no further. */
function blockage({ machine }: Relation, { events }: Main, stops: Stop[]): string {
  const { state: id, used } = stops.reduce((best, stop) => (stop.used >= best.used ? stop : best));
  const state = stateOf(machine, id);
  if (isAutomatic(state)) return `No "always" entry of "${id}" matches.`;
  const event = events[used]!;
  const lead = `Event ${used + 1}, ${event}, comes in "${id}"`;
  if (state.final) return `${lead}, which is an exit.`;
  const offered = new Set(state.transitions.flatMap((transition) => transition.event ?? []));
  if (offered.has(event)) return `${lead}, where none of its guards holds.`;
  return `${lead}, which takes ${offered.size > 0 ? `only ${[...offered].join(', ')}` : 'no event'}.${didYouMean(event, offered)}`;
}
