import { expect, test } from 'vitest';
import { startAt, step } from '../../src/flow/step.ts';
import { exit, flag, load } from './load.ts';

const { flow } = load({
  context: { size: { values: ['s', 'm', 'l'], initial: 'any' }, paid: flag(false) },
  effects: { choose: { set: { size: 'row.size' } } },
  states: {
    start: { on: { PICK: { target: 'start', effect: ['choose'] }, GO: { target: 'done', guard: 'paid' } } },
    done: exit,
  },
});

test('a situation decides only the free variables, and only with declared values', () => {
  expect(startAt(flow, { size: 'm', paid: true }).context).toEqual({ size: 'm', paid: false });
  expect(startAt(flow, { size: 'xl' }).context.size).toBe('s');
});

test('a freed variable takes the value picked, or else keeps its own', () => {
  const sizeAfter = (picks) => step(flow, startAt(flow, { size: 'm' }), 'PICK', picks).to.context.size;
  expect([{ size: 'l' }, { size: 'xl' }, {}].map(sizeAfter)).toEqual(['l', 'm', 'm']);
  expect(flow.states[0].transitions[0].fromRow).toEqual({ size: 'size' });
});

test('an event whose guard fails, or that the state lacks, is not available', () => {
  expect(['GO', 'STOP', null].map((event) => step(flow, startAt(flow), event))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
