// The ECMAScript of an SCXML export. It keeps to edition 5, which is what interpreters embed.
import { operandsOf, type Expression, type Scalar } from '../expression/expression.ts';
import type { Machine } from '../flow/machine.ts';

const hex = (character: string): string =>
  character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');

/** Writes each match of `unfit` as `_xHHHH_`, as SQL/XML does. So is text that looks like that: no two names meet. */
export const escapeName = (name: string, unfit: RegExp): string =>
  name.replace(
    new RegExp(`_(?=x[0-9A-F]{4}|x_$)|${unfit.source}`, 'g'),
    (character) => `_x${hex(character)}_`,
  ) || '_x_';

const identifier = (prefix: string, name: string): string => prefix + escapeName(name, /\W/);

/** The prefix keeps variables clear of reserved words and of states, which share their space of ids. */
export const variableId = (name: string): string => identifier('ctx_', name);
export const PICKS_ID = 'havoc_picks';
/** How many picks each variable has used. It is data, since sessions may share a script's own variables. */
export const USED_ID = 'havoc_used';
const guardId = (name: string): string => identifier('guard_', name);
const valuesId = (name: string): string => identifier('values_', name);

/** In ASCII, so that it holds characters that XML cannot. */
export const literal = (value: Scalar): string =>
  typeof value === 'string'
    ? `'${value.replace(/[^ -~]|['\\]/g, (character) => `\\u${hex(character)}`)}'`
    : String(value);

/** Turns expressions into code of the same truthiness. `state` is the code for the current state's id. */
export function compiler(
  { guards }: Machine,
  state: string,
): Record<'test' | 'value', (expression: Expression) => string> {
  /** Fit to be an operand, and of the very same value. A list is made anew each time, so it equals nothing. */
  const value = (expression: Expression): string => {
    switch (expression[0]) {
      case 'value':
        return literal(expression[1]);
      case 'fault':
        return 'null';
      case 'name': {
        const name = expression[1];
        if (name === 'state') return state;
        return Object.hasOwn(guards, name) ? `${guardId(name)}(${state})` : variableId(name);
      }
      case 'list':
        return `[${operandsOf(expression).map(value).join(', ')}]`;
      case 'and':
      case 'or':
        return `Boolean(${test(expression)})`;
      case 'not':
        return `!${value(expression[1])}`;
      case '==':
      case '!=':
        return `(${test(expression)})`;
      case 'in':
      case 'not in':
        return `${expression[0] === 'in' ? '' : '!'}isIn(${value(expression[1])}, ${value(expression[2])})`;
    }
  };
  const test = (expression: Expression): string => {
    const operands = operandsOf(expression);
    switch (expression[0]) {
      case 'and':
      case 'or':
        return operands.map(value).join(expression[0] === 'and' ? ' && ' : ' || ');
      case '==':
      case '!=':
        return operands.map(value).join(` ${expression[0]}= `);
      default:
        return value(expression);
    }
  };
  return { test, value };
}

export const USE_PICKS = 'usePicks(_event.data);';

/** A statement, not an `<assign>`, since it also uses up a pick. */
export const chooseFor = (name: string): string =>
  `${variableId(name)} = choose(${literal(name)}, ${variableId(name)}, ${valuesId(name)});`;

const IS_IN = 'function isIn(item, list) { return Array.isArray(list) && list.indexOf(item) >= 0; }';

const CHOOSE = [
  `function usePicks(data) { ${PICKS_ID} = data; ${USED_ID} = Object.create(null); }`,
  'function choose(name, current, values) {',
  `  var pick = ${PICKS_ID} ? ${PICKS_ID}[name] : undefined;`,
  `  ${USED_ID}[name] = (${USED_ID}[name] || 0) + 1;`,
  `  if (Array.isArray(pick)) pick = pick[${USED_ID}[name] - 1];`,
  '  return isIn(pick, values) ? pick : isIn(current, values) ? current : values[0];',
  '}',
];

/** The lines of the document's one script: named guards, and what `havoc` needs for the variables in `freed`. */
export function scriptOf(machine: Machine, freed: ReadonlySet<string>): string[] {
  const { value } = compiler(machine, 'state');
  return [
    IS_IN,
    ...Object.entries(machine.guards).map(
      ([name, guard]) => `function ${guardId(name)}(state) { return ${value(guard)}; }`,
    ),
    ...machine.variables
      .filter(({ name }) => freed.has(name))
      .map(({ name, values }) => `var ${valuesId(name)} = [${values.map(literal).join(', ')}];`),
    ...(freed.size > 0 ? CHOOSE : []),
  ];
}
