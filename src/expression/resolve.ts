import { didYouMean } from '../findings/suggest.ts';
import { namesIn, operandsOf, type Expression } from './expression.ts';
import { parseExpression } from './parse.ts';

/** Told what is wrong; gives the expression that stands in its place. */
export type OnFault = (message: string) => Expression;

/** Parses `source` and makes sure that each of its names is `known`. */
export function resolveExpression(source: string, known: ReadonlySet<string>, onFault: OnFault): Expression {
  const resolve = (expression: Expression): Expression => {
    if (expression[0] === 'name' && !known.has(expression[1])) {
      const hint = didYouMean(expression[1], known) || ` If it is a value, quote it: '${expression[1]}'.`;
      return onFault(`The name "${expression[1]}" is not declared.${hint}`);
    }
    const operands = operandsOf(expression);
    return operands.length === 0 ? expression : ([expression[0], ...operands.map(resolve)] as Expression);
  };
  const { expression, fault } = parseExpression(source);
  return expression ? resolve(expression) : onFault(fault);
}

/** The guards that name themselves, or that nest more than `limit` deep. */
export function guardsPastDepth(guards: Readonly<Record<string, Expression>>, limit: number): string[] {
  const inner = new Map(Object.entries(guards).map(([name, guard]) => [name, namesIn(guard)]));
  let deep = [...inner.keys()];
  for (let level = 0; level < limit; level++) {
    const below = new Set(deep);
    deep = deep.filter((name) => inner.get(name)!.some((used) => below.has(used)));
  }
  return deep;
}
