export type Scalar = string | number | boolean | null;
export type Result = Scalar | readonly Result[];

/** A parsed expression. Tuples keep it small in the player's data. */
export type Expression =
  | readonly ['value', Scalar]
  | readonly ['name', string]
  | readonly ['list' | 'and' | 'or', ...Expression[]]
  | readonly ['not', Expression]
  | readonly ['==' | '!=' | 'in' | 'not in', Expression, Expression]
  /** Stands for a bad expression or an unknown name. The number tells the flow's faults apart. */
  | readonly ['fault', number];

export type Lookup = (name: string) => Result;

export const operandsOf = (expression: Expression): Expression[] =>
  expression[0] === 'value' || expression[0] === 'name' || expression[0] === 'fault'
    ? []
    : (expression.slice(1) as Expression[]);

/** Lists equal nothing, not even themselves. */
const areEqual = (a: Result, b: Result): boolean => a === b && !Array.isArray(a);

export function evaluate(expression: Expression, lookup: Lookup): Result {
  const valueOf = (operand: Expression): Result => evaluate(operand, lookup);
  switch (expression[0]) {
    case 'value':
      return expression[1];
    case 'name':
      return lookup(expression[1]);
    case 'fault':
      // A flow that can reach a fault does not load, so no reader sees this value.
      return null;
    case 'list':
      return operandsOf(expression).map(valueOf);
    case 'and':
      return operandsOf(expression).every(valueOf);
    case 'or':
      return operandsOf(expression).some(valueOf);
    case 'not':
      return !valueOf(expression[1]);
    case '==':
    case '!=':
      return areEqual(valueOf(expression[1]), valueOf(expression[2])) === (expression[0] === '==');
    case 'in':
    case 'not in': {
      const item = valueOf(expression[1]);
      const list = valueOf(expression[2]);
      const isMember = Array.isArray(list) && list.some((member: Result) => areEqual(item, member));
      return isMember === (expression[0] === 'in');
    }
  }
}

/** An absent condition holds. */
export const holds = (expression: Expression | undefined, lookup: Lookup): boolean =>
  expression === undefined || Boolean(evaluate(expression, lookup));

export const namesIn = (expression: Expression): string[] =>
  expression[0] === 'name' ? [expression[1]] : operandsOf(expression).flatMap(namesIn);

/** Looks a name up with `own`, else among `guards`. A guard is evaluated once, however often it is named. */
export function withGuards(
  guards: Readonly<Record<string, Expression>>,
  own: (name: string) => Result | undefined,
): Lookup {
  const evaluated = new Map<string, Result>();
  const lookup: Lookup = (name) => {
    const value = own(name);
    if (value !== undefined) return value;
    if (!Object.hasOwn(guards, name)) return null;
    if (!evaluated.has(name)) evaluated.set(name, evaluate(guards[name]!, lookup));
    return evaluated.get(name)!;
  };
  return lookup;
}
