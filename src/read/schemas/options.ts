import { z } from 'zod';
import { text, texts } from './common.ts';

const webAddress = z.url({ protocol: /^https?$/, error: 'Give a whole address that starts with https://' });

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** One schema for flowbook.yaml, the integration's options and the flags. */
export const optionsSchema = z
  .strictObject({
    graphs: text('The folder of graphs. Default: graphs.'),
    out: text('Where the CLI writes the site. Default: dist.'),
    base: z
      .string()
      .regex(/^(?!(.*\/)?\.\.?(\/|$))[^?#:\\]*$/, 'Give a URL path, such as /docs/flows/')
      .describe('The URL path that the site is served under. Default: /.'),
    site: webAddress.describe("The site's address. It turns on canonical links, the sitemap and link cards."),
    content: text('A folder of Markdown and MDX guides. MDX is code: name only a folder you trust.'),
    public: text('A folder whose files are copied into the site.'),
    app: z
      .union([z.string(), z.literal(false)])
      .describe("The root of the app's code, for anchors. false skips every look-up there."),
    audience: z.enum(['team', 'stakeholder']).describe('stakeholder leaves technical detail out.'),
    only: texts('Publish only the graphs whose ids match one of these globs.'),
    compare: text('A git ref to show changes against.'),
    strict: z.boolean().describe('Fail on any error finding.'),
    keepGoing: z.boolean().describe('Publish the rest when a graph does not load.'),
    cache: z.boolean().describe('Reuse the work of earlier builds. Default: true.'),
    title: text("The product's name."),
    description: text('One sentence for the home page.'),
    logo: z
      .string()
      .regex(/\.(svg|png|jpe?g|webp|avif|gif)$/i, 'Name an image file')
      .describe('An image for the header and the favicon.'),
    accent: z
      .string()
      .regex(/^#([0-9a-f]{3}){1,2}$/i, 'Give a hex colour in quotes, such as "#0a7d55"')
      .describe('The accent colour. Its lightness is adjusted to keep links readable.'),
    css: z.array(z.string().regex(/\.css$/i, 'Name a .css file')).describe('Extra stylesheets.'),
    repository: webAddress.describe("The web address of the app's repository. Default: from the git remote."),
    areas: z.record(z.string(), z.string()).describe('Names for the top folders, in the order to show them.'),
    lang: z
      .string()
      .refine(isLanguageTag, 'Give a language tag, such as en or tr')
      .describe("The language of the site's own words. Default: en."),
    words: z
      .record(z.string(), z.record(z.string(), z.string()))
      .describe("Replacements for the site's own words, by language and then by key."),
  })
  .partial();

export type UserOptions = z.input<typeof optionsSchema>;
