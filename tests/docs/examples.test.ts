import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { resolveOptions } from '../../src/book/options.ts';
import { KINDS } from '../../src/read/graph.ts';
import { bookOf, rulesOf, scratchFolder, writeFiles } from '../support/project.ts';
import { filesUnder } from '../support/site.ts';
import { follow, runLine } from './follow.ts';
import { blocksOf, codeSpansIn, ROOT, tableUnder } from './markdown.ts';

const cinemaFiles = Object.fromEntries(
  blocksOf('docs/format.md').flatMap(({ file, content }) => (file ? [[file, content]] : [])),
);

/** The product of docs/format.md, committed on `main`. */
function cinema() {
  const root = writeFiles(cinemaFiles);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: root,
    });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('commit', '--quiet', '--no-gpg-sign', '--message=Start');
  git('update-ref', 'refs/remotes/origin/main', 'main');
  return root;
}

const read = (root, path) => readFileSync(join(root, path), 'utf8');

const keysIn = (value, isData = () => false) =>
  Object.entries(value ?? {}).flatMap(([key, item]) => [
    ...(Array.isArray(value) ? [] : [key]),
    ...(typeof item === 'object' && !isData(key) ? keysIn(item, isData) : []),
  ]);

it('the first flow goes from an empty folder to a site that serves the embed code', async () => {
  const root = scratchFolder();
  await follow('docs/first-flow.md', root);

  expect(read(root, 'dist/index.html')).toContain('<title>Teams</title>');
  expect(read(root, 'invite.html')).toContain('come and join our team');
  const embed = blocksOf('docs/first-flow.md').find(({ language }) => language === 'html').content;
  const paths = Array.from(embed.matchAll(/src="([^"]+)"/g), ([, url]) => new URL(url).pathname.slice(1));
  expect(paths).toHaveLength(2);
  expect(filesUnder(join(root, 'dist'))).toEqual(expect.arrayContaining(paths));
});

describe('the format', () => {
  it('has an example of every kind, and their only finding is the gap that they show', async () => {
    const book = await bookOf(cinemaFiles);
    expect(rulesOf(book)).toEqual(['need-gap']);
    expect(book.graphs.map(({ kind }) => kind).toSorted()).toEqual(KINDS.toSorted());
    expect(book.graphs.find(({ kind }) => kind === 'flow').tour).toBeDefined();
    expect(book.kits.size).toBe(1);
  });

  it('points editors at schemas that exist', () => {
    const schemas = Object.keys(JSON.parse(cinemaFiles['.vscode/settings.json'])['yaml.schemas']);
    expect(schemas.filter((path) => !existsSync(path.replace('./node_modules/flowbook/', ROOT)))).toEqual([]);
  });
});

it('the exports of the CLI page are written', async () => {
  const root = cinema();
  await follow('docs/cli.md', root);
  expect(parse(read(root, 'api.yaml')).paths).toHaveProperty(['/shows/{show}/tickets']);
});

it('the example of options applies', async () => {
  const root = cinema();
  await follow('docs/options.md', root);
  await runLine(root, 'npx flowbook build --out site');
  expect(read(root, 'site/index.md')).toContain('Front of house');
  expect(read(root, 'site/llms.txt')).toMatch(
    /## Journeys\s+- \[Book a seat\]\(https:\/\/docs.example.com\/roxy\//,
  );
});

it.each(['docs/anchors.md', 'docs/guides.md'])('the options that %s shows are accepted', (page) => {
  const examples = blocksOf(page).filter(
    ({ language, content }) => language === 'yaml' && !content.startsWith('format: flowbook-anchors'),
  );
  expect(examples).not.toEqual([]);
  for (const { content } of examples)
    expect(resolveOptions({}, writeFiles({ 'flowbook.yaml': content }))).toMatchObject(parse(content));
});

it('the builds of the sharing page leave out what it says', async () => {
  const root = cinema();
  await follow('docs/sharing.md', root);
  const kindsIn = (site) => JSON.parse(read(root, `${site}/graphs.json`)).graphs.map(({ kind }) => kind);
  expect(kindsIn('review').toSorted()).toEqual(['flow', 'nav', 'runbook', 'workflow']);
  expect(kindsIn('partner').toSorted()).toEqual(['flow', 'workflow']);

  for (const [kind, fragments] of tableUnder('docs/sharing.md', 'Links to a section')) {
    const { url } = JSON.parse(read(root, 'dist/graphs.json')).graphs.find(
      (graph) => graph.kind === kind.toLowerCase(),
    );
    const html = read(root, `dist/${url}index.html`);
    const prefixes = codeSpansIn(fragments).map((fragment) => fragment.slice(1, fragment.indexOf('<')));
    expect(prefixes.filter((prefix) => !html.includes(` id="${prefix}`))).toEqual([]);
  }
});

it("the workflows' commands run, and write the paths and facts that the CLI page lists", async () => {
  const root = cinema();
  await follow('docs/deployment.md', root);
  const lines = filesUnder(join(root, '.github/workflows'))
    .flatMap((name) => Object.values(parse(read(root, `.github/workflows/${name}`)).jobs))
    .flatMap(({ steps }) => steps.map(({ run }) => run))
    .filter((run) => run?.startsWith('npx flowbook'));
  const written = new Set();
  for (const line of lines) {
    await runLine(root, line, { SITE: 'https://example.com/repository', GITHUB_BASE_REF: 'main' });
    for (const path of filesUnder(join(root, 'dist'))) written.add(path);
  }
  expect(JSON.parse(read(root, 'flowbook.sarif')).version).toBe('2.1.0');

  const topOf = (path) => path.split('/')[0];
  const listed = tableUnder('docs/cli.md', 'What a build writes').flatMap(([paths]) => codeSpansIn(paths));
  // The product has no guides, and the home page's index.md is listed with those of other pages.
  expect(new Set([...listed.map(topOf), 'index.md'])).toEqual(
    new Set([...[...written].map(topOf), 'guides']),
  );

  const facts = keysIn(JSON.parse(read(root, 'dist/graphs.json')).graphs, (key) => key === 'personas');
  expect(codeSpansIn(tableUnder('docs/cli.md', 'graphs.json').join())).toEqual(expect.arrayContaining(facts));
});
