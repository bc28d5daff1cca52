import { parse, stringify } from 'yaml';

const NAMES = [
  '__proto__',
  'constructor',
  'toString',
  'state',
  'any',
  'default',
  'from',
  'start',
  '0',
  '',
  ' ',
];
const TEXTS = [
  ...NAMES,
  '../x',
  '/',
  '\0',
  '\ud800',
  '{',
  '{a, plural,',
  '#/',
  '%',
  'a.b',
  '*',
  'row.x',
  '((',
];
const VALUES = [
  ...TEXTS,
  null,
  true,
  -1,
  0,
  1.5,
  1e21,
  Infinity,
  NaN,
  [],
  {},
  [null],
  [[]],
  [{}],
  { a: null },
];
const PIECES = [
  ...'\n\t:-#&*!|>\'"{}[],?%@`\\<=;()\0\r',
  '- ',
  ': ',
  '\n  ',
  '&a ',
  '*a',
  '<<: ',
  '---\n',
  '->',
];

/** Every place in `data` that holds a value, as its holder and key. */
const slotsIn = (data) =>
  typeof data === 'object' && data !== null
    ? Object.keys(data).flatMap((key) => [[data, key], ...slotsIn(data[key])])
    : [];

const put = (holder, key, value) =>
  Object.defineProperty(holder, key, {
    value: structuredClone(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });

/** Each call of the result gives `text` with some new damage. */
export function mutantsOf(path, text, { below, pick }) {
  const whole = /\.(yaml|json)$/.test(path) ? parse(text) : undefined;

  function inData(data) {
    const slots = slotsIn(data);
    if (slots.length === 0) return;
    const [[holder, key], [other, otherKey]] = [pick(slots), pick(slots)];
    const value = holder[key];
    const remove = () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]);
    const rename = (name) => Array.isArray(holder) || (remove(), put(holder, name, value));
    pick([
      remove,
      () => put(holder, key, pick(VALUES)),
      () => put(holder, key, pick(VALUES)),
      () => put(holder, key, other[otherKey]),
      () => put(holder, key, [value, value]),
      () => put(holder, key, typeof value === 'string' ? inText(value) : otherKey),
      () => rename(pick(TEXTS)),
      () => rename(otherKey),
      () => put(holder, Array.isArray(holder) ? holder.length : otherKey, other[otherKey]),
    ])();
  }

  function inText(old) {
    const [at, from] = [below(old.length + 1), below(old.length + 1)];
    const insert = pick(['', pick(PIECES), pick(PIECES), pick(TEXTS), old.slice(from, from + below(40))]);
    return old.slice(0, at) + insert + old.slice(at + pick([0, 0, 1, 5, 30]));
  }

  /** Most changes keep the syntax whole, since a syntax error stops a file before any reader sees it. */
  return () => {
    const changes = Array.from({ length: 1 + below(3) });
    if (!whole || below(5) === 0) return changes.reduce((each) => inText(each), text);
    const data = structuredClone(whole);
    changes.forEach(() => inData(data));
    // JSON is YAML too, and far quicker to write.
    return path.endsWith('.json') || below(10) > 0 ? JSON.stringify(data) : stringify(data);
  };
}
