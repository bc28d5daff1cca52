import { namesIn, operandsOf, type Expression } from '../expression/expression.ts';
import type { Machine } from '../flow/machine.ts';

type Guards = Machine['guards'];

/** One spelling for every way to write an expression. */
export function spell(expression: Expression, isOperand = false): string {
  const operands = operandsOf(expression).map((operand) => spell(operand, true));
  switch (expression[0]) {
    case 'value':
      return JSON.stringify(expression[1]);
    case 'name':
      return expression[1];
    case 'fault':
      return '?';
    case 'list':
      return `[${operands.join(', ')}]`;
    default: {
      const text = expression[0] === 'not' ? `not ${operands[0]}` : operands.join(` ${expression[0]} `);
      return isOperand ? `(${text})` : text;
    }
  }
}

/** Every name that an expression reads, itself or through guards. */
export function namesBehind(expression: Expression, guards: Guards): string[] {
  const names = new Set(namesIn(expression));
  for (const name of names) {
    if (Object.hasOwn(guards, name)) for (const inner of namesIn(guards[name]!)) names.add(inner);
  }
  return [...names];
}

/** Differs whenever the expression does, or a guard behind it. */
export const deepSpelling = (expression: Expression | undefined, guards: Guards): string =>
  expression
    ? [expression, ...namesBehind(expression, guards).flatMap((name) => definitionOf(name, guards))]
        .map((each) => spell(each))
        .join('\n')
    : '';

const definitionOf = (name: string, guards: Guards): Expression[] =>
  Object.hasOwn(guards, name) ? [guards[name]!] : [];

/** The new machine with the old guards beside its own, so that one question can span both versions. */
export function withOldGuards(
  before: Machine,
  after: Machine,
): { machine: Machine; asOld: (expression: Expression) => Expression } {
  const asOld = (expression: Expression): Expression => {
    const [operator, name] = expression;
    if (operator === 'name') return Object.hasOwn(before.guards, name) ? ['name', `old ${name}`] : expression;
    if (operator === 'value' || operator === 'fault') return expression;
    return [operator, ...operandsOf(expression).map(asOld)] as Expression;
  };
  const old = Object.entries(before.guards).map(([name, guard]) => [`old ${name}`, asOld(guard)]);
  return { machine: { ...after, guards: { ...after.guards, ...Object.fromEntries(old) } }, asOld };
}
