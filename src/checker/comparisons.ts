import { operandsOf, type Expression, type Scalar } from '../expression/expression.ts';
import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { transitionElement, type Flow } from '../flow/model.ts';
import type { Ui } from '../screens/ui.ts';

/** Each name and constant that `expression` compares with each other. */
function comparisonsIn(expression: Expression): [string, Scalar][] {
  const operands = operandsOf(expression);
  const inner = operands.flatMap(comparisonsIn);
  if (!['==', '!=', 'in', 'not in'].includes(expression[0])) return inner;
  const name = operands.find((operand) => operand[0] === 'name');
  const others = operands.flatMap((operand) => (operand[0] === 'list' ? operandsOf(operand) : [operand]));
  const constants = others.flatMap((operand) => (operand[0] === 'value' ? [operand[1]] : []));
  return [...inner, ...(name ? constants.map((value): [string, Scalar] => [name[1], value]) : [])];
}

/** A misspelt value makes a guard that never holds or, worse, a guarantee that cannot fail. */
export function checkComparisons(flow: Flow, ui: Ui | undefined, report: Report): void {
  const possible = new Map(
    flow.variables.map(({ name, values, initial }) => [
      name,
      new Set<Scalar>([...values, initial ?? values[0]!]),
    ]),
  );
  for (const { set } of flow.namedEffects) {
    for (const [name, value] of Object.entries(set)) possible.get(name)?.add(value);
  }
  possible.set('state', new Set(flow.states.map(({ id }) => id)));

  const check = (expression: Expression | undefined, place: Place, element: string): void => {
    for (const [name, value] of expression ? comparisonsIn(expression) : []) {
      const values = possible.get(name);
      if (!values || values.has(value)) continue;
      const known = [...values].map(String);
      const hint = known.includes(String(value))
        ? ' Quotes make a value text: write it the way it is declared.'
        : didYouMean(String(value), known);
      const message = `"${name}" is compared with ${JSON.stringify(value)}, which it can never be.${hint}`;
      report('value-unknown', place, message, { element: `${element}/${name}/${value}` });
    }
  };
  for (const { name, place } of flow.namedGuards) {
    if (Object.hasOwn(flow.guards, name)) check(flow.guards[name], place, `guards/${name}`);
  }
  for (const { id, never, place } of flow.assertions) check(never, place, `assertions/${id}`);
  for (const state of flow.states) {
    state.transitions.forEach(
      ({ guard, place }, index) => guard && check(guard, place, transitionElement(state, index)),
    );
  }
  for (const { id, expressions, place } of ui?.nodes ?? []) {
    for (const expression of expressions) check(expression, place, `nodes/${id}`);
  }
}
