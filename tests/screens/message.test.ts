import * as fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { fillMessage } from '../../src/screens/message.ts';

const filled = (message, samples = {}, locale = 'en') =>
  fillMessage(message, locale, (name) => new Map(Object.entries(samples)).get(name));
const BIKES = '{n, plural, =0 {none} one {bike} other {# bikes}}';

afterEach(() => vi.unstubAllEnvs());

it.each([
  [BIKES, { n: '0' }, 'none'],
  [BIKES, { n: '1' }, 'bike'],
  [BIKES, { n: '1200' }, '1,200 bikes'],
  [BIKES, { n: 'a few' }, 'a few bikes'],
  ['{n, selectordinal, two {#nd} other {#th}}', { n: '22' }, '22nd'],
  ['{who, select, her {Hers} other {Theirs}}', { who: 'her' }, 'Hers'],
  ['{who, select, her {Hers} other {Theirs}}', { who: 'constructor' }, 'Theirs'],
  ['{n} is {n, number, ::currency/EUR}', { n: '4.50' }, '4.50 is €4.50'],
  ['{n, number, currency}', { n: '4.50' }, '4.50'],
  ['{day, date, long}', { day: 'next Friday' }, 'next Friday'],
  ['Read <link>the <b>terms</b></link><br/>first', {}, 'Read the terms first'],
  ['Type <name> here, if a < b', {}, 'Type <name> here, if a < b'],
  ["Delete '{name}'? It's l'{name}.", { name: 'ami' }, "Delete 'ami'? It's l'ami."],
  ["{name}'in ''notu''", { name: 'Ali' }, "Ali'in 'notu'"],
  ["Write '{braces}' so", {}, 'Write {braces} so'],
  ['{name}', { name: '{other} <b>' }, '{other} <b>'],
])('fills %s with %o', (message, samples, text) => {
  expect(filled(message, samples)).toEqual({ text, missing: [] });
});

it("uses the locale's plural forms and numbers", () => {
  expect(filled('{n, plural, few {# rowery} other {# rowerów}}', { n: '3' }, 'pl').text).toBe('3 rowery');
  expect(filled('{n, number}', { n: '1234.5' }, 'tr').text).toBe('1.234,5');
});

it.each(['Pacific/Kiritimati', 'America/Anchorage'])('shows a moment as written in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  for (const at of ['2026-03-04T23:30', '2026-03-04T23:30:00+03:00']) {
    expect(filled('{at, date, long} {at, time, ::HHmm}', { at }).text).toBe('March 4, 2026 23:30');
  }
});

it('names what has no sample', () => {
  expect(filled(`{who}: ${BIKES}`)).toEqual({ text: '⟨who⟩: ⟨n⟩ bikes', missing: ['who', 'n'] });
});

it('fills the plain placeholders of a message that is not ICU', () => {
  expect(filled('{a} and {', { a: 'x' })).toEqual({ text: 'x and {', missing: [], malformed: true });
});

it('gives text for any message', async () => {
  const piece = fc.constantFrom(
    '{',
    '}',
    'n',
    ', plural,',
    ', date',
    ', number, ::',
    ' other ',
    '#',
    "'",
    '<b>',
    '</b>',
  );
  const property = fc.property(fc.array(piece), fc.constantFrom('1', 'x', '2026-13-40'), (pieces, n) => {
    expect(filled(pieces.join(''), { n }).text).toBeTypeOf('string');
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
