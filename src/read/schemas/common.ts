// Schemas only describe: no defaults, transforms or coercion, since `conform` hands back the parsed data
// itself, which is what carries the places.
import { z } from 'zod';

export const FORMAT = 'delurio-graph/0';
export const ID_PATTERN = /^[A-Za-z0-9][A-Za-z0-9._-]*$/;

/** What stands in for a required key that is absent or wrong. Without one, the map around it is dropped. */
export const fallbacks = new WeakMap<object, unknown>();

export function orElse<Schema extends z.ZodType>(schema: Schema, fallback: z.input<Schema>): Schema {
  const own = schema.meta({ ...schema.meta() });
  fallbacks.set(own, fallback);
  return own;
}

export const text = (description: string): z.ZodString => z.string().describe(description);
export const texts = (description: string): z.ZodArray<z.ZodString> =>
  z.array(z.string()).describe(description);

export const scalar = z.union([z.string(), z.number(), z.boolean()]);
export const graphId = z
  .string()
  .regex(ID_PATTERN, 'An id holds only ASCII letters, digits, ".", "_" and "-", and starts with a letter or digit');
export const camelName = z.string().regex(/^[a-z][A-Za-z0-9]*$/, 'Write it in camelCase');
export const expression = text('An expression: names, quoted strings, ==, !=, in, not in, and, or, not.');
export const anchor = z
  .string()
  .regex(/^[^\s:]+(:[0-9]+)?$/, 'An anchor is one path, with ":line" or without')
  .describe("The code behind this, as path:line from the root of the app's repository.");
export const status = z
  .enum(['proposed', 'captured', 'approved'])
  .describe('proposed: a design under review. captured: describes running code. approved: signed off.');

interface HeaderShape<Kind extends string> {
  schema: z.ZodLiteral<typeof FORMAT>;
  kind: z.ZodLiteral<Kind>;
  id: z.ZodString;
  title: z.ZodOptional<z.ZodString>;
  summary: z.ZodOptional<z.ZodString>;
  status: z.ZodOptional<typeof status>;
}

/** The keys that most kinds of file open with. */
export function header<Kind extends string>(kind: Kind): HeaderShape<Kind> {
  return {
    schema: z.literal(FORMAT),
    kind: z.literal(kind),
    id: graphId.describe('Unique among graphs of this kind. It is part of the URL.'),
    title: text('The heading, in plain words.').optional(),
    summary: text('What this is about, in a few sentences.').optional(),
    status: status.optional(),
  };
}
