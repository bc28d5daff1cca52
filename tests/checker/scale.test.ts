import { expect, test } from 'vitest';
import { wayTo } from '../../src/checker/analysis.ts';
import { endOf } from '../../src/flow/machine.ts';
import { exit, flag, load, mapOf, range } from '../flow/load.ts';

test('the ways through a chain of 2,000 states share their steps', () => {
  const states = mapOf(2000, (index) => [`s${index}`, index < 1999 ? { on: { GO: `s${index + 1}` } } : exit]);
  const { analysis } = load({ initial: 's0', states });
  expect(analysis.ways.steps).toHaveLength(2000);
  expect(wayTo(structuredClone(analysis), 's1999').moves).toHaveLength(1999);
  expect(wayTo(analysis, 'constructor')).toBeUndefined();
}, 30_000);

test('a havoc of 200 variables is counted exactly', () => {
  const context = mapOf(200, (index) => [`v${index}`, flag(false)]);
  const { analysis } = load({
    context,
    effects: { shuffle: { havoc: Object.keys(context).toReversed() } },
    states: { start: { on: { GO: { target: 'done', effect: ['shuffle'] } } }, done: exit },
    assertions: [{ id: 'apart', never: 'v3 != v150' }],
  });
  expect(analysis.configurations).toBe(String(2n ** 200n + 1n));
  expect(endOf(analysis.verdicts[0].counterexample).context).toMatchObject({ v3: true, v150: false });
});

test('two variables of 4,096 values can be compared', () => {
  const wide = () => ({ values: range(4096), initial: 'any' });
  const { analysis } = load({
    context: { a: wide(), b: wide() },
    states: { start: { on: { GO: { target: 'done', guard: 'a == b and b not in [0, 1]' } } }, done: exit },
  });
  expect(analysis.configurations).toBe(String(4096 * 4096 + 4094));
  expect(wayTo(analysis, 'done').start.context).toEqual({ a: 2, b: 2 });
}, 30_000);

/** Counts in binary, so that it is 2^bits steps deep. */
const counter = (bits) => ({
  context: mapOf(bits, (bit) => [`v${bit}`, flag(false)]),
  effects: mapOf(bits, (bit) => [
    `carry${bit}`,
    { set: mapOf(bit + 1, (each) => [`v${each}`, each === bit]) },
  ]),
  states: {
    start: {
      on: {
        TICK: [
          ...range(bits).map((bit) => ({ target: 'start', guard: `not v${bit}`, effect: [`carry${bit}`] })),
          'done',
        ],
      },
    },
    done: exit,
  },
  main: ['TICK', 'TICK'],
  assertions: [{ id: 'endless', never: "state == 'done'" }],
});

test.each([
  { work: 20_000, size: Infinity },
  { work: Infinity, size: 20_000 },
])('past a budget of %o nothing is claimed, but main is still walked', (limits) => {
  const { space, analysis, rules } = load(counter(30), { limits });
  expect(space).toBeUndefined();
  expect(rules).toEqual(['unproved']);
  expect(analysis).toMatchObject({
    unproved: 'budget',
    verdicts: [{ verdict: 'unproved' }],
    unreachable: [],
    neverTaken: [],
    story: { origin: 'main' },
  });
  expect(analysis.configurations).toBeUndefined();
  expect(load(counter(3), { limits }).rules).toEqual(['assertion-violated']);
});

test('wherever the budget runs out, a flow is checked wholly or not at all', () => {
  const outcomes = range(40).map((share) => {
    const { space, rules } = load(counter(3), { limits: { work: Infinity, size: share * 200 } });
    return `${space ? 'explored' : 'unexplored'} ${rules}`;
  });
  expect([...new Set(outcomes)]).toEqual([
    'unexplored unproved',
    'explored unproved',
    'explored assertion-violated',
  ]);
});
