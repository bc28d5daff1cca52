import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { stepSchema } from '../../src/read/schemas/runbook.ts';
import { action, escalation, readSteps } from './fixtures.ts';

const ULID = 'rb_01HZX3V5K8M2N4P6Q7R9S0T1VW';
const check = { kind: 'check', expect: 'All good', on_fail: 'end:failed' };
const decision = {
  kind: 'decision',
  question: 'Why?',
  branches: { yes: 'help', default: 'help' },
  next: undefined,
};
const fitsJsonSchema = new Ajv2020({ strict: false }).compile(z.toJSONSchema(stepSchema, { io: 'input' }));

/** The rules that fire on a step, where a step "help" is there to be routed to. */
async function rulesOn(overrides) {
  const entry = action({ id: 'entry', next: undefined, on_fail: 'help' });
  const { rules, runbook } = await readSteps([entry, action(overrides), escalation()]);
  expect(runbook.steps).toHaveLength(3);
  return rules;
}

describe('the schema of a step, in the reader and as JSON Schema', () => {
  const lacking = (base, key) => [{ ...base, [key]: undefined }, base];
  const values = (key, bad, good, base = {}) => [
    { ...base, [key]: bad },
    { ...base, [key]: good },
  ];
  it.each([
    ...['id', 'kind', 'title', 'risk'].map((key) => lacking({}, key)),
    [{ colour: 'red' }, {}],
    values('id', 'Act', 'a_1'),
    values('id', 'a'.repeat(33), 'a'.repeat(32)),
    values('kind', 'acton', 'action'),
    values('title', 'Go', 'Run'),
    values('title', 'x'.repeat(49), 'x'.repeat(48)),
    values('title', '🔥'.repeat(49), '🔥'.repeat(48)),
    values('tool', 'ls', 'cli:ls'),
    values('command', ['ls'], 'ls'),
    values('expect', 'ok', 'yes'),
    values('assert', {}, { stderr_empty: true }),
    values('assert', { exit_code: 0, code: 1 }, { exit_code: 0 }),
    values('assert', { exit_code: 256 }, { exit_code: 255 }),
    values('assert', { exit_code: -1 }, { exit_code: 0 }),
    values('assert', { exit_code: 1.5 }, { exit_code: 1 }),
    values('assert', { stdout_matches: {} }, { stdout_matches: '^ok' }),
    values('assert', { stdout_not_matches: {} }, { stdout_not_matches: 'no' }),
    values('assert', { stderr_empty: 'yes' }, { stderr_empty: false }),
    values('assert', { json_path: { path: '$.a' } }, { json_path: { path: '$.a', equals: null } }),
    values('assert', { json_path: { equals: 1 } }, { json_path: { path: '$', equals: [1] } }),
    values(
      'assert',
      { json_path: { path: '$', equals: 1, near: 2 } },
      { json_path: { path: '$', equals: 1 } },
    ),
    values('next', 'end:done', 'end:aborted'),
    values('on_fail', 'page:help', 'escalate:help'),
    values('on_fail', 'escalate:end:done', 'escalate:end:failed'),
    values('risk', 'risky', 'reversible-write'),
    values('requires_approval', 'yes', false),
    values('rollback_ref', ULID.slice(0, -1), ULID),
    values('duration', '1d', '12h'),
    values('until', 'up', 'It is up'),
    values('timeout', '5', '5m'),
    values('retry', {}, { max: 1 }),
    values('retry', { max: 0 }, { max: 1 }),
    values('retry', { max: 21 }, { max: 20 }),
    values('retry', { max: 1.5 }, { max: 2 }),
    values('retry', { max: 1, delay: 2 }, { max: 1 }),
    values('retry', { max: 1, target: 'end:failed' }, { max: 1, target: 'entry' }),
    values('to', 'x', 'qa'),
    values('x-layout', { x: 1 }, { x: 1, y: 2 }),
    values('x-layout', { x: 1, y: 'top' }, { x: 1, y: -0.5 }),
    values('x-layout', { x: 1, y: 2, z: 3 }, { x: 1, y: 2 }),
    lacking(check, 'expect'),
    lacking(check, 'on_fail'),
    lacking(decision, 'question'),
    lacking(decision, 'branches'),
    values('question', 'So', 'So?', decision),
    values('branches', { default: 'help' }, decision.branches, decision),
    values('branches', { yes: 'end:success', default: 'help' }, decision.branches, decision),
    lacking({ kind: 'wait', duration: '5s' }, 'duration'),
    lacking({ kind: 'wait', until: 'It is up', timeout: '5m' }, 'timeout'),
    lacking({ kind: 'wait', until: 'It is up', timeout: '5m' }, 'until'),
    lacking({ kind: 'escalate', to: 'ops', next: undefined }, 'to'),
  ])('refuses %j, accepts %j', async (bad, good) => {
    expect(await rulesOn(bad)).toContain('schema');
    expect(await rulesOn(good)).toEqual([]);
    expect([bad, good].map((each) => fitsJsonSchema(action(each)))).toEqual([false, true]);
  });

  it.each([
    [{ profile: 'P3' }, { profile: 'P2' }],
    [{ profile: undefined }, { owner: 'ops' }],
    [{ capabilities: ['mcp:Git'] }, { capabilities: ['mcp:git-hub'] }],
    [{ capabilities: ['cli:.x'] }, { capabilities: ['cli:x.y_z'] }],
    [{ capabilities: ['iam:s3'] }, { capabilities: ['iam:s3:Get*'] }],
  ])('refuses a runbook with %j, accepts %j', async (bad, good) => {
    expect((await readSteps([action()], bad)).rules).toEqual(['schema']);
    expect((await readSteps([action()], good)).rules).toEqual([]);
  });

  it.each([
    [0, 'at least one step'],
    [2001, 'limit of 2000'],
    [201, 'limit of 200.'],
  ])('does not load %i retrying steps', async (length, message) => {
    const { findings } = await readSteps(Array.from({ length }, () => action({ retry: { max: 1 } })));
    expect(findings).toMatchObject([{ rule: 'load', message: expect.stringContaining(message) }]);
  });
});

describe('the invariants', () => {
  it.each([
    ['unguarded', { risk: 'destructive' }, { risk: 'destructive', requires_approval: true }],
    [
      'unguarded',
      { risk: 'irreversible', requires_approval: false },
      { risk: 'irreversible', rollback_ref: ULID },
    ],
    [
      'unguarded',
      { risk: 'destructive', rollback_ref: 'act' },
      { risk: 'destructive', rollback_ref: 'help' },
    ],
    ['unguarded', { risk: 'destructive' }, { ...check, risk: 'destructive' }],
    ['duplicate-step', { id: 'entry' }, { id: 'entry_2' }],
    ['unknown-step', { next: 'halp' }, { next: 'help' }],
    ['unknown-step', { on_fail: 'escalate:halp' }, { on_fail: 'help' }],
    ['unknown-step', { rollback_ref: 'undo' }, { rollback_ref: ULID }],
    ['unknown-step', { retry: { max: 1, target: 'halp' } }, { retry: { max: 1, target: 'act' } }],
    ['unknown-step', { ...decision, branches: { a: 'halp', default: 'help' } }, decision],
    ['cycle', { on_fail: 'entry' }, { retry: { max: 3, target: 'entry' } }],
    ['cycle', { next: 'act' }, { rollback_ref: 'entry' }],
    ['no-ending', { next: undefined, rollback_ref: 'help' }, { next: undefined }],
    ['capability', { tool: 'cli:rm' }, { tool: 'cli:ls' }],
    ['unknown-input', { command: 'ls {{inputs.hots}}' }, { command: 'ls {{inputs.host}} {{.Id}}' }],
    ['no-default', { ...decision, branches: { yes: 'help', no: 'help' } }, decision],
    ['ignored-key', { ...decision, next: 'help' }, decision],
    ['ignored-key', { kind: 'escalate', to: 'ops' }, { kind: 'escalate', to: 'ops', next: undefined }],
  ])('%s: %j', async (rule, bad, good) => {
    expect(await rulesOn(bad)).toEqual([`runbook-${rule}`]);
    expect(await rulesOn(good)).toEqual([]);
  });

  const other = action({ id: 'other' });
  it.each([
    ['unreachable', [action(), other], [action({ rollback_ref: 'other' }), other]],
    ['no-ending', [action({ next: undefined })], [action()]],
    [
      'escalation',
      [action({ on_fail: 'escalate:other' }), other],
      [action({ on_fail: 'escalate:help' }), escalation()],
    ],
  ])('%s, across steps', async (rule, bad, good) => {
    expect((await readSteps(bad)).rules).toEqual([`runbook-${rule}`]);
    expect((await readSteps(good)).rules).toEqual([]);
  });

  it('makes an unguarded step an error, even when it names a rollback that is not there', async () => {
    const { findings } = await readSteps([action({ risk: 'destructive', rollback_ref: 'undo' })]);
    expect(findings.find(({ rule }) => rule === 'runbook-unguarded').level).toBe('error');
    expect(fitsJsonSchema(action({ risk: 'destructive' }))).toBe(false);
  });

  it.each([
    ['iam:s3:*', true],
    ['iam:s3:Get*ect', true],
    ['iam:s3:Put*', false],
    ['iam:s3:GetObject*t', false],
    ['iam:s:*', false],
  ])('%s grants iam:s3:GetObject: %s', async (capability, isGranted) => {
    const { rules } = await readSteps([action({ tool: 'iam:s3:GetObject' })], { capabilities: [capability] });
    expect(rules).toEqual(isGranted ? [] : ['runbook-capability']);
  });
});
