import { expect, test } from 'vitest';
import { endOf, eventsOf } from '../../src/flow/machine.ts';
import { exit, flag, load, mapOf, range, uiOf } from '../flow/load.ts';

const storyOf = (overrides, options) => load(overrides, options).analysis.story;

test('main keeps the current value through a havoc, unless it must change', () => {
  const file = {
    context: { paid: flag() },
    effects: { refresh: { havoc: ['paid'] } },
    states: {
      start: { on: { GO: { target: 'review', effect: ['refresh'] } } },
      review: { on: { PAY: { target: 'start', guard: 'not paid' } } },
    },
  };
  const paidAfter = (events) =>
    endOf(storyOf({ ...file, main: { given: { paid: true }, events } }).path).context.paid;
  expect(paidAfter(['GO'])).toBe(true);
  expect(paidAfter(['GO', 'PAY'])).toBe(false);
});

test('main does not spin in a retry loop', () => {
  const { path } = storyOf({
    context: { ready: flag(false) },
    effects: { poll: { havoc: ['ready'] } },
    states: {
      start: {
        always: [
          { target: 'done', guard: 'ready' },
          { target: 'start', effect: ['poll'] },
        ],
      },
      done: exit,
    },
    main: [],
  });
  expect(path.moves.map(({ to }) => to.state)).toEqual(['start', 'done']);
});

test('main is abandoned past 500 states', () => {
  const originOf = (length) =>
    storyOf({ states: { start: { on: { GO: 'start' } } }, main: range(length).map(() => 'GO') }).origin;
  expect([originOf(499), originOf(500)]).toEqual(['main', 'derived']);
});

test('without main, the story is the first success whose own way passes a screen', () => {
  const file = {
    context: { known: { values: [true, false], initial: 'any' } },
    states: {
      start: { always: [{ target: 'done', guard: 'known' }, 'form'] },
      form: { on: { SEND: 'done' } },
      done: { ...exit, redirect: 'success' },
    },
  };
  const story = storyOf(file, { ui: uiOf([{ listedIn: ['form'] }]) });
  expect([story.origin, eventsOf(story.path)]).toEqual(['default', ['SEND']]);
  expect(storyOf(file).origin).toBe('derived');
});

test.each([
  ['a success', { near: exit, far: { ...exit, response: { status: 200 } } }, 'far'],
  ['a plain exit', { near: { ...exit, redirect: 'never' }, far: exit }, 'far'],
  ['the goal', { near: { goal: true, on: { GO: 'start' } }, far: { on: { GO: 'start' } } }, 'near'],
  ['the furthest state', { near: { on: { GO: 'start' } }, far: { on: { GO: 'start' } } }, 'far'],
])('a derived story ends in %s', (_, states, end) => {
  const story = storyOf({
    states: { start: { on: { GO: 'near', ON: 'middle' } }, middle: { on: { GO: 'far' } }, ...states },
  });
  expect(endOf(story.path).state).toBe(end);
});

test('main finds its start among 2^80 without listing them', () => {
  const guard = range(80)
    .map((index) => `v${index}`)
    .join(' and ');
  const { path } = storyOf({
    context: mapOf(80, (index) => [`v${index}`, flag()]),
    states: { start: { on: { GO: { target: 'done', guard } } }, done: exit },
    main: ['GO'],
  });
  expect(Object.values(path.start.context)).toEqual(range(80).map(() => true));
});
