import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { OldFiles } from '../../src/compare/old-side/old-files.ts';
import { openProject } from '../../src/read/project.ts';
import { node, screenFiles } from '../screens/support.ts';
import { flowFile, header, scratchFolder, writeFiles } from '../support/project.ts';
import { filesUnder } from '../support/site.ts';
import {
  changeOf,
  changesIn,
  changesOf,
  commitAll,
  countingLoader,
  flow,
  git,
  linesOf,
  repository,
} from './support.ts';

afterEach(() => vi.unstubAllEnvs());

const retitled = () => repository(flow({ title: 'Old' }), flow({ title: 'New' }));

describe('a ref that cannot be read', () => {
  it('says how to find a branch', async () => {
    await expect(changesIn(retitled(), { compare: 'mian' })).rejects.toThrow(/no commit "mian".*git fetch/);
  });

  it.each(['--all', '--git-dir', '^main', 'main..main', 'main:graphs'])(
    'takes %s for no commit',
    async (compare) => {
      await expect(changesIn(retitled(), { compare })).rejects.toThrow(/knows no commit/);
    },
  );

  it('says how to deepen a shallow clone, which serves for a commit that it has', async () => {
    const clone = scratchFolder();
    git(clone, 'clone', '--quiet', '--depth=1', pathToFileURL(commitAll(retitled())).href, '.');
    await expect(changesIn(clone, { compare: 'HEAD~1' })).rejects.toThrow(
      /shallow.*--unshallow.*fetch-depth: 0/,
    );
    expect((await changesIn(clone, { compare: 'HEAD' })).graphs).toEqual([]);
  });

  it('says when there is no repository, or no git', async () => {
    await expect(changesIn(writeFiles(flow()))).rejects.toThrow(/in no git repository/);
    const root = retitled();
    vi.stubEnv('PATH', scratchFolder());
    await expect(changesIn(root)).rejects.toThrow(/needs git/);
  });
});

describe('reading the old side', () => {
  it('changes no file, runs no filter or hook, and leaves nothing behind', async () => {
    const root = repository(
      { ...flow({ title: 'Old' }), '.gitattributes': '* filter=spy' },
      flow({ title: 'New' }),
    );
    for (const key of ['filter.spy.smudge', 'filter.spy.clean', 'core.fsmonitor'])
      git(root, 'config', key, 'touch ran; cat');
    const temporary = scratchFolder();
    vi.stubEnv('TMPDIR', temporary);
    const snapshot = () => filesUnder(root).map((path) => [path, readFileSync(join(root, path), 'latin1')]);
    const before = snapshot();
    expect(linesOf((await changesIn(root)).graphs[0])).toEqual(['graph: title Old => New']);
    expect(snapshot()).toEqual(before);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('unpacks the graphs and what is asked for, and nothing else', () => {
    const root = commitAll(
      writeFiles({ ...flow(), 'graphs/demo/clip.mp4': 'x', 'app/a.json': {}, 'app/b.json': {} }),
    );
    const files = new OldFiles(openProject(join(root, 'graphs')), git(root, 'rev-parse', 'main').trim());
    files.unpackGraphs();
    files.unpack(['app/a.json', 'app/absent.json', '../outside.json', '/app/b.json', 'app']);
    expect(filesUnder(files.project.root)).toEqual(['app/a.json', 'graphs/demo/flow.yaml']);
    files[Symbol.dispose]();
    expect(existsSync(files.project.root)).toBe(false);
  });

  it('finds a catalog and a kit outside the graphs folder that only the old side names', async () => {
    const version = (folder, text) =>
      screenFiles({
        nodes: { note: node('Text', { key: 'hi' }) },
        files: {
          [`${folder}/en.json`]: { hi: text },
          [`${folder}/kit.yaml`]: {
            ...header('kit', 'plain'),
            css: 'a.css',
            components: { Text: { template: '<p>{text}</p>' } },
          },
          [`${folder}/a.css`]: 'p { color: red }',
        },
      });
    const [before, after] = [
      ['old words', 'Hi'],
      ['yeni', 'Hello'],
    ].map(([folder, text]) => {
      const files = version(folder, text);
      Object.assign(files['graphs/demo/ui.yaml'], {
        catalog: `../../${folder}/en.json`,
        kit: `../../${folder}`,
      });
      return files;
    });
    expect(linesOf(await changeOf(before, after))).toEqual(['node note: text Hi => Hello']);
  });

  it('follows links as they were, also in a circle', async () => {
    const root = writeFiles({
      'design/demo/flow.yaml': flowFile({ title: 'Old' }),
      'more/b/flow.yaml': flowFile({ id: 'b' }),
    });
    symlinkSync('design', join(root, 'graphs'));
    symlinkSync('../more', join(root, 'design/more'));
    symlinkSync('../design', join(root, 'more/back'));
    writeFiles({ 'design/demo/flow.yaml': flowFile({ title: 'New' }) }, commitAll(root));
    expect((await changesIn(root)).graphs.map((graph) => linesOf(graph))).toEqual([
      ['graph: title Old => New'],
    ]);
  });

  it('reads nothing through an old link that leaves the tree', async () => {
    const outside = writeFiles({ 'far/flow.yaml': flowFile({ id: 'outside' }) });
    const root = writeFiles({ ...flow(), 'graphs/file/note.txt': '' });
    const links = {
      'graphs/a': join(outside, 'far'),
      'graphs/b': `../../${outside.split('/').at(-1)}/far`,
      'graphs/file/flow.yaml': join(outside, 'far/flow.yaml'),
    };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
    commitAll(root);
    for (const path of Object.keys(links)) rmSync(join(root, path));
    expect((await changesIn(root)).graphs).toEqual([]);
  });

  it('counts every graph as added when the folder is new', async () => {
    const changes = await changesIn(repository({ 'README.md': 'Hi' }, flow()));
    expect(changes).toMatchObject({ hadGraphsFolder: false, graphs: [{ id: 'demo', change: 'added' }] });
  });

  it('serves a repository that is the graphs folder', async () => {
    const [before, after] = ['Old', 'New'].map((title) => ({ 'demo/flow.yaml': flowFile({ title }) }));
    expect(linesOf(await changeOf(before, after, { graphs: '.' }))).toEqual(['graph: title Old => New']);
  });

  it('loads only what differs, and only once while the ref stays', async () => {
    const other = { 'graphs/other/flow.yaml': flowFile({ id: 'other' }) };
    const root = repository({ ...flow({ title: 'Old' }), ...other }, { ...flow({ title: 'New' }), ...other });
    const loader = countingLoader();
    const both = ['graphs/demo/flow.yaml', 'graphs/other/flow.yaml'];
    await changesIn(root, {}, loader);
    expect(loader.read.splice(0)).toEqual([...both, 'graphs/demo/flow.yaml']);
    expect((await changesIn(root, {}, loader)).graphs).toHaveLength(1);
    expect(loader.read).toEqual(both);
    expect((await changesIn(commitAll(root), {}, loader)).graphs).toEqual([]);
  });
});

describe('a graph that does not load', () => {
  const garbled = { 'graphs/demo/flow.yaml': 'states: [' };

  it.each([{}, { audience: 'stakeholder' }, { only: ['demo'] }])(
    'is told apart from a new one, with %j',
    async (options) => {
      expect(await changesOf(garbled, flow(), options)).toMatchObject([
        { id: 'demo', change: 'unloadedBefore' },
      ]);
    },
  );

  it('is told apart from a removed one', async () => {
    const expected = { id: 'demo', change: 'unloaded', outcomes: [{ type: 'unloaded' }] };
    expect(await changesOf(flow(), garbled)).toMatchObject([expected]);
  });

  it('is no change while it stays so', async () => {
    expect(await changesOf(garbled, garbled)).toEqual([]);
  });

  it('includes one that was too large', async () => {
    const huge = { 'graphs/demo/flow.yaml': `${JSON.stringify(flowFile())}\n#${'x'.repeat(6 * 2 ** 20)}` };
    expect(await changesOf(huge, flow())).toMatchObject([{ change: 'unloadedBefore' }]);
  });
});
