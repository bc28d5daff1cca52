import type { Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { LIMITS } from '../read/limits.ts';
import type { Conformed } from '../read/reader.ts';
import type { FlowData } from '../read/schemas/flow.ts';
import type { Transition, Value } from './machine.ts';
import type { Flow } from './model.ts';

type FlowFile = Conformed<FlowData>;
type Effect = Flow['namedEffects'][number];

const rowFieldOf = (value: Value): string | undefined =>
  typeof value === 'string' ? /^row\.([^.]+)$/.exec(value)?.[1] : undefined;

/** `texts` are the variable's values, as text. */
const undeclared = (value: Value, name: string, texts: ReadonlySet<string>): string =>
  `${JSON.stringify(value)} is not among the values of "${name}", so it counts as one more.` +
  (texts.has(String(value))
    ? ' Quotes make a value text: write it the same way in both places.'
    : didYouMean(String(value), texts));

export function readVariables(file: FlowFile, doubts: Flow['doubts'], report: Report): Flow['variables'] {
  const { context } = file.data;
  return file.entries(context).map(([name, variable]) => {
    const { initial, say } = variable;
    const values = [...new Set(variable.values)];
    const place = file.placeOfKey(context, name);
    const element = `context/${name}`;
    if (values.length === 0 || values.length > LIMITS.valuesPerVariable) {
      report('load', place, `"${name}" must have from 1 to the limit of ${LIMITS.valuesPerVariable} values.`);
    } else if (initial !== 'any' && !values.includes(initial)) {
      report(
        'value-undeclared',
        file.placeOf(variable, 'initial'),
        undeclared(initial, name, new Set(values.map(String))),
        {
          element,
        },
      );
    }
    if (!file.spots.get(variable)?.entries.has('initial')) {
      doubts.push({ message: `"${name}" has no usable "initial", so "any" was assumed.`, place });
    }
    return { name, values, initial: initial === 'any' ? undefined : initial, say, place };
  });
}

/** Leaves out what names no variable, and notes it among the flow's doubts. */
export function readEffects(
  file: FlowFile,
  flow: Pick<Flow, 'variables' | 'doubts'>,
  report: Report,
): Effect[] {
  const valuesOf = new Map(
    flow.variables.map(({ name, values }) => [
      name,
      { values: new Set(values), texts: new Set(values.map(String)) },
    ]),
  );
  return file.entries(file.data.effects).map(([name, effect]) => {
    const detail = (variable: string): { element: string } => ({ element: `effects/${name}/${variable}` });
    const isDeclared = (variable: string, holder: object | undefined, key: string | number): boolean => {
      if (valuesOf.has(variable)) return true;
      const place = file.placeOfKey(holder, key);
      const message = `The effect "${name}" changes "${variable}", which is not in "context".`;
      report('variable-unknown', place, message + didYouMean(variable, valuesOf.keys()), detail(variable));
      flow.doubts.push({ message, place });
      return false;
    };
    const set = file.entries(effect.set).filter(([variable]) => isDeclared(variable, effect.set, variable));
    for (const [variable, value] of set) {
      const { values, texts } = valuesOf.get(variable)!;
      if (rowFieldOf(value) !== undefined || values.has(value)) continue;
      const place = file.placeOf(effect.set, variable);
      report('value-undeclared', place, undeclared(value, variable, texts), detail(variable));
    }
    return {
      name,
      set: Object.fromEntries(set),
      havoc: (effect.havoc ?? []).filter((variable, index) => isDeclared(variable, effect.havoc, index)),
      place: file.placeOfKey(file.data.effects, name),
    };
  });
}

/** Effects assign only constants, so what counts for a variable is the last thing done to it. */
export function foldEffects(effects: Effect[]): Pick<Transition, 'set' | 'havoc' | 'fromRow'> {
  const set = new Map<string, Value>();
  // In the order of each variable's last havoc, which is the order its distinct outcomes first appear in.
  const havoc = new Map<string, string | undefined>();
  for (const effect of effects) {
    const freed: [string, string | undefined][] = effect.havoc.map((variable) => [variable, undefined]);
    for (const [variable, value] of Object.entries(effect.set)) {
      const field = rowFieldOf(value);
      havoc.delete(variable);
      if (field === undefined) set.set(variable, value);
      else freed.push([variable, field]);
    }
    for (const [variable, field] of freed) {
      havoc.delete(variable);
      havoc.set(variable, field);
    }
  }
  const fromRow = [...havoc].filter((entry): entry is [string, string] => entry[1] !== undefined);
  return {
    ...(set.size > 0 && { set: Object.fromEntries(set) }),
    ...(havoc.size > 0 && { havoc: [...havoc.keys()] }),
    ...(fromRow.length > 0 && { fromRow: Object.fromEntries(fromRow) }),
  };
}
