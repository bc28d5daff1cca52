import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import { describe, expect, it } from 'vitest';
import { PLAIN_KEYWORDS, APPLICATORS } from '../../src/read/schemas/domain.ts';
import { optionsSchema } from '../../src/read/schemas/options.ts';
import { COMPONENTS } from '../../src/screens/built-in.ts';
import { CSP, flowbook } from '../support/site.ts';
import { blocksOf, codeSpansIn, PAGES, ROOT, tableUnder, textOf, tokensOf } from './markdown.ts';

/** Each command's flags, as its help gives them. */
async function flagsByCommand(path = []) {
  const { stdout } = await flowbook(ROOT, [...path, '--help']);
  const [own, below] = stdout.split('\nCommands:\n');
  if (!below) return [[path.join(' '), own.match(/(?<=^ {2})--[\w-]+/gm) ?? []]];
  const names = below.match(/(?<=^ {2})\w+/gm).filter((name) => name !== 'help');
  return (await Promise.all(names.map((name) => flagsByCommand([...path, name])))).flat();
}

it('the CLI page has every command, and every flag under the commands that take it', async () => {
  const nameIn = (cell) => codeSpansIn(cell)[0].replace(/ [<[].*/, '');
  const flags = tableUnder('docs/cli.md', 'Flags');
  const documented = tableUnder('docs/cli.md', 'The command line').map(([cell]) => {
    const rows = flags.filter(([, commands]) => codeSpansIn(commands).includes(nameIn(cell)));
    return [nameIn(cell), new Set(rows.map(([flag]) => nameIn(flag)))];
  });
  const real = (await flagsByCommand()).map(([command, names]) => [command, new Set(names)]);
  expect(new Map(documented)).toEqual(new Map(real));
});

it('the options page has every option', () => {
  const documented = tableUnder('docs/options.md', 'Options').flatMap(([names]) => codeSpansIn(names));
  expect(documented.toSorted()).toEqual(Object.keys(optionsSchema.shape).toSorted());
});

it('the deployment page gives the policy that the site is tested under', () => {
  expect(blocksOf('docs/deployment.md').map(({ content }) => content.trim())).toContain(CSP);
});

describe('the format page', () => {
  const named = new Set(codeSpansIn(textOf('docs/format.md')).flatMap((code) => code.match(/[\w$-]+/g)));
  /** Maps that are for other tools, whose keys flowbook does not act on. */
  const FOREIGN = new Set(['extract', 'x-layout']);
  const keysOf = (schema) =>
    Object.entries(typeof schema === 'object' ? (schema ?? {}) : {}).flatMap(([keyword, value]) =>
      keyword === 'properties'
        ? Object.entries(value).flatMap(([key, inner]) => (FOREIGN.has(key) ? key : [key, ...keysOf(inner)]))
        : keysOf(value),
    );
  const schemas = readdirSync(join(ROOT, 'schemas')).filter((name) => !/^(binding|flowbook)\./.test(name));

  it.each(schemas)('names every key of %s', (name) => {
    const isStandard = (key) => name === 'domain.json' && (PLAIN_KEYWORDS.has(key) || APPLICATORS.has(key));
    const keys = new Set(keysOf(JSON.parse(textOf(`schemas/${name}`))));
    expect([...keys].filter((key) => !named.has(key) && !isStandard(key))).toEqual([]);
  });

  it('names every component', () => {
    expect(COMPONENTS.filter((name) => !named.has(name))).toEqual([]);
  });
});

describe.each(PAGES)('%s', (page) => {
  function headingsOf(path) {
    const slugger = new GithubSlugger();
    return tokensOf(path)
      .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
      .map(({ content }) => slugger.slug(content));
  }

  it('links only to files and headings that exist', () => {
    const links = tokensOf(page)
      .flatMap(({ children }) => children ?? [])
      .flatMap(
        (token) =>
          token.attrGet('href') ??
          token.attrGet('src') ??
          (token.type === 'text' ? /<img src="([^"]+)"/.exec(token.content)?.[1] : undefined) ??
          [],
      );
    const isBroken = (link) => {
      const [file, fragment] = link.split('#');
      const path = file ? posix.join(posix.dirname(page), file) : page;
      return !existsSync(join(ROOT, path)) || (fragment && !headingsOf(path).includes(fragment));
    };
    expect(links.filter((link) => !URL.canParse(link) && isBroken(link))).toEqual([]);
  });
});

describe('the page for contributors', () => {
  const spans = codeSpansIn(textOf('docs/contributing.md'));

  it('maps every folder of src/', () => {
    const folders = readdirSync(join(ROOT, 'src'), { withFileTypes: true }).filter((entry) =>
      entry.isDirectory(),
    );
    expect(spans).toEqual(expect.arrayContaining(folders.map(({ name }) => `${name}/`)));
  });

  it('names only paths and scripts that exist', () => {
    const paths = spans.filter((code) => /^(src|tests)\//.test(code));
    expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
    const scripts = spans.flatMap((code) => /^npm (?:run )?(\w+)$/.exec(code)?.[1] ?? []);
    expect(Object.keys(JSON.parse(textOf('package.json')).scripts)).toEqual(expect.arrayContaining(scripts));
  });
});
