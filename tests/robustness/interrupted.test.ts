import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { digest } from '../../src/read/file-bytes.ts';
import { flowFile, scratchFolder, writeFiles } from '../support/project.ts';
import { CLI, filesUnder, flowbook } from '../support/site.ts';

const root = scratchFolder();
const out = join(root, 'dist');
const env = { XDG_CACHE_HOME: scratchFolder() };
const options = { cwd: root, env: { ...process.env, ...env } };
const build = (...args) => flowbook(root, ['build', '--no-app', ...args], env);
const snapshot = () =>
  Object.fromEntries(filesUnder(out).map((path) => [path, digest(readFileSync(join(out, path)))]));
const leftovers = () => readdirSync(root).filter((name) => name.startsWith('.'));

/** Every build here has the same input, so the old site and the new are the same bytes. */
let whole;
beforeAll(async () => {
  writeFiles({ 'graphs/a/flow.yaml': flowFile() }, root);
  await build();
  writeFiles({ CNAME: 'example.com' }, out);
  whole = snapshot();
});

async function stopWhileWriting(signal) {
  const child = spawn(process.execPath, [CLI, 'build', '--no-app'], options);
  const exit = once(child, 'exit');
  while (child.exitCode === null && !leftovers().includes(`.dist.flowbook-${child.pid}`)) await pause(2);
  child.kill(signal);
  expect((await exit)[1]).toBe(signal);
}

describe.skipIf(process.platform === 'win32')('the site stays whole', () => {
  it('on Ctrl-C, which leaves no draft', async () => {
    await stopWhileWriting('SIGINT');
    expect([snapshot(), leftovers()]).toEqual([whole, []]);
  });

  it('when the disk fills', () => {
    const args = ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, CLI, 'build', '--no-app'];
    const { status, stderr } = spawnSync('sh', args, { ...options, encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/no room.*is as it was\.\n$/)]);
    expect([snapshot(), leftovers()]).toEqual([whole, []]);
  });

  it('after a kill, and then two builds at once, which clear up', async () => {
    await stopWhileWriting('SIGKILL');
    expect(snapshot()).toEqual(whole);
    expect(await Promise.all([build(), build()])).toMatchObject([{ code: 0 }, { code: 0 }]);
    expect([snapshot(), leftovers()]).toEqual([whole, []]);
  });
});

it('takes a damaged cache for a miss', async () => {
  const files = filesUnder(env.XDG_CACHE_HOME).map((path) => join(env.XDG_CACHE_HOME, path));
  expect(files.length).toBeGreaterThan(0);
  for (const [index, file] of files.entries()) {
    const bytes = readFileSync(file);
    const middle = bytes.length >> 1;
    writeFileSync(
      file,
      index % 2 ? bytes.subarray(0, middle) : bytes.fill(65, middle, Math.min(middle + 8, bytes.length)),
    );
  }
  expect((await build()).code).toBe(0);
  expect(snapshot()).toEqual(whole);
});

describe.skipIf(process.platform === 'win32')('where two folders cannot be exchanged', () => {
  const killer = fileURLToPath(new URL('kill-at-rename.ts', import.meta.url));

  it.each([
    { KILL_AFTER: '1' },
    { KILL_AFTER: '2' },
    { KILL_AFTER: '3' },
    { KILL_AFTER: '2', SITE_IS_BUSY: 'yes' },
    { KILL_AFTER: '9', SITE_IS_BUSY: 'yes' },
  ])('a swap that is killed at %o is finished without another build', async (settings) => {
    await build('--base', '/old/');
    expect(snapshot()).not.toEqual(whole);
    const args = ['--no-experimental-ffi', '--import', killer, CLI, 'build', '--no-app'];
    const child = spawn(process.execPath, args, {
      cwd: root,
      env: { ...options.env, ...settings },
      detached: true,
    });
    expect((await once(child, 'exit'))[1]).toBe('SIGKILL');
    await expect.poll(leftovers, { timeout: 20_000 }).toEqual([]);
    expect(snapshot()).toEqual(whole);
  });
});
