import { z } from 'zod';
import { anchor, header, text } from './common.ts';

export const EVIDENCE_KINDS = ['source', 'test', 'scenario', 'setting', 'state', 'node'] as const;

export const needId = z.string().regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'Write it in kebab-case');

const evidence = z.union([
  z.strictObject({ source: anchor, name: text('A whole word that the file holds.').optional() }),
  z.strictObject({
    test: text("A test file, from the root of the app's repository."),
    name: text("The test's title, or the name of its function.").optional(),
  }),
  z.strictObject({
    scenario: text('A scenario of the binding.'),
    binding: text("A binding, from the app's root. By default, the flow's binding.yaml.").optional(),
  }),
  z.strictObject({
    setting: text('The name of an environment variable.'),
    in: text("The file that sets it, from the root of the app's repository."),
  }),
  z.strictObject({ state: text('A state of the flow.') }),
  z.strictObject({ node: text('A node of ui.yaml.') }),
]);

const need = z.strictObject({
  id: needId.describe('Unique in this file.'),
  need: text('The requirement, in a sentence.'),
  evidence: z.array(evidence).min(1).describe('What shows that it is met, or where it is drawn.').optional(),
  missing: text('Makes this a gap: why it is not built, or its ticket.').optional(),
  note: text('Anything else worth knowing.').optional(),
});

export const needsSchema = z.strictObject({
  ...header('needs'),
  status: z.enum(['proposed', 'approved']).optional(),
  needs: z.array(need).min(1).describe('What must exist for this flow.'),
});

export type EvidenceData = z.input<typeof evidence>;
export type NeedData = z.input<typeof need>;
