import { z } from 'zod';
import { FORMAT, graphId, scalar, text } from './common.ts';

const names = (description: string): z.ZodArray<z.ZodString> => z.array(z.string()).describe(description);
const oneOrMore = (description: string): z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]> =>
  z.union([z.string(), names(description)]).describe(description);
const values = (description: string): z.ZodRecord<z.ZodString, typeof scalar> =>
  z.record(z.string(), scalar).describe(description);

const cut = z.looseObject({
  state: text('The state to jump to.'),
  given: values('What must be so there.').optional(),
});

const step = z.looseObject({
  intro: z.boolean().describe('The opening card.').optional(),
  chapter: text('Starts a chapter with this name.').optional(),
  say: text('The narration. {word} is a sample, or else the text of the node with that id.').optional(),
  show: text('The state that the tour must be in. It does not move there.').optional(),
  cut: z.union([z.string(), cut]).describe('Jumps to a state by the shortest way.').optional(),
  end: z
    .union([z.string(), z.literal(true)])
    .describe('The state that the tour must have ended in, or true for any exit.')
    .optional(),
  card: z
    .looseObject({ title: text('The heading.').optional(), body: text('The text.').optional() })
    .describe('A slide of text, shown in place of the screen.')
    .optional(),
  reveal: oneOrMore('The nodes with a "when" to draw in this step.').optional(),
  focus: oneOrMore('The nodes to highlight.').optional(),
  press: text('The node whose event is sent.').optional(),
  row: z.int().min(1).describe('The sample row that is pressed, counted from 1.').optional(),
  after: oneOrMore('Events sent after the press.').optional(),
  // oxlint-disable-next-line unicorn/no-thenable -- the format names this key
  then: values('Chooses among the outcomes of a havoc, and must hold after the step.').optional(),
});

/** Unknown keys pass: the format has more of them, for filming a tour. */
export const tutorialSchema = z.looseObject({
  schema: z.literal(FORMAT).optional(),
  kind: z.literal('tutorial').optional(),
  id: graphId.optional(),
  flow: text('The id of the flow in this folder.'),
  title: text('The heading of the opening card.').optional(),
  audience: text('Who the tour is for.').optional(),
  appName: text("The product's name.").optional(),
  locale: text('The language of the narration, which also picks the catalog.').optional(),
  stage: z.enum(['screen', 'diagram']).describe('Whether the tour shows screens or states.').optional(),
  scenario: values('The starting value of every variable whose initial is "any".').optional(),
  samples: z.record(z.string(), z.unknown()).describe('More values for {word}.').optional(),
  steps: z.array(step).optional(),
});

export type TutorialData = z.input<typeof tutorialSchema>;
export type StepData = z.input<typeof step>;
