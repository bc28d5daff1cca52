import { z } from 'zod';
import { anchor, camelName, expression, header, orElse, scalar, text, texts } from './common.ts';

/** The concrete roles of WAI-ARIA 1.2. */
export const ROLES = `alert alertdialog application article banner blockquote button caption cell checkbox code
  columnheader combobox complementary contentinfo definition deletion dialog directory document emphasis feed
  figure form generic grid gridcell group heading img insertion link list listbox listitem log main marquee math
  menu menubar menuitem menuitemcheckbox menuitemradio meter navigation none note option paragraph presentation
  progressbar radio radiogroup region row rowgroup rowheader scrollbar search searchbox separator slider
  spinbutton status strong subscript superscript switch tab table tablist tabpanel term textbox time timer
  toolbar tooltip tree treegrid treeitem`.split(/\s+/);

const CHECKABLE = ['checkbox', 'radio', 'switch', 'option', 'menuitemcheckbox', 'menuitemradio'];
export const NODE_TYPES = ['page', 'text', 'action', 'field', 'list', 'status', 'alert'] as const;
export const INTENTS = ['confirm', 'dismiss', 'secondary'] as const;
export const TONES = ['neutral', 'info', 'success', 'warning', 'danger'] as const;

export const isDialog = ({ type, role }: { type: string; role?: string }): boolean =>
  type === 'page' && (role === 'dialog' || role === 'alertdialog');

const key = text('A key of the catalog.');

const words = z
  .strictObject({
    key: key.optional(),
    literal: text('Shown as written, in every locale.').optional(),
    oneOf: texts('Keys. A ListItem draws one item for each; anything else draws the first.').min(1).optional(),
    labelledBy: text('The node whose text is the name.').optional(),
    params: z
      .record(z.string(), z.string())
      .describe('Where each placeholder comes from. Only "row.<field>" is read; the rest come from samples.')
      .optional(),
  })
  .refine(
    (given) => [given.key, given.literal, given.oneOf, given.labelledBy].filter((form) => form !== undefined).length === 1,
    'Give exactly one of key, literal, oneOf and labelledBy',
  )
  .refine((given) => !given.params || given.key || given.oneOf, '"params" goes only with key or oneOf');

const node = z
  .strictObject({
    type: orElse(z.enum(NODE_TYPES), 'text'),
    component: text(
      'Page, Heading, Text, Button, LinkButton, TextField, Checkbox, Radio, Select, List, ListItem, Status or Alert.',
    ).optional(),
    role: z.enum(ROLES).describe('A WAI-ARIA role.').optional(),
    native: z
      .enum(['date', 'time', 'datetime-local', 'month', 'week', 'file', 'color', 'summary'])
      .describe('An HTML control that has no ARIA role.')
      .optional(),
    intent: z.enum(INTENTS).describe("A button's emphasis.").optional(),
    text: words.describe("What is seen; a form control's label.").optional(),
    name: words.describe('The accessible name.').optional(),
    value: words.describe('What a field holds.').optional(),
    checked: z.union([z.boolean(), expression]).optional(),
    in: texts('The states that show this node.').optional(),
    unless: texts('States to take out of "in".').optional(),
    when: expression.describe('A further condition for showing.').optional(),
    disabledIn: texts('The states in which it is disabled.').optional(),
    disabledWhen: expression.describe('It is disabled wherever this holds.').optional(),
    emits: z
      .string()
      .regex(/^[A-Z][A-Z0-9_]*$/, 'Write it in UPPER_SNAKE_CASE')
      .describe('The event that a press sends.')
      .optional(),
    duringStep: z.boolean().describe('A press during a running step waits for its outcome.').optional(),
    repeat: text('Draws the node once for each row of this sample.').optional(),
    tone: z
      .union([z.enum(TONES), z.partialRecord(z.enum(TONES), expression)])
      .describe('A tone, or tones with conditions of which the first that holds wins.')
      .optional(),
    holds: z
      .string()
      .regex(/^[^.\s]+\.\S+$/, 'Write it as Entity.field')
      .describe('The domain field that is shown or entered.')
      .optional(),
    initialFocus: text('The node that takes the focus when this page appears.').optional(),
    frame: z.literal('never').describe('This page may not be put in an iframe.').optional(),
    script: z
      .enum(['optional', 'actions'])
      .describe('Without JavaScript: "optional" fully works, "actions" is read-only.')
      .optional(),
    route: z.string().regex(/^\//, 'A route starts with "/"').describe("This page's path.").optional(),
    source: anchor.optional(),
  })
  .superRefine((given, context) => {
    const check = (isFaulty: unknown, message: string): void => {
      if (isFaulty) context.addIssue({ code: 'custom', message });
    };
    const { type, role, native, value } = given;
    check(native && role, 'Give "native" or "role", not both');
    check(native && type !== 'field' && type !== 'action', '"native" is for fields and actions');
    check(value && type !== 'field', '"value" is for fields');
    check(value?.labelledBy, '"value" cannot be given by labelledBy');
    check(
      given.checked !== undefined && !CHECKABLE.includes(role ?? ''),
      `"checked" needs one of the roles ${CHECKABLE.join(', ')}`,
    );
    check(given.duringStep && !given.emits, '"duringStep" needs "emits"');
    for (const name of ['initialFocus', 'frame', 'script', 'route'] as const) {
      check(given[name] && type !== 'page', `"${name}" is for pages`);
    }
    check(given.route && isDialog(given), 'A dialog has no "route"');
  });

const pair = (description: string): z.ZodArray<z.ZodString> => texts(description).length(2);
const row = z.record(z.string(), scalar.nullable());

export const uiSchema = z.strictObject({
  ...header('ui'),
  flow: text('The id of the flow beside this file.').optional(),
  source: anchor.optional(),
  catalog: text("The JSON file of the default locale's messages, relative to this file."),
  locales: texts('BCP 47 tags. Each needs <tag>.json beside the catalog.').optional(),
  kit: text("The kit's folder or file, relative to this folder.").optional(),
  samples: z
    .record(z.string(), z.union([z.string(), z.array(row).min(1)]))
    .describe('Demo values for placeholders, and rows for "repeat".')
    .optional(),
  task: z.strictObject({ key }).describe("The flow's name for its users.").optional(),
  changes: z
    .strictObject({ key: key.optional(), missing: text('Why there is no such notice.').optional() })
    .refine((given) => Object.keys(given).length === 1, 'Give exactly one of key and missing')
    .describe('Tells users what this flow changes.')
    .optional(),
  focus: z.record(z.string(), z.string()).describe('For a state, the node that takes the focus.').optional(),
  nodes: z
    .record(
      camelName.refine((id) => id !== 'opener', 'That name is reserved'),
      node,
    )
    .describe('Everything on the screens, in the order it is drawn.'),
  edges: z
    .array(
      z
        .strictObject({
          labelledBy: pair('A node and its label.').optional(),
          triggers: pair('A node and the state it leads to.').optional(),
          returnsFocus: z
            .array(z.union([z.string(), z.array(z.string()).min(2)]))
            .length(2)
            .describe('A dialog, and where the focus goes when it closes: a node, several, or "opener".')
            .optional(),
        })
        .refine((edge) => Object.keys(edge).length === 1, 'Give exactly one of labelledBy, triggers and returnsFocus'),
    )
    .optional(),
  rules: z.array(z.strictObject({ id: z.string(), rule: text('In plain words.') })).optional(),
});

export type UiData = z.input<typeof uiSchema>;
export type NodeData = z.input<typeof node>;
export type WordsData = z.input<typeof words>;
