// What a flow does, as pure functions. The story, the tour and the player all move by these.
import { holds, withGuards, type Lookup } from '../expression/expression.ts';
import type { Context, Machine, Move, Position, State, Value, Variable } from './machine.ts';

const indexes = new WeakMap<readonly State[], Map<string, State>>();

export function findState<S extends State>({ states }: { states: S[] }, id: string): S | undefined {
  if (!indexes.has(states)) indexes.set(states, new Map(states.map((state) => [state.id, state])));
  return indexes.get(states)!.get(id) as S | undefined;
}

/** For an id that the machine itself gave. */
export const stateOf = <S extends State>(machine: { states: S[] }, id: string): S => findState(machine, id)!;

/** Whether the state moves on by itself. Its `on` is then ignored. */
export const isAutomatic = (state: State): boolean =>
  !state.final && state.transitions.some(({ event }) => event === null);

/** What names mean at a position. `extra` comes first, for the names of a row. */
export function scopeAt(
  { guards }: Pick<Machine, 'guards'>,
  { state, context }: Position,
  extra?: (name: string) => Value | null | undefined,
): Lookup {
  return withGuards(guards, (name) => {
    const given = extra?.(name);
    if (given !== undefined) return given;
    return name === 'state' ? state : Object.hasOwn(context, name) ? context[name] : undefined;
  });
}

/** The transitions that can be taken here, by index: for each event its first alternative that holds. */
export function enabledAt(machine: Machine, position: Position): number[] {
  const state = stateOf(machine, position.state);
  if (state.final) return [];
  const automatic = isAutomatic(state);
  const scope = scopeAt(machine, position);
  const chosen = new Map<string | null, number>();
  state.transitions.forEach(({ event, guard }, index) => {
    if (automatic === (event === null) && !chosen.has(event) && holds(guard, scope)) chosen.set(event, index);
  });
  return [...chosen.values()];
}

/** The value asked for if the variable has it, else the first of `others` that it has, else its first. */
function pick({ name, values }: Variable, picks: Context, ...others: (Value | undefined)[]): Value {
  return [picks[name], ...others].find((value) => values.includes(value!)) ?? values[0]!;
}

/** The start in which each free variable is as in `situation`, or else has its first value. */
export function startAt(machine: Machine, situation: Context = {}): Position {
  const values = machine.variables.map((variable) => [
    variable.name,
    variable.initial ?? pick(variable, situation),
  ]);
  return { state: machine.initial, context: Object.fromEntries(values) };
}

/**
 * Sends `event` (`null` for the `always` hop), or gives nothing where it is not available. A `havoc`
 * variable takes its value from `picks`, or else keeps the one it has.
 */
export function step(
  machine: Machine,
  position: Position,
  event: string | null,
  picks: Context = {},
): Move | undefined {
  const { transitions } = stateOf(machine, position.state);
  const index = enabledAt(machine, position).find((enabled) => transitions[enabled]!.event === event);
  if (index === undefined) return undefined;
  const { target, set, havoc } = transitions[index]!;
  const assigned = { ...position.context, ...set };
  const picked = machine.variables
    .filter(({ name }) => havoc?.includes(name))
    .map((variable) => [variable.name, pick(variable, picks, assigned[variable.name])]);
  const context: Context = set || havoc ? { ...assigned, ...Object.fromEntries(picked) } : position.context;
  return { transition: index, event, to: { state: target, context } };
}
