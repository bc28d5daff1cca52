import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { flowAsScxml, scxmlEventName, scxmlStateId } from '../../src/export/scxml.ts';
import { bookOf, flowFile } from '../support/project.ts';
import { assertScxmlFollowsStory, assertScxmlFollowsWalks } from '../support/scxml.ts';

async function flowOf(overrides) {
  const book = await bookOf({ 'graphs/flow.yaml': flowFile(overrides) });
  expect(book.findings.filter(({ rule }) => rule === 'load')).toEqual([]);
  return book.graphs[0];
}

const unlock = {
  id: '2.pedal-unlock',
  context: {
    pass: { values: ['expired', 'day'], initial: 'any' },
    battery: { values: ['full', 'low'], initial: 'full' },
    tries: { values: [0, 1], initial: 0 },
  },
  guards: { mayRide: "pass == 'day' and state != 'riding'" },
  effects: { read: { havoc: ['battery'] }, count: { set: { tries: 1 } } },
  main: { given: { pass: 'day' }, events: ['UNLOCK', 'FAIL.dock', 'UNLOCK', 'DONE', 'SWAP'] },
  initial: 'gate',
  states: {
    gate: { always: [{ guard: 'mayRide', target: 'atDock' }, 'no_xtra.pass'], on: { UNLOCK: 'riding' } },
    atDock: { on: { UNLOCK: 'releasing' } },
    releasing: {
      on: {
        FAIL: 'no_xtra.pass',
        'FAIL.dock': [{ guard: 'not tries', target: 'atDock', effect: ['count'] }],
        'FAIL.docked': 'releasing',
        DONE: { target: 'riding', effect: ['read'] },
      },
    },
    riding: { on: { SWAP: { guard: "battery == 'low'", target: 'done' }, PARK: 'atDock' } },
    done: { type: 'final', redirect: 'success' },
    'no_xtra.pass': { type: 'final' },
  },
};

it('follows a story that needs a free start, a set and a havoc', async () => {
  const flow = await flowOf(unlock);
  await assertScxmlFollowsStory(flow);
  expect(await assertScxmlFollowsWalks(flow, 40)).toBeGreaterThan(200);
  expect(flowAsScxml(flow)).toContain('<final id="no_xtra.pass"');
});

it('is held to the story by a runner that can fail', async () => {
  const flow = await flowOf(unlock);
  const guards = { mayRide: ['value', false] };
  await expect(assertScxmlFollowsStory({ ...flow, guards })).rejects.toThrow(/atDock/);
});

it('chooses for each havoc among the hops after one event, and before the first', async () => {
  const flow = await flowOf({
    context: { coin: { values: [false, true, 0], initial: false } },
    effects: { toss: { havoc: ['coin'] } },
    states: {
      start: { always: [{ target: 'look', effect: ['toss'] }] },
      look: { always: [{ guard: 'coin', target: 'rest' }, 'start'] },
      rest: { on: { AGAIN: { target: 'look', effect: ['toss'] }, RESTART: 'start' } },
    },
  });
  expect(await assertScxmlFollowsWalks(flow)).toBeGreaterThan(100);
});

it('gives guards the truthiness and equality of the flow', async () => {
  const atom = fc.constantFrom(
    'a',
    'b',
    'list',
    'both',
    'state',
    '1',
    "'1'",
    '0',
    '-1.5',
    "''",
    'null',
    'true',
    '[]',
    "'start'",
  );
  const { guard } = fc.letrec((tie) => ({
    guard: fc.oneof(
      { maxDepth: 3 },
      atom,
      fc
        .tuple(tie('guard'), fc.constantFrom('and', 'or', '==', '!=', 'in', 'not in'), tie('guard'))
        .map(([a, op, b]) => `(${a} ${op} ${b})`),
      tie('guard').map((inner) => `(not ${inner})`),
      fc.tuple(tie('guard'), tie('guard'), atom).map(([a, b, c]) => `(${a} in [${b}, ${c}])`),
    ),
  }));
  const guards = await fc.sample(guard, { numRuns: 300, seed: 5 });
  const values = [0, 1, '1', '', 'none', true, false];
  const flow = await flowOf({
    context: { a: { values, initial: 'any' }, b: { values, initial: 'any' } },
    guards: { list: '[a, 1]', both: 'a and b' },
    states: {
      start: {
        on: Object.fromEntries(guards.map((text, index) => [`E${index}`, { guard: text, target: 'start' }])),
      },
    },
  });
  expect(await assertScxmlFollowsWalks(flow, 60)).toBeGreaterThan(3000);
});

it('runs with any text in any name, and keeps it text', async () => {
  const hostile = `]]></script><x a="'\\&amp;\u0000\u2028\uffff*/ -->\n😀`;
  const names = [
    'constructor',
    '__proto__',
    'class',
    'a.b',
    'a b',
    '1',
    'ctx_class',
    'havoc_picks',
    '*',
    'a',
    'a.',
    hostile,
  ];
  const each = (make) => Object.fromEntries(names.map((name, index) => [name, make(name, index)]));
  const flow = await flowOf({
    title: hostile,
    context: each((name) => ({ values: [name, hostile + 1], initial: 'any' })),
    guards: { 'if.so': 'constructor != __proto__ and a.b != class' },
    effects: each((name) => ({ set: { a: hostile + 1 }, havoc: [name] })),
    initial: hostile,
    states: each((_, index) => ({
      title: hostile,
      on: each((name, offset) => ({
        guard: 'if.so',
        target: names[(index + offset) % names.length],
        effect: [name],
        say: hostile,
      })),
    })),
  });
  expect(await assertScxmlFollowsWalks(flow)).toBeGreaterThan(1000);
  // oxlint-disable-next-line no-control-regex -- XML has no way to hold these
  expect(flowAsScxml(flow)).not.toMatch(/[\u0000\uffff]|<x |]]>/);
});

it('gives different names different, legal ids', async () => {
  const name = fc.array(fc.constantFrom('_', 'x', '_x', '0020', '_x0020_', ' ', '.', 'a', '*', 'ctx_'), {
    maxLength: 4,
  });
  const names = [
    ...new Set((await fc.sample(name, { numRuns: 5000, seed: 2 })).map((parts) => parts.join(''))),
  ];
  for (const [convert, legal] of [
    [scxmlStateId, /^(?!ctx_)[A-Za-z_][\w.-]*$/],
    [scxmlEventName, /^[\w-]+(\.[\w-]+)*$/],
  ]) {
    const ids = names.map(convert);
    expect(new Set(ids).size).toBe(names.length);
    expect(ids.filter((id) => !legal.test(id))).toEqual([]);
  }
});
