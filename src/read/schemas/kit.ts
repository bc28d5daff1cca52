import { z } from 'zod';
import { FORMAT, text, texts } from './common.ts';
import { INTENTS, NODE_TYPES, ROLES, TONES } from './ui.ts';

const paths = (description: string): z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]> =>
  z.union([z.string(), texts('Paths, relative to the kit.')]).describe(description);

const tones = z
  .partialRecord(z.enum([...TONES, 'default']), z.string())
  .describe('What {tone} is filled with.');

const WEIGHT = '(?:[1-9]\\d{0,2}|1000)';
const RANGE = '[Uu]\\+[0-9A-Fa-f?]{1,6}(?:-[0-9A-Fa-f]{1,6})?';

const font = z.strictObject({
  family: z
    .string()
    // oxlint-disable-next-line no-control-regex -- these are among the characters refused
    .regex(/^[^"'\\<>;{}\u0000-\u001f\u007f]+$/, 'Leave out quotes, control characters and \\ < > ; { }'),
  file: z.string().regex(/\.(woff2?|ttf|otf)$/, 'Name a .woff2, .woff, .ttf or .otf file in the kit'),
  weight: z
    .union([
      z.number().min(1).max(1000),
      z
        .string()
        .regex(
          new RegExp(`^(?:normal|bold|${WEIGHT}(?: ${WEIGHT})?)$`),
          'Give 1 to 1000, two such numbers, "normal" or "bold"',
        ),
    ])
    .optional(),
  style: z.enum(['normal', 'italic', 'oblique']).optional(),
  unicodeRange: z
    .string()
    .regex(new RegExp(`^${RANGE}(?:, *${RANGE})*$`), 'Write it like U+0000-00FF, U+0131')
    .optional(),
});

const component = z.strictObject({
  template: text('HTML with slots such as {text} and sections such as {?disabled}…{/disabled}.'),
  roles: z
    .partialRecord(z.enum([...new Set([...ROLES, ...NODE_TYPES])]), z.string())
    .describe("Templates chosen by the node's role, or if it has none by its type.")
    .optional(),
  intents: z
    .partialRecord(z.enum([...INTENTS, 'default']), z.string())
    .describe('What {intent} is filled with.')
    .optional(),
  tones: tones.optional(),
  css: text("Added after the kit's stylesheets.").optional(),
});

export const kitSchema = z.strictObject({
  schema: z.literal(FORMAT),
  kind: z.literal('kit'),
  id: z.string().regex(/^[a-z0-9][a-z0-9-]*$/, 'Use lower-case letters, digits and "-"'),
  title: z.string().optional(),
  source: z.unknown().optional(),
  tokens: paths('Design tokens, as W3C JSON.').optional(),
  dark: paths('The tokens that differ in the dark theme.').optional(),
  css: paths('Stylesheets. "&" is the screen.').optional(),
  stage: z
    .strictObject({ zoom: z.number().min(0.5).max(4).describe('The largest magnification in videos.').optional() })
    .optional(),
  tones: tones.optional(),
  fonts: z.array(font).optional(),
  components: z
    .record(
      z.string().refine((name) => name !== 'Page', 'A Page is the screen itself: style it with "&" in the CSS'),
      component,
    )
    .refine((components) => Object.keys(components).length > 0, 'Give at least one component'),
});

export type KitData = z.input<typeof kitSchema>;
export type ComponentData = z.input<typeof component>;
