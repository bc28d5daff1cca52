// flowbook does not drive the app, so it holds a binding only to the outline that the format publishes.
import { z } from 'zod';
import { graphId, header, text, texts } from './common.ts';

const anything = (description: string): z.ZodOptional<z.ZodUnknown> =>
  z.unknown().describe(description).optional();
const mapOf = <Value extends z.ZodType>(
  value: Value,
  description: string,
): z.ZodOptional<z.ZodRecord<z.ZodString, Value>> =>
  z.record(z.string(), value).describe(description).optional();

const settings = z.record(z.string(), z.unknown()).nullable();
const actions = z.array(z.unknown()).nullable();
const common = header('binding');
const FOR_RUNNER = 'A setting of the runner.';
const FOR_NAV = 'Part of a nav binding.';

export const bindingSchema = z.strictObject({
  ...common,
  schema: common.schema.optional(),
  id: graphId.optional(),
  flow: graphId.describe('The flow that this drives.').optional(),
  nav: graphId.describe('The nav that this drives.').optional(),
  extends: text('A binding to build on, from this folder. Maps merge by key.').optional(),
  apps: mapOf(z.string(), 'Base addresses, by name.'),
  browser: anything('The window and locale.'),
  data: anything('JSON or dotenv files to take values from.'),
  signIn: anything('How to sign in.'),
  accounts: anything('Test users.'),
  scenarios: mapOf(settings, 'Starting points, by name. A need can cite one as evidence.'),
  events: mapOf(actions, 'How to cause each event.'),
  states: mapOf(settings, 'How to recognise each state.'),
  nodes: mapOf(settings, 'How to find each node.'),
  effects: mapOf(actions, 'How to verify each effect or action off screen.'),
  mask: texts('The sensitivities to blur in recordings.').optional(),
  root: anything(FOR_RUNNER),
  samples: anything(FOR_RUNNER),
  settle: anything(FOR_RUNNER),
  parallel: anything(FOR_RUNNER),
  session: anything(FOR_RUNNER),
  snapshot: anything(FOR_RUNNER),
  pageErrors: anything(FOR_RUNNER),
  setup: anything(FOR_NAV),
  personas: anything(FOR_NAV),
  frames: anything(FOR_NAV),
  pages: anything(FOR_NAV),
  entries: anything(FOR_NAV),
});
