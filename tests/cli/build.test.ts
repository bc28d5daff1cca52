import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { brokenLinks } from '../support/links.ts';
import { flowFile, scratchFolder, writeFiles } from '../support/project.ts';
import { buildSite, filesUnder, flowbook } from '../support/site.ts';

const good = { 'graphs/a/flow.yaml': flowFile() };
const unloadable = (id) => flowFile({ id, initial: 'strat' });

it('lists every load error, and leaves the previous site alone', async () => {
  const site = await buildSite(good);
  const before = filesUnder(site.out);
  writeFiles({ 'graphs/b/flow.yaml': unloadable('b'), 'graphs/c/flow.yaml': 'a: [' }, site.root);
  const { code, stderr } = await flowbook(site.root, ['build']);
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /graphs\/b\/flow.yaml:4:10: error: .*Did you mean "start"\? \[load\]\ngraphs\/c\/flow.yaml:1:/,
  );
  expect(filesUnder(site.out)).toEqual(before);
});

it('publishes the rest with --keep-going', async () => {
  const root = writeFiles({ ...good, 'graphs/b/flow.yaml': unloadable('b'), 'graphs/c/flow.yaml': 'a: [' });
  const { code, stdout } = await flowbook(root, ['build', '--keep-going', '--json']);
  expect([code, JSON.parse(stdout)]).toEqual([
    1,
    expect.objectContaining({ ok: false, published: true, graphs: 1 }),
  ]);
  expect(readFileSync(join(root, 'dist/flows/b/index.html'), 'utf8')).toContain('Did you mean');
  expect(brokenLinks(join(root, 'dist'))).toEqual([]);
});

it('fails on other errors only with --strict', async () => {
  const root = writeFiles({ 'graphs/a/flow.yaml': flowFile({ assertions: [{ id: 'a', never: 'true' }] }) });
  expect((await flowbook(root, ['build', '--strict'])).code).toBe(2);
  expect(existsSync(join(root, 'dist'))).toBe(false);
  expect((await flowbook(root, ['build'])).code).toBe(0);
});

it.each(['.', '..', 'graphs', 'graphs/site', 'notes', 'notes/mine.txt', 'link'])(
  'refuses --out %s',
  async (out) => {
    const root = writeFiles({ ...good, 'notes/mine.txt': 'mine' });
    symlinkSync(join(root, 'notes'), join(root, 'link'));
    const before = filesUnder(root);
    expect(await flowbook(root, ['build', '--out', out])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--out'),
    });
    expect(filesUnder(root)).toEqual(before);
  },
);

it('removes its own stale pages, and keeps files that others put in the site', async () => {
  const site = await buildSite({ ...good, 'graphs/b/flow.yaml': flowFile({ id: 'old' }) });
  writeFiles({ CNAME: 'example.com', '.git/HEAD': 'ref', 'flows/old/notes.txt': 'mine' }, site.out);
  rmSync(join(site.root, 'graphs/b'), { recursive: true });
  await flowbook(site.root, ['build']);
  expect(['CNAME', '.git/HEAD', 'flows/old/notes.txt'].map(site.read)).toEqual([
    'example.com',
    'ref',
    'mine',
  ]);
  expect(existsSync(join(site.out, 'flows/old/index.html'))).toBe(false);
});

it('builds the same bytes from another folder, into a folder outside the project', async () => {
  const site = await buildSite(good);
  const out = join(scratchFolder(), 'deep/site');
  await flowbook(scratchFolder(), ['build', join(site.root, 'graphs'), '--out', out, '--no-app']);
  expect(filesUnder(out)).toEqual(filesUnder(site.out));
  expect(readFileSync(join(out, 'flows/demo/index.html'), 'utf8')).toBe(site.read('flows/demo/index.html'));
});

it.each([
  [['build', '--bogus']],
  [['bild']],
  [['build', 'nowhere']],
  [['build', '--site', 'example.com']],
  [['preview']],
])('explains the bad usage %j', async (args) => {
  const { code, stderr } = await flowbook(writeFiles(good), args);
  expect(code).toBe(1);
  expect(stderr).toMatch(/\w/);
  expect(stderr).not.toMatch(/\n\s+at /);
});
