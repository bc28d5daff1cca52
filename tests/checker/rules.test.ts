import { describe, expect, test } from 'vitest';
import { checkFlowLinks } from '../../src/checker/hand-over.ts';
import { parseExpression } from '../../src/expression/parse.ts';
import { reportInto } from '../../src/findings/finding.ts';
import { exit, flag, load, uiOf } from '../flow/load.ts';

const context = { paid: flag() };
const from = (start, others = {}) => ({ states: { start, done: exit, ...others } });
const guarded = (guard) => ({ target: 'done', guard });
const parsed = (source) => parseExpression(source).expression;
const withFlag = (initial, overrides) => ({ context: { paid: flag(initial) }, ...overrides });

const stuck = from({ on: { GO: guarded('paid') } });
const unmatched = from({ always: [guarded('paid')] });
const loop = (effect) => ({
  context,
  effects: effect && { pay: { set: { paid: true } } },
  ...from({ always: [guarded('paid'), { target: 'start', effect }] }),
});
const twoWays = from({ on: { GO: [guarded('paid'), 'done'] } });

test.each([
  [
    'assertion-violated',
    { context, assertions: [{ id: 'a', never: 'paid' }] },
    withFlag(false, { assertions: [{ id: 'a', never: 'paid' }] }),
  ],
  ['main-story-unwalkable', { main: ['GO', 'GO'] }, { main: ['GO'] }],
  [
    'state-unreachable',
    from({ on: { GO: 'done' } }, { lost: exit }),
    from({ on: { GO: 'done', QUIT: 'lost' } }, { lost: exit }),
  ],
  [
    'state-no-way-out',
    from({ on: { GO: 'done' } }, { done: {} }),
    from({ on: { GO: 'done' } }, { done: { invoke: { external: 'bank' } } }),
  ],
  ['transition-never-taken', withFlag(true, twoWays), withFlag('any', twoWays)],
  ['state-stuck', withFlag('any', stuck), withFlag(true, stuck)],
  ['load', withFlag('any', unmatched), withFlag(true, unmatched)],
  ['always-loop', loop(), loop(['pay'])],
  [
    'guard-unused',
    { guards: { open: 'true' } },
    { guards: { open: 'true' }, ...from({ on: { GO: guarded('open') } }) },
  ],
  ['effect-unused', { context, effects: { pay: { set: { paid: true } } } }, loop(['pay'])],
  ['value-undeclared', withFlag('true'), withFlag(true)],
  ['prose-placeholder', { title: 'Pay {amount}' }, { title: 'Pay { } or {"a": 1}' }],
  [
    'fault-unreached',
    from({ on: { GO: guarded('true or missing') } }),
    from({ on: { GO: guarded("true or 'missing'") } }),
  ],
  [
    'load',
    from({ on: { GO: guarded('false or missing') } }),
    from({ on: { GO: guarded('false or state') } }),
  ],
])('%s fires alone, and not on a near miss', (rule, faulty, sound) => {
  expect(load(faulty).rules).toEqual([rule]);
  expect(load(sound).rules).toEqual([]);
});

test('a counterexample names its situation, and gives each step a place and a context', () => {
  const { findings, flow } = load({
    context: { paid: flag(), sent: flag(false) },
    effects: { send: { set: { sent: true } } },
    ...from({ on: { GO: { target: 'done', effect: ['send'] } } }),
    assertions: [{ id: 'pay-first', never: 'sent and not paid' }],
  });
  const [start] = flow.states;
  expect(findings[0].message).toContain('"done" is reached starting with paid = false, after GO');
  expect(findings[0].notes).toEqual([
    {
      message: 'Starts in "start", with paid = false.',
      place: start.place,
      context: { paid: 'false', sent: 'false' },
    },
    {
      message: 'GO leads to "done", with sent = true.',
      place: start.transitions[0].place,
      context: { paid: 'false', sent: 'true' },
    },
  ]);
});

test('an "always" with no match says in which situation', () => {
  expect(load(withFlag('any', unmatched)).findings[0].message).toContain('starting with paid = false');
});

test.each([
  [['GOO'], 'comes in "start", which takes only GO. Did you mean "GO"?'],
  [['GO', 'GO'], 'Event 2, GO, comes in "done", which is an exit'],
  [{ given: { paid: false }, events: ['GO'] }, 'none of its guards holds'],
  [{ given: { payd: true }, events: [] }, 'Did you mean "paid"?'],
  [{ given: { paid: 'true' }, events: [] }, 'never starts as "true"'],
])('an unwalkable main says why: %j', (main, cause) => {
  const { findings } = load({ context, main, ...stuck });
  expect(findings.find(({ rule }) => rule === 'main-story-unwalkable').message).toContain(cause);
});

test('one reached fault reports every fault of the flow', () => {
  const states = from({ on: { GO: { target: 'done', effect: ['missing'] } } });
  expect(load({ guards: { idle: 'a && b' }, ...states }).rules).toEqual(['load', 'load']);
});

describe('with screens', () => {
  const rulesWith = (node, overrides) =>
    load({ context, ...overrides }, { ui: uiOf([{ listedIn: ['start'], ...node }], { amount: '5' }) }).rules;

  test('they use guards, reach faults and fill placeholders', () => {
    const expressions = [parsed('open')];
    expect(rulesWith({ expressions }, { guards: { open: 'paid' }, title: '{amount} by {button}' })).toEqual(
      [],
    );
    expect(rulesWith({ expressions }, { guards: { open: 'payd' } })).toEqual(['load']);
  });

  test.each([
    [{ emits: 'STOP' }, true],
    [{ emits: 'GO' }, false],
    [{ emits: 'NAVIGATE' }, false],
    [{ emits: 'STOP', listedIn: ['done'] }, false],
    [{ emits: 'STOP', disabledIn: ['start'] }, false],
    [{ emits: 'STOP', when: parsed('paid') }, true],
    [{ emits: 'STOP', when: parsed('paid'), disabledWhen: parsed('paid') }, false],
    [{ emits: 'STOP', disabledWhen: parsed('not repeat.first') }, true],
    [{ emits: 'STOP', disabledWhen: parsed('repeat.index != 2') }, true],
    [{ emits: 'STOP', when: parsed('paid'), disabledWhen: parsed('repeat.last or paid') }, false],
  ])('event-unhandled on %j: %s', (node, fires) => {
    expect(rulesWith(node)).toEqual(fires ? ['event-unhandled'] : []);
  });

  const invoke = { external: 'bank' };
  const working = (on) =>
    from(
      { invoke, on: { DONE: 'gate', 'FAIL.card': 'done' } },
      {
        gate: { always: [guarded('paid'), 'retrying'] },
        retrying: { invoke, on: { DONE: 'idle', 'FAIL.card': 'start' } },
        idle: { on },
      },
    );
  const held = { emits: 'STOP', duringStep: true, listedIn: ['start', 'retrying', 'idle'] };

  test('a held press is followed to where it lands', () => {
    const { findings } = load({ context, ...working({ GO: 'done' }) }, { ui: uiOf([held]) });
    expect(findings.map(({ element }) => element)).toEqual(
      held.listedIn.map((state) => `nodes/button/${state}`),
    );
    expect(findings[0].message).toContain('held until "idle"');
    expect(rulesWith(held, working({ STOP: 'done' }))).toEqual([]);
    expect(rulesWith({ ...held, disabledIn: ['idle'] }, working({ GO: 'done' }))).toEqual([]);
    expect(rulesWith({ ...held, when: parsed('paid') }, working({ GO: 'done' }))).toEqual([]);
  });

  test.each([{ emits: 'NAVIGATE' }, { disabledIn: ['start', 'retrying'] }])(
    'during-step-unused on %j',
    (change) => {
      expect(rulesWith({ ...held, ...change }, working({ STOP: 'done' }))).toEqual(['during-step-unused']);
    },
  );
});

describe('links to other flows', () => {
  const other = load({
    context: { tier: { values: ['day', 'year'], initial: 'any' }, paid: flag(true) },
  }).flow;
  function linksOf(start, isBroken) {
    const { flow, analysis } = load({ context, effects: { pay: { set: { paid: true } } }, ...from(start) });
    const findings = [];
    checkFlowLinks(flow, analysis, new Map([['other', other]]), reportInto(findings), isBroken);
    return findings.map(({ rule, message }) => `${rule}: ${message}`);
  }
  const starting = (given, effect) => ({
    on: { GO: { target: 'done', effect, starts: { flow: 'other', given } } },
  });

  test('hand-over looks at the values after effects', () => {
    expect(linksOf(starting({ tier: "'day'", paid: 'paid' }, ['pay']))).toEqual([]);
    expect(linksOf(starting({ paid: 'paid' }))).toEqual([
      expect.stringMatching(/^hand-over.*as false.*starts it as true/),
    ]);
    expect(linksOf(starting({ tier: "'week'" }))).toEqual([
      expect.stringMatching(/^hand-over.*only "day", "year"/),
    ]);
    expect(linksOf(starting({ teir: 1 }))).toEqual([
      expect.stringMatching(/^hand-over.*Did you mean "tier"/),
    ]);
  });

  test('flow-unknown spares a flow that exists but did not load', () => {
    const invoking = (flow) => ({ invoke: { flow }, on: { DONE: 'done' } });
    expect(linksOf(invoking('othr'))).toEqual([expect.stringMatching(/^flow-unknown.*Did you mean "other"/)]);
    expect(linksOf(invoking('other'))).toEqual([]);
    expect(linksOf(invoking('othr'), () => true)).toEqual([]);
  });
});
