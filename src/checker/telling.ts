// Paths, put into the words of a finding.
import type { Note } from '../findings/finding.ts';
import { endOf, eventsOf, type Context, type Path } from '../flow/machine.ts';
import type { Flow } from '../flow/model.ts';
import { stateOf } from '../flow/step.ts';

/** A message names this many variables or events at most. Its notes have the rest. */
const MAX_NAMED = 8;

export const listed = (items: readonly string[]): string =>
  items.length > MAX_NAMED
    ? `${items.slice(0, MAX_NAMED).join(', ')} and ${items.length - MAX_NAMED} more`
    : items.join(', ');

const valuesOf = (context: Context, names: string[]): string[] =>
  names.map((name) => `${name} = ${JSON.stringify(context[name])}`);

const freeValues = (flow: Flow, { start }: Path): string[] =>
  valuesOf(
    start.context,
    flow.variables.filter(({ initial }) => initial === undefined).map(({ name }) => name),
  );

/** Such as `starting with pass = "day", after UNLOCK, DONE`. */
export function situationOf(flow: Flow, path: Path): string {
  const [values, events] = [freeValues(flow, path), eventsOf(path)];
  const when = events.length > 0 ? `after ${listed(events)}` : 'before any event';
  return values.length > 0 ? `starting with ${listed(values)}, ${when}` : when;
}

/** One note for the start and one for each move. */
export function stepsOf(flow: Flow, path: Path): Note[] {
  const asText = (context: Context): Record<string, string> =>
    Object.fromEntries(Object.entries(context).map(([name, value]) => [name, String(value)]));
  const ending = (values: string[]): string => (values.length > 0 ? `, with ${values.join(', ')}.` : '.');
  let from = path.start;
  let context = asText(from.context);
  const start: Note = {
    message: `Starts in "${from.state}"${ending(freeValues(flow, path))}`,
    place: stateOf(flow, from.state).place,
    context,
  };
  const moves = path.moves.map(({ transition, event, to }): Note => {
    const changed = Object.keys(to.context).filter((name) => to.context[name] !== from.context[name]);
    const { place } = stateOf(flow, from.state).transitions[transition]!;
    if (changed.length > 0) context = asText(to.context);
    from = to;
    const message = `${event ?? '"always"'} leads to "${to.state}"${ending(valuesOf(to.context, changed))}`;
    return { message, place, context };
  });
  return [start, ...moves];
}

export const arrivalOf = (flow: Flow, path: Path): string =>
  `"${endOf(path).state}" is reached ${situationOf(flow, path)}`;
