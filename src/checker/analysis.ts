// The checker's results. Pages import this file, so it must not import the checker itself.
import type { Context, Move, Path, Value } from '../flow/machine.ts';

export type Verdict =
  { id: string; verdict: 'holds' | 'unproved' } | { id: string; verdict: 'broken'; counterexample: Path };

export interface Story {
  path: Path;
  /** `main`: as written. `default`: the format's rule without `main`. `derived`: ours, where that gives none. */
  origin: 'main' | 'default' | 'derived';
}

/** A node of the tree of shortest ways. One without `move` is a start. */
export interface WayStep {
  state: string;
  /** The variables that differ from the step before. */
  changes: Context;
  move?: Omit<Move, 'to'> & { from: number };
}

/** What the checker found out about a flow, as plain data. */
export interface Analysis {
  /**
   * Why nothing was proved. `doubts`: part of the flow was dropped, so the story and the ways are those of
   * what is left. `budget`: the flow is too large, and has no ways. Either way there is no count, and no
   * state or transition is said to be out of reach.
   */
  unproved?: 'doubts' | 'budget';
  /** In decimal, since it can pass 2^53. */
  configurations?: string;
  /** In the order of the flow's assertions. */
  verdicts: Verdict[];
  unreachable: string[];
  neverTaken: { state: string; transition: number }[];
  story?: Story;
  /** For each `starts` that is taken, every value that each `given` variable can get. */
  handOvers: { state: string; transition: number; values: Record<string, (Value | null)[]> }[];
  /** Read it with `wayTo`. `ends` has the index of each reachable state's last step. */
  ways: { steps: WayStep[]; ends: Record<string, number> };
}

/** The shortest way to a state. */
export function wayTo({ ways }: Pick<Analysis, 'ways'>, state: string): Path | undefined {
  if (!Object.hasOwn(ways.ends, state)) return undefined;
  const steps = [ways.steps[ways.ends[state]!]!];
  for (let move; (move = steps.at(-1)!.move);) steps.push(ways.steps[move.from]!);
  const first = steps.pop()!;
  let context = first.changes;
  const moves = steps.reverse().map(({ state: to, changes, move }): Move => {
    if (Object.keys(changes).length > 0) context = { ...context, ...changes };
    return { transition: move!.transition, event: move!.event, to: { state: to, context } };
  });
  return { start: { state: first.state, context: first.changes }, moves };
}
