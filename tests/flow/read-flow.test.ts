import { expect, test } from 'vitest';
import { wayTo } from '../../src/checker/analysis.ts';
import { exit, flag, load, mapOf } from './load.ts';

const assertions = [{ id: 'unpaid', never: 'paid' }];
const paying = (transition, state = {}, others = {}) =>
  load({
    context: { paid: flag(false) },
    effects: { pay: { set: { paid: true } } },
    states: { start: { on: { GO: { target: 'done', ...transition } }, ...state }, done: exit },
    assertions,
    ...others,
  });

test.each([
  ['a misspelt effect key', { efect: ['pay'] }],
  ["another format's guard", { cond: 'paid && true' }],
  ['an entry action', {}, { entry: ['pay'] }],
  ['a variable without initial', {}, {}, { context: { paid: { values: [false, true] } } }],
  ['a set of an undeclared variable', { effect: ['pay'] }, {}, { effects: { pay: { set: { payd: true } } } }],
])('%s leaves every verdict unproved', (_, ...parts) => {
  const { analysis, findings } = paying(...parts);
  expect(analysis).toMatchObject({ unproved: 'doubts', verdicts: [{ verdict: 'unproved' }] });
  expect(findings).toHaveLength(2);
  expect(findings[1]).toMatchObject({ rule: 'unproved', notes: [{ place: expect.anything() }] });
});

test.each([
  ['on the flow', {}, {}, { owner: 'payments' }],
  ['on a state', {}, { titel: 'Start here' }],
  ['on a transition', { description: 'Pays the bill' }],
])('a harmless unknown key %s leaves the proof standing', (_, transition, ...parts) => {
  const { analysis, rules } = paying({ effect: ['pay'], ...transition }, ...parts);
  expect(rules).toEqual(['schema', 'assertion-violated']);
  expect(analysis.unproved).toBeUndefined();
});

test('with a doubt, nothing is said to be out of reach', () => {
  const { analysis, rules } = load({
    context: { paid: flag(false) },
    effects: { pay: { set: { paid: true } } },
    main: ['GO'],
    states: {
      start: { on: { GO: { target: 'gate', efect: ['pay'] } } },
      gate: { always: [{ target: 'done', guard: 'paid' }] },
      done: exit,
    },
  });
  expect(rules).toEqual(['schema', 'unproved']);
  expect(analysis).toMatchObject({ unreachable: [], neverTaken: [] });
  expect(wayTo(analysis, 'gate').moves).toHaveLength(1);
});

test('every fault is reported at once, with its line and the likely name', () => {
  const { findings } = load({
    initial: 'strat',
    states: { start: { titel: 'Start', on: { GO: 'dnoe' } }, done: exit },
  });
  expect(
    findings.map(({ rule, place, message }) => [rule, place.line, /mean "(\w+)"/.exec(message)[1]]),
  ).toEqual([
    ['schema', 7, 'title'],
    ['load', 4, 'start'],
    ['load', 9, 'done'],
  ]);
});

test('guards nest nine deep and no deeper', () => {
  const nested = (depth) => ({
    guards: mapOf(depth, (level) => [`g${level}`, level === depth - 1 ? 'false' : `g${level + 1}`]),
    assertions: [{ id: 'deep', never: 'g0' }],
  });
  expect(load(nested(9)).rules).toEqual([]);
  expect(load(nested(10)).rules).toEqual(['load']);
  expect(load({ guards: { again: 'not again' } }).rules).toEqual(['load']);
});

test.each([
  ['no states', { states: {} }],
  ['a nested state', { states: { start: { states: { inner: {} } } } }],
  ['a parallel state', { states: { start: { type: 'parallel' } } }],
  [
    'starts without a flow',
    { states: { start: { on: { GO: { target: 'start', starts: { given: {} } } } } } },
  ],
  ['201 variables', { context: mapOf(201, (index) => [`v${index}`, flag()]) }],
])('%s is a load error', (_, overrides) => {
  expect(load(overrides).rules).toContain('load');
});

test('only an exit may have a snake_case name', () => {
  const ending = (state) => load({ states: { start: { on: { GO: 'no_card' } }, no_card: state } }).rules;
  expect(ending(exit)).toEqual([]);
  expect(ending({ on: { GO: 'start' } })).toEqual(['schema']);
});

test('names that objects already have are ordinary names', () => {
  const { analysis, rules } = load({
    context: { valueOf: flag() },
    guards: { toString: 'valueOf' },
    effects: { constructor: { havoc: ['valueOf'] } },
    initial: 'constructor',
    states: {
      constructor: {
        on: {
          GO: [
            { target: 'toString', guard: 'toString' },
            { target: 'constructor', effect: ['constructor'] },
          ],
        },
      },
      toString: exit,
    },
  });
  expect(rules).toEqual([]);
  expect(analysis.configurations).toBe('3');
});
