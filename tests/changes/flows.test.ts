import { describe, expect, it } from 'vitest';
import { flowFile } from '../support/project.ts';
import { changeOf, changesOf, flow, linesOf, marksOf, outcomesOf } from './support.ts';

const FINAL = { type: 'final', redirect: 'success' };
const either = { values: [false, true], initial: 'any' };

const gate = ({ guard = 'paid', never = "state == 'done' and not paid", ...more } = {}) =>
  flow({
    context: { paid: either, staff: either },
    states: { start: { on: { GO: { target: 'done', guard } } }, done: FINAL },
    assertions: never ? [{ id: 'pay-first', never }] : [],
    ...more,
  });

describe('states and transitions', () => {
  it('are added, removed and changed in one diagram', async () => {
    const change = await changeOf(
      flow({
        states: { start: { on: { GO: 'old', SKIP: 'done' } }, old: { on: { GO: 'done' } }, done: FINAL },
      }),
      flow({
        states: {
          start: { title: 'Begin', on: { GO: 'fresh', SKIP: { target: 'done', say: 'skips' } } },
          fresh: { on: { GO: 'done' } },
          done: FINAL,
        },
      }),
    );
    expect(marksOf(change)).toEqual([
      'fresh > done: added',
      'fresh: added',
      'old > done: removed',
      'old: removed',
      'start > done: changed',
      'start > fresh: added',
      'start > old: removed',
      'start: changed',
    ]);
    expect(linesOf(change)).toContain('state start: title Start => Begin');
  });

  it('count the order of alternatives, but not one that only made room', async () => {
    const routed = (...guards) =>
      gate({
        states: { start: { on: { GO: guards.map((guard) => ({ target: 'done', guard })) } }, done: FINAL },
        never: null,
      });
    expect(linesOf(await changeOf(routed('paid', 'staff'), routed('staff', 'paid')))).toEqual([
      expect.stringMatching(/GO → done: order \d => \d/),
    ]);
    expect(linesOf(await changeOf(routed('paid'), routed('staff', 'paid')))).toEqual([
      'state start / transition GO → done: added',
    ]);
  });

  it('are marked when a named guard or effect behind them changes', async () => {
    const version = (inner, value) =>
      gate({
        never: null,
        guards: { may: 'inner', inner },
        effects: { pay: { set: { paid: value } } },
        states: {
          start: { on: { GO: { target: 'mid', guard: 'may' }, OUT: 'done' } },
          mid: { on: { GO: { target: 'done', effect: ['pay'] } } },
          done: FINAL,
        },
      });
    const change = await changeOf(version('paid', true), version('staff', false));
    expect(linesOf(change)).toEqual([
      'guard inner: condition paid => staff',
      'effect pay: set.paid true => false',
    ]);
    expect(marksOf(change)).toEqual(['mid > done: changed', 'start > mid: changed']);
  });

  it('come with variables, and with whatever has no wording of its own', async () => {
    const version = (values, initial, body) =>
      flow({
        context: { plan: { values, initial } },
        states: { start: { on: { GO: 'done' } }, done: { type: 'final', response: { body } } },
      });
    const change = await changeOf(
      version([false, 'a'], false, { place: true, off: false }),
      version([false, 'b'], 'any', { place: 'true' }),
    );
    expect(linesOf(change)).toEqual([
      'state done: response.body.place true => "true"',
      'state done: response.body.off false => ',
      'variable plan: values a => b',
      'variable plan: initial false => ',
    ]);
  });

  it('are drawn for a graph that came or went', async () => {
    const changes = await changesOf(flow(), { 'graphs/b/flow.yaml': flowFile({ id: 'constructor' }) });
    expect(changes.map((graph) => [graph.id, ...marksOf(graph)])).toEqual([
      ['constructor', 'done: added', 'start > done: added', 'start: added'],
      ['demo', 'done: removed', 'start > done: removed', 'start: removed'],
    ]);
  });
});

describe('guarantees', () => {
  const loose = { guard: 'paid or staff' };
  const doubtful = { effects: { spoil: { set: { undeclared: 1 } } } };
  it.each([
    ['break', {}, loose, ['broke pay-first']],
    ['are mended', loose, {}, ['mended pay-first']],
    ['are removed', {}, { never: null }, ['dropped pay-first']],
    ['come broken', { never: null }, loose, ['addedBroken pay-first']],
    ['come sound', { never: null }, {}, []],
    ['stay broken', loose, { guard: 'true' }, []],
    ['are weakened', {}, { never: "state == 'done' and not paid and staff" }, ['weakened pay-first']],
    ['are strengthened', { never: "state == 'done' and not paid and staff" }, {}, []],
    ['are put in other words', {}, { never: "not (paid or state != 'done')" }, []],
    [
      'are mended by weakening',
      loose,
      { ...loose, never: "state == 'done' and not paid and not staff" },
      ['weakened pay-first', 'mended pay-first'],
    ],
    [
      'are weakened through a guard',
      { guards: { owes: 'not paid' }, never: "state == 'done' and owes" },
      { guards: { owes: 'false' }, never: "state == 'done' and owes" },
      ['weakened pay-first'],
    ],
    [
      'lose a variable',
      { never: 'staff and not staff' },
      { context: { paid: either } },
      ['restated pay-first'],
    ],
    ['become unproved', {}, doubtful, ['unproved pay-first', 'reachUnknown']],
    ['become proved', doubtful, {}, ['proved pay-first']],
  ])('%s', async (_, before, after, expected) => {
    expect(outcomesOf(await changeOf(gate(before), gate(after)))).toEqual(expected);
  });
});

it('tells of exits that became unreachable or reachable', async () => {
  const shut = gate({ guard: 'paid and not paid' });
  expect(outcomesOf(await changeOf(gate(), shut))).toEqual(['exitsLost done']);
  expect(outcomesOf(await changeOf(shut, gate()))).toEqual(['exitsGained done']);
  const ending = (exit) => flow({ states: { start: { on: { GO: exit } }, [exit]: FINAL } });
  expect(outcomesOf(await changeOf(ending('a'), ending('b')))).toEqual(['exitsRemoved a', 'exitsAdded b']);
});

it('sees no change in formatting, comments, key order or a moved folder', async () => {
  const before = `schema: delurio-graph/0
kind: flow
id: demo
summary: One long sentence.
context: { a: { values: [1, 2], initial: any }, b: { values: [x, y], initial: x } }
initial: start
states:
  start: { on: { GO: { target: done, guard: "a == 1 and b in ['x']" }, STAY: start } }
  done: { type: final, response: { status: 200, body: ok } }
assertions: [{ id: one, never: b == 'y' }]
`;
  const after = `# A comment
assertions:
  - never: (b=="y")
    id: one
states:
  done:
    response: { body: ok, status: 200 }
    type: final
  start:
    on:
      STAY: [{ target: start }]
      GO: { guard: '(a==1) and b in [ "x" ]', target: done }
initial: start
context: { b: { initial: x, values: [x, y] }, a: { values: [1, 2], initial: any } }
summary: |
  One long
  sentence.
id: demo
kind: flow
schema: delurio-graph/0
`.replaceAll('\n', '\r\n');
  expect(
    await changesOf({ 'graphs/demo/flow.yaml': before }, { 'graphs/area/moved/flow.yml': after }),
  ).toEqual([]);
});
