import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { describeInBrowser, pageProblems } from '../support/browser.ts';
import { flowFile, header, scratchFolder } from '../support/project.ts';
import { buildSite, filesUnder, flowbook, serve } from '../support/site.ts';
import { LOCK, repository } from './repository.ts';

describe('flowbook anchors lock', () => {
  it('makes drift fail --strict until it is accepted', async () => {
    const { root, edit } = repository({ a: 'src/dock.ts:8' });
    const run = (...args) => flowbook(root, args);
    expect(await run('anchors', 'lock')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('1 anchor'),
    });
    edit((text) => text.replace('unlock()', 'open()'));
    expect((await run('anchors', 'lock')).stdout).toContain('[anchor-changed]');
    expect((await run('check', '--strict')).code).toBe(2);
    expect((await run('anchors', 'lock', '--accept')).stderr).toContain('Accepted src/dock.ts:8');
    expect((await run('check', '--strict')).code).toBe(0);
  });

  it.each([
    ['a graph does not load', { 'graphs/other/flow.yaml': 'a: [' }, false],
    ['--app is wrong', {}, true],
  ])('writes nothing when %s', async (_, files, elsewhere) => {
    const { root } = repository({ a: 'src/dock.ts:8' }, files);
    const run = await flowbook(root, ['anchors', 'lock', ...(elsewhere ? ['--app', scratchFolder()] : [])]);
    expect([run.code, existsSync(join(root, LOCK))]).toEqual([1, false]);
  });

  it("exits 1 on another tool's lock", async () => {
    const { root } = repository({ a: 'src/dock.ts:8' }, { [LOCK]: 'theirs: true\n' });
    expect((await flowbook(root, ['anchors', 'lock'])).code).toBe(1);
  });
});

describe('a site built against the code', () => {
  const HOSTILE = '<img src=x onerror=alert(1)>';
  const evidence = [
    { source: 'src/dock.ts:3', name: 'release' },
    { scenario: 'rider' },
    { setting: 'DOCK_KEY', in: '.env' },
  ];
  let repo;
  beforeAll(async () => {
    repo = repository(
      { a: 'src/dock.ts:8', b: 'src/dock.ts:17' },
      {
        'flowbook.yaml': { repository: 'https://ci:hunter2@github.com/acme/app' },
        '.env': 'DOCK_KEY=hunter2\n',
        'graphs/demo/binding.yaml': {
          kind: 'binding',
          accounts: { me: 'hunter2' },
          scenarios: { rider: {} },
        },
        'graphs/demo/needs.yaml': {
          ...header('needs', 'demo'),
          needs: [
            { id: 'ride', need: 'A rider rides.', evidence },
            { id: 'park', need: 'A rider parks.', evidence: [{ test: 'none.ts', name: HOSTILE }] },
            { id: 'warn', need: 'A rider is warned.', missing: HOSTILE, evidence: [{ state: 'b' }] },
          ],
        },
      },
    );
    await repo.lock();
    repo.edit((text) => `// one\n${text.replace('hold', 'keep')}`);
    expect((await flowbook(repo.root, ['build'])).code).toBe(0);
  });

  it('counts anchors, and links a moved one to its new line', () => {
    expect(JSON.parse(repo.read('dist/graphs.json')).graphs[0].anchors).toEqual({ moved: 1, changed: 1 });
    const page = repo.read('dist/flows/demo/index.html');
    expect(page).toContain('href="https://github.com/acme/app/blob/HEAD/src/dock.ts#L9"');
    expect(page).toContain('moved to line 9');
  });

  it('shows needs on the flow, and only gaps on the Gaps page', () => {
    expect(repo.read('dist/flows/demo/index.md')).toMatch(
      /Met\s+A rider rides[^]*Not backed\s+A rider parks/,
    );
    expect(repo.read('dist/gaps/index.md').match(/A rider \w+/g)).toEqual(['A rider is']);
  });

  it('publishes no source text, secret or path of this machine, and no graph text as markup', () => {
    for (const file of filesUnder(join(repo.root, 'dist'))) {
      const text = repo.read(`dist/${file}`);
      const banned = [
        'hunter2',
        'bike.unlock',
        'slot.keep',
        repo.root,
        ...(file.endsWith('.html') ? [HOSTILE] : []),
      ];
      expect(
        banned.filter((each) => text.includes(each)),
        file,
      ).toEqual([]);
    }
  });

  describeInBrowser('in a browser', (browser) => {
    it.each(['flows/demo/', 'findings/', 'gaps/'])('%s passes the page checks', async (path) => {
      const server = await serve(join(repo.root, 'dist'));
      const problems = await pageProblems(browser(), server.url + path).finally(server.close);
      expect(problems).toEqual([]);
    });
  });
});

it('shows the anchors of a flow itself and of its screens', async () => {
  const { read } = await buildSite({
    'graphs/demo/flow.yaml': flowFile({ source: 'src/flow.ts' }),
    'graphs/demo/en.json': {},
    'graphs/demo/ui.yaml': {
      ...header('ui', 'demo'),
      flow: 'demo',
      catalog: 'en.json',
      source: 'src/page.tsx',
      nodes: { hello: { type: 'text', component: 'Text', in: ['start'], source: 'src/hello.tsx:3' } },
    },
  });
  const shown = read('flows/demo/index.md').match(/src\/[\w.:]+(?=` unchecked)/g);
  expect(shown).toEqual(['src/flow.ts', 'src/page.tsx', 'src/hello.tsx:3']);
});

it('keeps the Findings page small under thousands of findings', async () => {
  const strays = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`stray${index}`, 1]));
  const flows = ['a', 'b', 'c'].map((id) => [`graphs/${id}/flow.yaml`, flowFile({ id, ...strays })]);
  const page = (await buildSite(Object.fromEntries(flows))).read('findings/index.html');
  expect(page).toContain('3,000 errors');
  expect(page.length).toBeLessThan(20_000);
});
