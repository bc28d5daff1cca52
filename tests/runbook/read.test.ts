import { describe, expect, it } from 'vitest';
import { eventsOf } from '../../src/flow/machine.ts';
import { startAt, stateOf, step } from '../../src/flow/step.ts';
import { runbookDiagram } from '../../src/runbook/diagram.ts';
import { runbookFacts } from '../../src/runbook/model.ts';
import { translator } from '../../src/words/index.ts';
import { action, FAILOVER, readFile, readSteps } from './fixtures.ts';

describe('a sound runbook', async () => {
  const { runbook, findings } = await readFile('failover.yaml', FAILOVER);
  const { flow } = runbook;

  it('loads clean, under the name of its file', () => {
    expect(findings).toEqual([]);
    expect(runbook).toMatchObject({ id: 'failover', title: 'Fail over the orders database' });
    expect(runbookFacts(runbook)).toEqual({ steps: 8, states: 11, transitions: 13 });
    expect(structuredClone(runbook).steps).toEqual(runbook.steps);
  });

  it('tells the happy path as its story', () => {
    expect(eventsOf(runbook.analysis.story.path)).toEqual([
      'DONE',
      'ANSWER_UNDER_A_MINUTE',
      'DONE',
      'DONE',
      'DONE',
      'DONE',
    ]);
  });

  it('retries exactly as often as allowed, then takes the failure route', () => {
    let at = { ...startAt(flow), state: 'verify' };
    const visited = ['FAIL', 'DONE', 'FAIL', 'DONE', 'FAIL'].map(
      (event) => (at = step(flow, at, event).to).state,
    );
    expect(visited).toEqual(['settle', 'verify', 'settle', 'verify', 'page_dba']);
  });

  it('gives the player each command, expectation and risk', () => {
    expect(stateOf(flow, 'promote').description).toMatch(/Irreversible.*approval.*patronictl failover/s);
    expect(stateOf(flow, 'verify').description).toContain('within two seconds');
  });

  it('draws every route, a rollback dashed', () => {
    const { edges } = runbookDiagram(runbook, translator('en'));
    expect(edges.flatMap(({ transitions }) => transitions)).toHaveLength(13);
    expect(edges.filter(({ dashed }) => dashed)).toMatchObject([{ from: 'repoint', to: 'restore_dns' }]);
  });
});

describe('other ways to write one', () => {
  it('reads front matter, with its own id and its prose', async () => {
    const { runbook, rules } = await readFile(
      'x.md',
      `---\nid: orders\n${FAILOVER}---\n# Heading\n\nStay calm.\n`,
    );
    expect([rules, runbook.id, runbook.prose]).toEqual([[], 'orders', 'Stay calm.']);
  });

  it('shows P0 as prose', async () => {
    const { runbook, rules } = await readFile(
      'x.md',
      '---\nrunbook:\n  profile: P0\n---\n# Reboot\n\nPull the plug.',
    );
    expect(rules).toEqual([]);
    expect(runbook).toMatchObject({ title: 'Reboot', steps: [], prose: 'Pull the plug.' });
  });

  it('takes inputs as a list, and a default as it was typed', async () => {
    const inputs = '[{name: version, default: 1.10}, host, {name: zone, default: }]';
    const { runbook } = await readFile(
      'x.yml',
      `runbook:\n  profile: P1\n  inputs: ${inputs}\n  steps: ${JSON.stringify(action())}`,
    );
    expect(runbook.inputs).toEqual([
      { name: 'version', initial: '1.10' },
      { name: 'host' },
      { name: 'zone' },
    ]);
  });
});

describe('a faulty step', () => {
  it.each([
    { risk: 'destrutive' },
    { risk: null },
    { risk: ['read-only'] },
    { kind: 'wait', duration: '1s', risk: 'high' },
    { kind: 'wait', duration: '1s', risk: undefined, rsik: 'high' },
    { kind: 'wait', duration: '1s', risk: undefined, danger: 'destructive' },
    { kind: 'acton', risk: undefined },
  ])('is never safe with %j', async (overrides) => {
    const { runbook } = await readSteps([action(overrides)]);
    expect(runbook.steps[0].risk).toBe('unknown');
    expect(runbook.steps[0].faults).not.toEqual([]);
    expect(runbook.flow.states[0].title).toContain('Risk unknown');
  });

  it('still asks for approval where that is misspelt', async () => {
    const { runbook } = await readSteps([action({ require_approval: true })]);
    expect(runbook.steps[0].needsApproval).toBe(true);
  });

  it('keeps its place, its command and a key of its own', async () => {
    const { runbook } = await readSteps([{ command: 'ls' }, 'Call someone', null, action(), action()]);
    expect(runbook.steps.map(({ key }) => key)).toEqual(['no-1', 'no-2', 'no-3', 'act', 'no-5']);
    expect(runbook.steps).toMatchObject([{ command: 'ls' }, { title: 'Call someone' }, {}, {}, {}]);
  });

  it('does not fall through to the following step when its next is misspelt', async () => {
    const { runbook } = await readSteps([
      action({ next: undefined, nxt: 'end:success' }),
      action({ id: 'wipe' }),
    ]);
    expect(runbook.steps[0].routes).toEqual([]);
  });
});
