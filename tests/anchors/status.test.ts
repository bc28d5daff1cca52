import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rulesOf, scratchFolder, writeFiles } from '../support/project.ts';
import { DOCK, flowAnchoredAt, locked, repository } from './repository.ts';

const UNLOCK = '  bike.unlock();\n';
const pushDown = (text) => `// one\n// two\n${text}`;

describe('after an edit, a locked anchor', () => {
  it.each([
    ['is unchanged by nothing', 8, (text) => text, 'unchanged@8'],
    [
      'is unchanged by tabs and CRLF',
      8,
      (text) => text.replaceAll('  ', '\t').replaceAll('\n', '\r\n'),
      'unchanged@8',
    ],
    ['is unchanged by a BOM', 1, (text) => `\ufeff${text}`, 'unchanged@1'],
    [
      'is unchanged by its neighbour changing',
      8,
      (text) => text.replace('return bike', 'return 1'),
      'unchanged@8',
    ],
    ['moves with its line', 8, pushDown, 'moved@10'],
    ['moves to new surroundings', 8, (text) => text.replace(UNLOCK, '') + UNLOCK, 'moved@19'],
    [
      'moves even if its old number is past the end',
      17,
      (text) => text.split('\n').slice(11).join('\n'),
      'moved@6',
    ],
    ['moves rather than take a stray copy', 8, (text) => UNLOCK + text, 'moved@9'],
    ['changes in place', 8, (text) => text.replace('unlock()', 'unlock(true)'), 'changed@8'],
    ['changes and moves', 8, (text) => pushDown(text.replace('unlock()', 'open()')), 'changed@10'],
    [
      'changes with its neighbour',
      8,
      (text) => text.replace('unlock();\n  return bike', 'open();\n  return 1'),
      'changed@8',
    ],
    ['changes by wrapping', 8, (text) => text.replace('unlock()', 'unlock(\n a,\n b,\n)'), 'changed@8'],
    ['changes on the first line', 1, (text) => text.replace('./bikes', './fleet'), 'changed@1'],
    ['changes on the last line', 19, (text) => `${text.trimEnd()};\n`, 'changed@19'],
    ['is gone when deleted', 8, (text) => text.replace(UNLOCK, ''), 'gone'],
    ['is gone when the file is rewritten', 8, () => 'other\n'.repeat(20), 'gone'],
    ['is ambiguous between two copies of its block', 8, (text) => pushDown(text + text), 'ambiguous'],
    [
      'is ambiguous between two stray copies',
      8,
      (text) => UNLOCK + text.replace(UNLOCK, '') + UNLOCK,
      'ambiguous',
    ],
    ['tells one brace from the others', 16, pushDown, 'moved@18'],
    ['does not take the brace that now has its number', 7, (text) => '}\n'.repeat(9) + text, 'moved@16'],
    ['does not take its twin when deleted', 6, (text) => text.replace('    return null;\n', ''), 'gone'],
    [
      'does not take its twin when changed',
      6,
      (text) => text.replace('return null', 'throw full'),
      'changed@6',
    ],
    [
      'does not take a twin that lands on its number',
      6,
      (text) => text.replace(/export function release[^]*?\n\n/, ''),
      'gone',
    ],
  ])('%s', async (_, line, change, expected) => {
    const repo = await locked({ a: `src/dock.ts:${line}` });
    repo.edit(change);
    expect(await repo.statuses()).toEqual([expected]);
    const status = expected.split('@')[0];
    const { findings } = await repo.book();
    expect(findings.map(({ rule, level }) => [rule, level])).toEqual(
      status === 'unchanged' ? [] : [[`anchor-${status}`, status === 'moved' ? 'note' : 'error']],
    );
  });

  it('on a whole file stands until the file is deleted', async () => {
    const repo = await locked({ a: 'src/dock.ts' });
    repo.edit(() => 'anything');
    expect(await repo.statuses()).toEqual(['unchanged']);
    rmSync(join(repo.root, 'src/dock.ts'));
    expect(await repo.statuses()).toEqual(['gone']);
  });
});

describe('with no lock', () => {
  it('an anchor that exists is unlocked, and unchecked under --no-app', async () => {
    const repo = repository({ a: 'src/dock.ts:19' });
    expect(await repo.statuses()).toEqual(['unlocked@19']);
    expect(rulesOf(await repo.book())).toEqual([]);
    const { code } = await repo.book({ app: false });
    expect([code.anchorCounts.get('flow:demo'), code.skipped]).toEqual([{ unchecked: 1 }, 1]);
  });

  it.each([
    ['src/dock.ts:20', 'It ends at line 19'],
    ['src/dock.ts:0', 'count from 1'],
    ['src/none.ts', 'does not exist'],
    ['src', 'is not a file'],
  ])('%s is unresolved', async (source, cause) => {
    const { findings } = await repository({ a: 'src/dock.ts:1', b: source }).book();
    expect(findings).toMatchObject([{ rule: 'source-unresolved', message: expect.stringContaining(cause) }]);
  });

  it('no path leaves the app, by "..", from the top or through a link', async () => {
    const outside = writeFiles({ 'secret.txt': 'hidden\n' });
    const up = `../${outside.split(/[\\/]/).at(-1)}/secret.txt`;
    const repo = repository({ a: 'src/dock.ts', b: `${up}:1`, c: '/src/dock.ts', d: 'out/secret.txt:1' });
    symlinkSync(outside, join(repo.root, 'out'), 'junction');
    const { findings } = await repo.book();
    expect(findings.map(({ message }) => message)).toEqual(
      Array(3).fill(expect.stringContaining('leads out')),
    );
    expect((await repo.lock()).locked).toBe(1);
  });

  it('a wrong --app gives one message, without the path of this machine', async () => {
    const app = scratchFolder();
    const repo = repository({ a: 'src/dock.ts:1', b: 'src/dock.ts:3', c: 'src/other.ts' });
    const { findings } = await repo.book({ app });
    expect(findings).toMatchObject([{ level: 'error', message: expect.stringContaining('--app') }]);
    expect(findings[0].message).not.toContain(app);
    await expect(repo.book({ app: join(app, 'none') })).rejects.toThrow('--app');
  });

  it('--app names code that lives elsewhere', async () => {
    const app = writeFiles({ 'lib/dock.ts': DOCK });
    expect(await repository({ a: 'lib/dock.ts:3' }).statuses({ app })).toEqual(['unlocked@3']);
  });

  it.each([
    ['See src/dock.ts:12-40.', ['citation-unresolved']],
    ['See src/none.ts:1.', ['citation-unresolved']],
    ['See src/dock.ts:12-19, vendor/none.ts:3 and ./none.ts:3.', []],
  ])('checks the citation in "%s"', async (summary, rules) => {
    const flow = flowAnchoredAt({ a: 'src/dock.ts' }, { summary });
    expect(rulesOf(await repository({}, { 'graphs/demo/flow.yaml': flow }).book())).toEqual(rules);
  });

  it.each([
    ['captured', ['source-missing']],
    ['proposed', []],
  ])('a %s flow with a bare state reports %j, even under --no-app', async (status, rules) => {
    const flow = flowAnchoredAt({ a: 'src/dock.ts', b: undefined }, { status });
    const repo = repository({}, { 'graphs/demo/flow.yaml': flow });
    expect(rulesOf(await repo.book({ app: false }))).toEqual(rules);
  });
});
