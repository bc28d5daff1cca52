import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { header, rulesOf } from '../support/project.ts';
import { flowAnchoredAt, LOCK, locked, repository } from './repository.ts';

const at = (line) => `src/dock.ts:${line}`;
const pushDown = (text) => `// one\n${text}`;
const rewrite = (text) => text.replace('unlock()', 'open()');
const VERSION_1 = readFileSync(new URL('fixtures/version-1.txt', import.meta.url), 'utf8');

describe('locking', () => {
  it('writes version 1, and reads it as it was first written', async () => {
    const sources = { a: at(8), b: at(6), c: at(1), d: 'src/dock.ts' };
    expect((await locked(sources)).read(LOCK)).toBe(VERSION_1.replaceAll('\r\n', '\n'));
    const repo = repository(sources, { [LOCK]: VERSION_1 });
    repo.edit((text) => pushDown(rewrite(text)));
    expect(await repo.statuses()).toEqual(['changed@9', 'moved@7', 'moved@2', 'unchanged']);
  });

  it('twice changes nothing, whatever the line endings, and leaves no other file', async () => {
    const repo = await locked({ a: at(8), b: at(7) });
    repo.edit(pushDown);
    expect((await repo.lock()).updated).toEqual([LOCK]);
    repo.write({ [LOCK]: repo.read(LOCK).replaceAll('\n', '\r\n') });
    expect((await repo.lock()).updated).toEqual([]);
    expect(readdirSync(join(repo.root, 'graphs/demo'))).toEqual(['anchors.lock.yaml', 'flow.yaml']);
  });

  it('follows a moved line, not its old number', async () => {
    const repo = await locked({ a: at(8) });
    repo.edit(pushDown);
    await repo.lock();
    expect(await repo.statuses()).toEqual(['moved@9']);
    repo.edit(rewrite);
    expect(await repo.statuses()).toEqual(['changed@9']);
  });

  it('keeps a changed line an error until it is accepted', async () => {
    const repo = await locked({ a: at(8) });
    repo.edit(rewrite);
    expect(rulesOf(await repo.lock())).toEqual(['anchor-changed']);
    expect(await repo.statuses()).toEqual(['changed@8']);
    expect((await repo.lock(true)).accepted).toHaveLength(1);
    expect(await repo.statuses()).toEqual(['unchanged@8']);
  });

  it('does not accept a line that is gone, but takes a new anchor for it', async () => {
    const repo = await locked({ a: at(8) });
    repo.edit((text) => text.replace('  bike.unlock();\n', ''));
    await repo.lock(true);
    expect(await repo.statuses()).toEqual(['gone']);
    repo.anchor({ a: at(4) });
    expect(await repo.statuses()).toEqual(['unlocked@4']);
    await repo.lock();
    expect(await repo.statuses()).toEqual(['unchanged@4']);
  });

  it('removes its lock with the last anchor', async () => {
    const repo = await locked({ a: at(8) });
    repo.anchor({ a: undefined });
    await repo.lock();
    expect(existsSync(join(repo.root, LOCK))).toBe(false);
  });

  it('keeps a flow and a domain of one folder in one lock', async () => {
    const domain = { ...header('domain', 'demo'), source: at(4) };
    const repo = await locked({ a: at(8) }, { 'graphs/demo/domain.yaml': domain });
    repo.edit(pushDown);
    expect(Object.fromEntries((await repo.book()).code.anchorCounts)).toEqual({
      'flow:demo': { moved: 1 },
      'domain:demo': { moved: 1 },
    });
  });
});

describe('an entry', () => {
  it('survives renaming its element and its graph', async () => {
    const repo = await locked({ a: at(8) });
    repo.edit(rewrite);
    repo.write({ 'graphs/demo/flow.yaml': flowAnchoredAt({ renamed: at(8) }, { id: 'other' }) });
    await repo.lock();
    expect(rulesOf(await repo.book())).toEqual(['anchor-changed']);
  });

  it('survives elements trading places', async () => {
    const repo = await locked({ a: at(8), b: at(17) });
    repo.edit(rewrite);
    repo.anchor({ a: at(17), b: at(8) });
    expect(await repo.statuses()).toEqual(['unchanged@17', 'changed@8']);
  });

  it("follows a correction, even onto another anchor's old number", async () => {
    const repo = await locked({ a: at(8), b: at(9) });
    repo.edit(pushDown);
    repo.anchor({ a: at(9), b: at(9) });
    expect(await repo.statuses()).toEqual(['unchanged@9', 'moved@10']);
    repo.anchor({ a: at(9), b: at(10) });
    expect(await repo.statuses()).toEqual(['unchanged@9', 'unchanged@10']);
  });

  it('stays changed when only its number is corrected', async () => {
    const repo = await locked({ a: at(8) });
    repo.edit((text) => pushDown(rewrite(text)));
    repo.anchor({ a: at(9) });
    await repo.lock();
    expect(await repo.statuses()).toEqual(['changed@9']);
  });
});

describe('a lock that cannot be used is reported and left alone', () => {
  it.each([
    ["another tool's", 'anchors:\n  - { line: 3 }\n', 'lock-foreign', 'did not write'],
    ['a newer one', VERSION_1.replace('version: 1', 'version: 2'), 'lock-unreadable', 'Upgrade'],
    ['a merge conflict', `${VERSION_1}<<<<<<< HEAD\n=======\n`, 'lock-unreadable', 'damaged'],
    ['a cut row', `${VERSION_1}  src/dock.ts:3 3 12ab`, 'lock-unreadable', 'damaged'],
  ])('%s', async (_, text, rule, cause) => {
    const repo = repository({ a: at(8) }, { [LOCK]: text });
    const expected = [{ rule, message: expect.stringContaining(cause) }];
    expect((await repo.book()).findings).toMatchObject(expected);
    expect(await repo.statuses()).toEqual(['unlocked@8']);
    expect((await repo.lock(true)).refusals).toMatchObject(expected);
    expect(repo.read(LOCK)).toBe(text);
  });

  it.skipIf(process.platform === 'win32').each(['kept.yaml', 'absent.yaml'])('a link to %s', async (name) => {
    const repo = repository({ a: at(3) }, { 'kept.yaml': VERSION_1 });
    symlinkSync(join(repo.root, name), join(repo.root, LOCK));
    expect((await repo.lock()).refusals).toHaveLength(1);
    expect([repo.read('kept.yaml'), existsSync(join(repo.root, 'absent.yaml'))]).toEqual([VERSION_1, false]);
  });
});
