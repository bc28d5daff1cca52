import { z } from 'zod';
import { anchor, expression, FORMAT, header, orElse, scalar, text, texts } from './common.ts';

const label = text('A key of the catalog, or else the words themselves.');
const factValue = scalar.nullable();

const frame = z.strictObject({
  title: orElse(text('The shell that these pages share, in plain words.'), ''),
  menu: text("The name of the frame's menu, if it has one.").optional(),
  shows: z
    .strictObject({ fact: z.string() })
    .describe('Its pages borrow the menu of the frame that this fact names.')
    .optional(),
  source: anchor.optional(),
});

const fact = z
  .strictObject({
    values: z.array(factValue).describe('A persona has one of these. Without it, any value.').optional(),
    of: texts("A persona has any number of these. Test it with 'x' in name.").optional(),
    say: text('This fact in plain words.').optional(),
  })
  .refine(({ values, of }) => !values || !of, 'Give "values" or "of", not both');

const persona = z.strictObject({
  title: orElse(z.string(), ''),
  say: orElse(text('Who this is, in a sentence.'), ''),
  facts: orElse(
    z
      .record(z.string(), z.union([factValue, z.array(z.string())]))
      .describe('A value for every fact. For a list, the name of a set will do.'),
    {},
  ),
});

// No key is required here, since a page may only add to one of the base file.
const page = z.strictObject({
  route: text('Required. {x} or :x is one segment, {...x} any number of them.').optional(),
  kind: z
    .enum(['screen', 'placeholder', 'missing', 'redirect', 'external'])
    .describe('Required. placeholder: a stub. missing: a 404.')
    .optional(),
  frame: text('Required. The frame that this page is shown in.').optional(),
  title: label.optional(),
  opensFor: expression.describe('Who may open it. Everyone else is refused.').optional(),
  refusal: text('What someone who is refused meets.').optional(),
  byAddress: z.boolean().describe('People arrive here by its URL.').optional(),
  pageCodes: text("A generator's note.").optional(),
  evidence: text("A generator's note.").optional(),
  source: anchor.optional(),
});

const how = z
  .enum(['auto', 'menu', 'picker', 'user', 'link', 'button'])
  .describe('auto: a redirect. picker: a scope switcher. user: the account menu.');

const entryTraits = {
  label: label.optional(),
  when: expression.describe('Who is offered it.').optional(),
  clicks: z.int().min(0).describe('Its cost: 0 for auto and 1 for the rest, unless given.').optional(),
  data: z.boolean().describe('It is there only once a record exists.').optional(),
  back: z.boolean().describe("A return link, whose label need not match its target's title.").optional(),
};

const entry = z.strictObject({
  id: z.string().optional(),
  from: z.union([z.string(), z.array(z.string())]).describe('A page, frame:<name>, or a list of them.'),
  to: text('The page it leads to.'),
  how,
  ...entryTraits,
  source: anchor.optional(),
});

const goal = z.strictObject({
  id: z.string(),
  say: orElse(text('What the person wants to do.'), ''),
  page: text('Where they do it.'),
  for: texts('The personas who must get there.'),
  within: z.number().min(0).describe('The most clicks it may take.'),
});

const textOrTexts = z.union([z.string(), z.array(z.string())]);

/** The keys that a base file contributes. */
const extendable = {
  source: z
    .record(z.string(), textOrTexts)
    .describe('Where this was read from: repo, commit, app, menu, locales. Not an anchor.')
    .optional(),
  guards: z.record(z.string(), expression).describe('Named conditions over the facts.').optional(),
  pages: z.record(z.string(), page).describe('Every visit begins at the page named start.').optional(),
  entries: z.array(entry).describe('The ways from one page to another.').optional(),
};

export const navSchema = z.strictObject({
  ...header('nav'),
  locale: text("The catalog's language, as a BCP 47 tag."),
  catalog: text('The path of a JSON file of labels, from this file.'),
  extends: text('The path of a generated nav-extracted file to build on.').optional(),
  extract: z
    .strictObject({
      adapter: z.string().optional(),
      names: z.record(z.string(), z.string()).optional(),
      titles: z.record(z.string(), z.string()).optional(),
      locales: textOrTexts.optional(),
      entries: z
        .record(
          z.string(),
          z.strictObject({
            ...entryTraits,
            how: how.optional(),
            skip: z.union([z.boolean(), z.string()]).optional(),
          }),
        )
        .optional(),
    })
    .describe('Settings for the generator of the base file. flowbook does not apply them.')
    .optional(),
  frames: z.record(z.string(), frame).describe('The shells that pages share.'),
  facts: z.record(z.string(), fact.nullable()).describe('What sets personas apart.').optional(),
  sets: z.record(z.string(), z.array(z.string())).describe("Named lists for personas' facts.").optional(),
  personas: z.record(z.string(), persona).describe('The map is walked once for each.'),
  ...extendable,
  goals: z.array(goal).describe('Click budgets.').optional(),
  notModeled: texts('What the map knowingly leaves out.').optional(),
});

/** Loose, because a generator may write more than the keys that are read. */
export const navExtractedSchema = z.looseObject({
  schema: z.literal(FORMAT),
  kind: z.literal('nav-extracted'),
  ...extendable,
});

export type NavData = z.input<typeof navSchema>;
export type PageData = z.input<typeof page>;
export type EntryData = z.input<typeof entry>;
export type FactData = z.input<typeof fact>;
