import { z } from 'zod';
import { anchor, camelName, expression, header, orElse, scalar, text, texts } from './common.ts';

const stateName = z
  .string()
  .regex(
    /^[a-z][A-Za-z0-9]*$|^[a-z][a-z0-9_]*(\.[a-z0-9_]+)?$/,
    'Write it in camelCase or, for an exit, in snake_case with at most one dot',
  );
const eventName = z
  .string()
  .regex(/^([A-Z][A-Z0-9_]*|FAIL\.[a-z][A-Za-z0-9]*)$/, 'Write it in UPPER_SNAKE_CASE, or as FAIL.<class>');

const transition = z.strictObject({
  target: text('The state this leads to.'),
  guard: expression.optional(),
  effect: texts('Named effects, run in this order.').optional(),
  say: text('This transition in plain words.').optional(),
  starts: z
    .strictObject({
      flow: text('The id of the flow to start.'),
      given: z.record(z.string(), scalar).describe("Expressions for that flow's variables.").optional(),
    })
    .describe('Starts another flow without waiting for it.')
    .optional(),
  source: anchor.optional(),
});
const alternative = z.union([z.string(), transition]);

const state = z.strictObject({
  title: text('This state in plain words.').optional(),
  description: z.string().optional(),
  by: z.enum(['human', 'ai', 'agent', 'ci']).describe('Who does this step.').optional(),
  goal: z.boolean().describe('Marks the home state of a flow that never ends.').optional(),
  includes: texts('What else this step covers.').optional(),
  invoke: z
    .strictObject({
      action: text("An action of the flow's domain.").optional(),
      flow: text('The id of a flow to wait for.').optional(),
      external: text('Something outside the graphs.').optional(),
    })
    .refine((invoke) => Object.keys(invoke).length === 1, 'Give exactly one of action, flow and external')
    .optional(),
  on: z
    .record(eventName, z.union([z.string(), transition, z.array(alternative)]))
    .describe('For each event, a transition or a list of which the first whose guard holds is taken.')
    .optional(),
  always: z.array(alternative).min(1).describe('Taken at once: the first whose guard holds.').optional(),
  type: z.literal('final').describe('Makes this state an exit.').optional(),
  redirect: z.enum(['success', 'error', 'never']).describe('How this exit ends the flow.').optional(),
  code: text('The error code of this exit. Join several with "|".').optional(),
  carries: texts('What this exit hands back.').optional(),
  leavesPage: z.boolean().describe('The person walked away.').optional(),
  response: z.record(z.string(), z.unknown()).describe('The reply of a step with no screen.').optional(),
  source: anchor.optional(),
});

const events = texts('Every event in order, DONE and FAIL.* included.');

export const flowSchema = z.strictObject({
  ...header('flow'),
  source: anchor.optional(),
  domain: text('The id of the domain that holds the invoked actions.').optional(),
  ui: text('The id of the ui.yaml beside this file.').optional(),
  scope: z
    .strictObject({
      shows: text('What this flow covers.').optional(),
      world: z.enum(['open', 'closed']).describe('Whether the product may do more than is drawn.').optional(),
      outOfView: texts('What is left out on purpose.').optional(),
    })
    .optional(),
  decisions: z
    .record(
      z.string(),
      z.strictObject({
        question: z.string(),
        recommend: orElse(z.string(), ''),
        affects: orElse(texts('The states that the answer would change.'), []),
      }),
    )
    .describe('Design questions that are still open.')
    .optional(),
  context: z
    .record(
      camelName,
      z.strictObject({
        values: z
          .array(scalar)
          .min(1)
          .refine((values) => new Set(values).size === values.length, 'List each value once'),
        initial: orElse(scalar.describe('A value, or "any" to start from each.'), 'any'),
        say: z.record(z.string(), z.string()).describe('Each value in plain words.').optional(),
      }),
    )
    .describe('The variables, each with its few values.')
    .optional(),
  guards: z.record(camelName, expression).describe('Named conditions.').optional(),
  effects: z
    .record(
      camelName,
      z.strictObject({
        set: z.record(z.string(), scalar).describe('Constants to assign.').optional(),
        havoc: texts('Variables that may take any of their values.').optional(),
      }),
    )
    .optional(),
  failures: z
    .record(
      z.string(),
      z.object({ from: orElse(text('The action that refuses.'), '') }).catchall(z.array(z.string())),
    )
    .describe('For an invoking state, the refusal codes behind each FAIL.<class>.')
    .optional(),
  main: z
    .union([events, z.strictObject({ given: z.record(z.string(), scalar).optional(), events })])
    .describe('The story to tell first.')
    .optional(),
  initial: text('The state the flow starts in.'),
  states: z.record(stateName, state.nullable()),
  assertions: z
    .array(
      z.strictObject({
        id: z.string(),
        never: expression.describe('Must be false in every reachable situation.'),
        say: text('The guarantee in plain words.').optional(),
        source: anchor.optional(),
      }),
    )
    .optional(),
});

export type FlowData = z.input<typeof flowSchema>;
export type StateData = z.input<typeof state>;
export type TransitionData = z.input<typeof transition>;
