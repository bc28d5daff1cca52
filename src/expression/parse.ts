import { LIMITS } from '../read/limits.ts';
import type { Expression } from './expression.ts';

export type Parsed =
  { expression: Expression; fault?: undefined } | { expression?: undefined; fault: string };

const TOKEN = /\s*('[^']*'|"[^"]*"|-?\d+(?:\.\d+)?|[A-Za-z_][\w.]*|===?|!==?|&&|\|\||[<>]=?|\S)/gy;
const KEYWORDS = new Set(['and', 'or', 'not', 'in']);
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
/** What people type from habit, and how it is written here. */
const SPELLINGS = new Map([
  ['&&', 'and'],
  ['&', 'and'],
  ['AND', 'and'],
  ['||', 'or'],
  ['|', 'or'],
  ['OR', 'or'],
  ['!', 'not'],
  ['=', '=='],
  ['===', '=='],
  ['!==', '!='],
]);

class SyntaxFault extends Error {}

function explain(token: string | undefined): string {
  if (token === undefined) return 'It ends too early.';
  if (SPELLINGS.has(token)) return `Write "${SPELLINGS.get(token)}" instead of "${token}".`;
  if (token === "'" || token === '"') return 'A quote is never closed.';
  if (/^[‘’“”]$/.test(token)) return `Use straight quotes instead of ${token}.`;
  if (/^[<>+*/-]/.test(token)) return `There is no "${token}". Compare with ==, != or in.`;
  return `"${token}" is not expected here.`;
}

export function parseExpression(source: string): Parsed {
  const tokens = Array.from(source.matchAll(TOKEN), (match) => match[1]!);
  let next = 0;
  let depth = 0;

  const take = (token: string): boolean => tokens[next] === token && ++next > 0;
  const unexpected = (): never => {
    throw new SyntaxFault(explain(tokens[next]));
  };

  function nested(parse: () => Expression): Expression {
    if (++depth > LIMITS.nesting)
      throw new SyntaxFault(`It is nested deeper than the limit of ${LIMITS.nesting}.`);
    const expression = parse();
    depth--;
    return expression;
  }

  function chain(operator: 'and' | 'or', operand: () => Expression): Expression {
    const operands = [operand()];
    while (take(operator)) operands.push(operand());
    return operands.length === 1 ? operands[0]! : [operator, ...operands];
  }

  const either = (): Expression => chain('or', () => chain('and', negation));
  const negation = (): Expression => (take('not') ? ['not', nested(negation)] : comparison());

  function comparison(): Expression {
    const left = atom();
    for (const operator of ['==', '!=', 'in'] as const) if (take(operator)) return [operator, left, atom()];
    if (!take('not')) return left;
    return take('in') ? ['not in', left, atom()] : unexpected();
  }

  function list(): Expression {
    const items: Expression[] = [];
    while (!take(']')) {
      items.push(atom());
      take(',');
    }
    return ['list', ...items];
  }

  function atom(): Expression {
    if (take('[')) return nested(list);
    if (take('(')) {
      const inner = nested(either);
      return take(')') ? inner : unexpected();
    }
    const token = tokens[next] ?? '';
    const isWord = /^[A-Za-z_]/.test(token) && !KEYWORDS.has(token);
    if (!isWord && !/^(['"].|-?\d)/s.test(token)) unexpected();
    next++;
    if (isWord) return CONSTANTS.has(token) ? ['value', CONSTANTS.get(token)!] : ['name', token];
    return ['value', /^['"]/.test(token) ? token.slice(1, -1) : Number(token)];
  }

  try {
    const expression = either();
    return next < tokens.length ? unexpected() : { expression };
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    return { fault: `The expression "${source.slice(0, 120)}" cannot be read. ${error.message}` };
  }
}
