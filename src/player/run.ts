// What one act of the reader does to a machine: an event, and the `always` hops that follow it.
import type { Context, Machine, Move, Path, Position, Value } from '../flow/machine.ts';
import { isAutomatic, startAt, stateOf, step } from '../flow/step.ts';

/** One thing that a reader does. `hop` goes on from a state that was left waiting on its `always`. */
export interface Act {
  kind: 'start' | 'send' | 'hop' | 'enter' | 'leave';
  event?: string;
  /** The starting situation, and the outcome of each `havoc`. */
  picks?: Context;
  /** An automatic state to wait in. */
  pause?: string;
}

export interface Run {
  /** The act, with a pick for each variable that it decided. */
  act: Act & { picks: Context };
  from: Position;
  moves: Move[];
  at: Position;
  /** Whether the hops were cut short because they would go round for ever. */
  loops?: boolean;
}

const MOST_HOPS = 500;

export const isSamePosition = (a: Position, b: Position): boolean =>
  a.state === b.state && Object.keys(a.context).every((name) => a.context[name] === b.context[name]);

const havocOf = (machine: Machine, { state }: Position, move: Move): string[] =>
  stateOf(machine, state).transitions[move.transition]!.havoc ?? [];

const freeIn = ({ variables }: Machine): string[] =>
  variables.flatMap(({ name, initial }) => (initial === undefined ? name : []));

/**
 * Starts the machine when there is no `position`. Gives nothing where the event is not available. One act
 * decides a variable once: it waits before a hop that would decide it again, so no outcome is out of reach.
 */
export function run(machine: Machine, position: Position | undefined, act: Act): Run | undefined {
  const from = position ?? startAt(machine, act.picks);
  const decided = new Map(position ? [] : freeIn(machine).map((name) => [name, from.context[name]!]));
  const moves: Move[] = [];
  let at = from;
  let loops = false;
  const take = (move: Move): void => {
    for (const name of havocOf(machine, at, move)) decided.set(name, move.to.context[name]!);
    moves.push(move);
    at = move.to;
  };

  if (position) {
    const move = step(machine, at, act.event ?? null, act.picks);
    if (!move) return undefined;
    take(move);
  }
  while (isAutomatic(stateOf(machine, at.state)) && at.state !== act.pause && moves.length < MOST_HOPS) {
    const move = step(machine, at, null, act.picks);
    if (!move || havocOf(machine, at, move).some((name) => decided.has(name))) break;
    loops = moves.some(({ to }) => isSamePosition(to, move.to));
    if (loops) break;
    take(move);
  }
  const pause = at.state === act.pause ? act.pause : undefined;
  const picks = Object.fromEntries(decided);
  return { act: { kind: act.kind, event: act.event, picks, pause }, from, moves, at, loops };
}

/** The acts that take a reader along `path`, to its very end even if that is an automatic state. */
export function actsOf(machine: Machine, { start, moves }: Path, hasStarted = false): Act[] {
  const acts: Act[] = [];
  let position = hasStarted ? start : undefined;
  let done = 0;
  do {
    const event = position && moves[done]!.event;
    const picks = new Map<string, Value>(
      position ? [] : freeIn(machine).map((name) => [name, start.context[name]!]),
    );
    let at = position ?? start;
    for (let index = done; moves[index]?.event === null || (event && index === done); index++) {
      const move = moves[index]!;
      for (const name of havocOf(machine, at, move)) {
        if (!picks.has(name)) picks.set(name, move.to.context[name]!);
      }
      at = move.to;
    }
    const ran = run(machine, position, {
      kind: position ? (event ? 'send' : 'hop') : 'start',
      event: event ?? undefined,
      picks: Object.fromEntries(picks),
      pause: isAutomatic(stateOf(machine, at.state)) ? at.state : undefined,
    })!;
    acts.push(ran.act);
    position = ran.at;
    done += ran.moves.length;
  } while (done < moves.length);
  return acts;
}
