import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/expression/expression.ts';
import { parseExpression } from '../../src/expression/parse.ts';

const NAMES = { one: 1, text: '1', none: 'none', 'row.kind': 'day', nothing: null };
const OPTIONS = { seed: 2027, numRuns: 500 };

test.each([
  ['one == text', false],
  ['not one == 2', true],
  ['not not none', true],
  ['true or false and false', true],
  ['(true or false) and false', false],
  ['one and none', true],
  ['none', 'none'],
  ["not 0 and not '' and not null and []", true],
  ['[] == []', false],
  ['[1] in [[1]]', false],
  ['one in [0 1.0, -2,]', true],
  ["'n' in none", false],
  ["'n' not in none", true],
  ['row.kind == "day"', true],
  ['nothing == null', true],
])('%s is %j', (source, value) => {
  expect(evaluate(parseExpression(source).expression, (name) => NAMES[name])).toBe(value);
});

test.each([
  ['', 'ends too early'],
  ['a && b', 'Write "and"'],
  ['!a', 'Write "not"'],
  ['a = 1', 'Write "=="'],
  ['a < 1', 'There is no "<"'],
  ["a == 'b", 'never closed'],
  ['a == “b”', 'straight quotes'],
  ['a == b == c', '"==" is not expected'],
  ['a == not b', '"not" is not expected'],
  ['[a == b]', '"==" is not expected'],
  ['('.repeat(100_000), 'nested deeper'],
])('a bad expression is explained: %#', (source, cause) => {
  expect(parseExpression(source).fault).toContain(cause);
});

const leaf = fc.oneof(
  fc.constantFrom('a', 'notes', 'inner', 'order.id', '_x', 'truer').map((name) => ['name', name]),
  fc
    .constantFrom(true, false, null, 0, -3, 2.5, '', 'a or b', "it's", '"', '\\', '\n')
    .map((value) => ['value', value]),
);
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    leaf,
    fc.tuple(fc.constant('not'), tie('tree')),
    fc.tuple(fc.constantFrom('==', '!=', 'in', 'not in', 'and', 'or'), tie('tree'), tie('tree')),
    fc.array(tie('tree'), { maxLength: 3 }).map((items) => ['list', ...items]),
  ),
}));

const LOOSENESS = { or: 4, and: 3, not: 2, '==': 1, '!=': 1, in: 1, 'not in': 1 };

/** Writes brackets only where the grammar needs them. */
function print([operator, ...operands], allowed = 4) {
  const [first] = operands;
  if (operator === 'name') return first;
  if (operator === 'value')
    return typeof first !== 'string' ? String(first) : first.includes("'") ? `"${first}"` : `'${first}'`;
  if (operator === 'list') return `[${operands.map((item) => print(item, 0)).join(', ')}]`;
  const looseness = LOOSENESS[operator];
  const text =
    operator === 'not'
      ? `not ${print(first, looseness)}`
      : operands.map((operand) => print(operand, looseness - 1)).join(` ${operator} `);
  return looseness > allowed ? `(${text})` : text;
}

test('a printed expression parses back to itself', async () => {
  await fc.assert(
    fc.property(tree, (expression) => {
      expect(parseExpression(print(expression))).toEqual({ expression });
    }),
    OPTIONS,
  );
});

test('any text gives an expression or a fault, and never throws', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...`( ) [ ] , ' " not in and == a 1 - .`.split(' '), ' '),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { expression, fault } = parseExpression(pieces.join(''));
      expect(expression === undefined).toBe(typeof fault === 'string');
    }),
    OPTIONS,
  );
});
