import { z } from 'zod';
import { graphId, text } from './common.ts';

const STEP_KINDS = ['check', 'action', 'decision', 'wait', 'escalate'] as const;
export const RISKS = ['read-only', 'reversible-write', 'destructive', 'irreversible'] as const;
export const HARMFUL_RISKS: readonly string[] = ['destructive', 'irreversible'];

/** What a step of each kind needs beyond id, kind and title: all the keys of one of its lists. */
export const KEYS_OF_KIND = {
  check: [['expect', 'on_fail']],
  action: [['risk']],
  decision: [['question', 'branches']],
  wait: [['duration'], ['until', 'timeout']],
  escalate: [['to']],
} as const;

const ID = '[a-z][a-z0-9_]{0,31}';
const TARGET = `(${ID}|end:(success|failed|aborted))`;
const ENDS = '"end:success", "end:failed" or "end:aborted"';
const whole = (pattern: string): RegExp => new RegExp(`^${pattern}$`);

export const STEP_ID = whole(ID);
export const OTHER_RUNBOOK = /^rb_[0-9A-HJKMNP-TV-Z]{26}$/;

const stepId = z.string().regex(STEP_ID, 'A step id is up to 32 of a-z, 0-9 and "_", and starts with a letter');
const time = z.string().regex(/^[0-9]+[smh]$/, 'Write digits and then s, m or h, such as "90s"');
const tool = z
  .string()
  .regex(
    /^(mcp:[a-z0-9][a-z0-9-]*|cli:[a-z0-9][a-z0-9._-]*|iam:[a-z0-9-]+:[A-Za-z0-9*]+)$/,
    'Write "cli:name", "mcp:name" or "iam:service:Action"',
  );
const atLeast = (length: number, description: string): z.ZodString =>
  text(description).min(length, `Write at least ${length} characters`);
const between = (least: number, most: number): z.ZodNumber => {
  const message = `It must be a whole number from ${least} to ${most}`;
  return z.number().int(message).min(least, message).max(most, message);
};

const assertion = z
  .strictObject({
    exit_code: between(0, 255).optional(),
    stdout_matches: text('A regular expression that the output matches.').optional(),
    stdout_not_matches: text('What the output must not match.').optional(),
    stderr_empty: z.boolean().optional(),
    json_path: z
      .strictObject({ path: z.string(), equals: z.unknown().refine((value) => value !== undefined) })
      .optional(),
  })
  .refine((conditions) => Object.keys(conditions).length > 0, 'Give at least one condition')
  .meta({ minProperties: 1, description: 'The good result, for machines. All that is listed must hold.' });

const having = (keys: readonly string[]): object => ({ required: keys });
const where = (properties: Record<string, object>): object => ({ properties, required: Object.keys(properties) });
// oxlint-disable-next-line unicorn/no-thenable -- `then` is JSON Schema's keyword
const implies = (condition: object, anyOf: object[]): object => ({ if: condition, then: { anyOf } });

/** For editors. The reader tests the same itself, to word each fault. */
const conditions = [
  ...STEP_KINDS.map((kind) => implies(where({ kind: { const: kind } }), KEYS_OF_KIND[kind].map(having))),
  implies(where({ kind: { const: 'action' }, risk: { enum: HARMFUL_RISKS } }), [
    where({ requires_approval: { const: true } }),
    having(['rollback_ref']),
  ]),
];

export const stepSchema = z
  .strictObject({
    id: stepId.describe('Unique in this runbook.'),
    kind: z.enum(STEP_KINDS),
    title: atLeast(3, 'What to do, worded as a command.').max(48, 'Write at most 48 characters'),
    tool: tool.describe('One of the capabilities.').optional(),
    command: text('Shown to be copied, never run. It may hold {{inputs.NAME}}.').optional(),
    expect: atLeast(3, 'The good result, for people.').optional(),
    assert: assertion.optional(),
    next: text('Where to go on success. Without it, the following step.')
      .regex(whole(TARGET), `Write a step id, ${ENDS}`)
      .optional(),
    on_fail: text('Where to go on failure.')
      .regex(whole(`(escalate:)?${TARGET}`), `Write a step id, ${ENDS}, with "escalate:" before it or without`)
      .optional(),
    question: atLeast(3, 'What a decision asks.').optional(),
    branches: z
      .record(z.string(), stepId)
      .refine((branches) => Object.keys(branches).length >= 2, 'Give at least two branches')
      .meta({ minProperties: 2, description: 'The step that each answer leads to. Name one `default`.' })
      .optional(),
    risk: z.enum(RISKS).describe('A destructive or irreversible action needs approval or a rollback.').optional(),
    requires_approval: z.boolean().describe('Someone signs off before the step.').optional(),
    rollback_ref: text('The step, or the other runbook, that undoes this one.')
      .regex(new RegExp(`${STEP_ID.source}|${OTHER_RUNBOOK.source}`), 'Write a step id, or "rb_" and a ULID')
      .optional(),
    duration: time.describe('How long to wait.').optional(),
    until: atLeast(3, 'What to wait for.').optional(),
    timeout: time.describe('How long to wait for `until`.').optional(),
    retry: z
      .strictObject({ max: between(1, 20), target: stepId.optional() })
      .describe('On failure, go to `target`, or repeat this step, up to `max` times.')
      .optional(),
    to: atLeast(2, 'Who takes over.').optional(),
    'x-layout': z.strictObject({ x: z.number(), y: z.number() }).describe('Ignored: layout is automatic.').optional(),
  })
  .meta({ allOf: conditions });

const input = z.looseObject({
  description: text('What to fill in.').optional(),
  default: z.unknown().describe('Filled in until the reader changes it.').optional(),
});

const about = {
  id: graphId.describe("Part of the URL. Without it, the file's name.").optional(),
  title: text('The heading, in plain words.').optional(),
  summary: text('When to use this runbook.').optional(),
  description: text('Read as `summary` where there is none.').optional(),
};

/** Outside steps any other key is allowed, since the format leaves its metadata open. */
export const runbookSchema = z.looseObject({
  ...about,
  runbook: z.looseObject({
    ...about,
    profile: z.enum(['P1', 'P2']),
    capabilities: z.array(tool).describe('Every tool that the steps use.').optional(),
    inputs: z
      .union([
        z.record(z.string(), z.union([input, z.string(), z.number(), z.boolean(), z.null()])),
        z.array(z.union([input.extend({ name: z.string() }), z.string()])),
      ])
      .describe('What the reader fills in once, for all commands.')
      .optional(),
    steps: z.array(stepSchema).min(1, 'Give at least one step'),
  }),
});

/** Profile P0 is prose alone. */
export const proseRunbookSchema = runbookSchema.extend({
  runbook: runbookSchema.shape.runbook.omit({ steps: true }).extend({ profile: z.literal('P0') }),
});

export type RunbookData = z.input<typeof runbookSchema>;
export type StepData = z.input<typeof stepSchema>;
