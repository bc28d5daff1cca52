import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { z } from 'zod';
import { didYouMean } from '../findings/suggest.ts';
import { findingsAsText } from '../findings/text.ts';
import { UserError } from '../findings/user-error.ts';
import { conformed, Reader } from '../read/reader.ts';
import { optionsSchema, type UserOptions } from '../read/schemas/options.ts';
import { checkOverrides } from '../words/check-overrides.ts';

const DEFAULTS = {
  graphs: 'graphs',
  out: 'dist',
  base: '/',
  audience: 'team',
  only: [],
  strict: false,
  keepGoing: false,
  cache: true,
  css: [],
  areas: {},
  lang: 'en',
  words: {},
} satisfies UserOptions;

/** Options with their defaults filled in. `base` is URL-encoded, and starts and ends with `/`. */
export type Options = UserOptions & Required<Pick<UserOptions, keyof typeof DEFAULTS>> & { root: string };

/** `given` wins over the flowbook.yaml in `root`. Paths are relative to `root`. */
export function resolveOptions(given: UserOptions, root: string): Options {
  const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const parsed = optionsSchema.safeParse(stated);
  if (!parsed.success) throw new UserError(parsed.error.issues.map(describeIssue).join('\n'));
  const options: Options = { ...DEFAULTS, ...readOptionsFile(root), ...parsed.data, root };
  checkOverrides(options.words);
  const site = options.site === undefined ? undefined : new URL(options.site);
  // A site address that has a path names the base too, as GitHub Pages addresses do.
  const base = options.base === '/' && site ? site.pathname : options.base;
  return {
    ...options,
    graphs: resolve(root, options.graphs),
    out: resolve(root, options.out),
    app: typeof options.app === 'string' ? resolve(root, options.app) : options.app,
    site: site?.origin,
    base: new URL(`/${base}/`.replace(/\/+/g, '/'), 'http://base').pathname,
  };
}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code !== 'unrecognized_keys') return `The option "${issue.path.join('.')}": ${issue.message}.`;
  const known = Object.keys(optionsSchema.shape);
  return issue.keys.map((key) => `There is no option "${key}".${didYouMean(key, known)}`).join('\n');
}

export const OPTIONS_FILES = ['flowbook.yaml', 'flowbook.yml'];

/** Elsewhere an empty key counts as absent. Here that would hide a slip. */
const NOT_EMPTY: Record<string, string> = {
  accent: 'Put the colour in quotes, since # starts a comment.',
  audience: 'Write team or stakeholder.',
  only: 'List the ids to publish, or remove the key to publish all.',
};

function readOptionsFile(root: string): UserOptions {
  const [name, twin] = OPTIONS_FILES.filter((file) => existsSync(resolve(root, file)));
  if (twin) throw new UserError(`Both ${name} and ${twin} are here. Keep one of the two.`);
  if (!name) return {};
  const reader = new Reader({ root, graphs: '.', readable: [realpathSync.native(root)] });
  // A misread option could publish what was meant to stay out, so every misfit stops the run.
  const tree = reader.yamlTree(name);
  for (const key of Object.keys(NOT_EMPTY).filter((each) => tree?.data[each] === null)) {
    reader.report('load', tree!.placeOfKey(tree!.data, key), `"${key}" is empty. ${NOT_EMPTY[key]}`);
  }
  const file = tree && conformed(tree, optionsSchema, reader.report, 'load');
  if (!file || reader.failed) throw new UserError(findingsAsText(reader.findings, (path) => path).trimEnd());
  return file.data;
}
