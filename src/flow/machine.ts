// The behaviour of a flow and nothing else. It is JSON, and the player runs it in the browser.
import type { Expression } from '../expression/expression.ts';

export type Value = string | number | boolean;
export type Context = Readonly<Record<string, Value>>;

export interface Variable {
  name: string;
  values: Value[];
  /** Absent when the flow may start with any of `values`. */
  initial?: Value;
  /** Each value, as text, in plain words. */
  say?: Record<string, string>;
}

/** A transition's effects are folded into one `set` followed by one `havoc`, which means the same. */
export interface Transition {
  /** `null` for an `always` transition. */
  event: string | null;
  target: string;
  guard?: Expression;
  set?: Context;
  /** Variables that may take any of their values. In search order the first changes slowest. */
  havoc?: string[];
  /** For variables of `havoc` that a pressed row decides: the row's field. */
  fromRow?: Record<string, string>;
}

export interface State {
  id: string;
  final?: boolean;
  /** In written order, an event's alternatives side by side. A transition is known by its index here. */
  transitions: Transition[];
}

export interface Machine {
  initial: string;
  variables: Variable[];
  guards: Record<string, Expression>;
  states: State[];
}

/** One configuration: where the flow is, and the value of every variable. */
export interface Position {
  state: string;
  context: Context;
}

export interface Move {
  /** The index of the transition in the state that it leaves. */
  transition: number;
  event: string | null;
  to: Position;
}

export interface Path {
  start: Position;
  moves: Move[];
}

export const positionsOf = (path: Path): Position[] => [path.start, ...path.moves.map((move) => move.to)];

export const endOf = (path: Path): Position => path.moves.at(-1)?.to ?? path.start;

export const eventsOf = (path: Path): string[] => path.moves.flatMap((move) => move.event ?? []);
