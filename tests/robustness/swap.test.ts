// A kill is played by letting a number of changes to the disk through, and failing every one after.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { checkOutFolder, replaceSite } from '../../src/site/publish/out-folder.ts';
import { scratchFolder, writeFiles } from '../support/project.ts';
import { filesUnder } from '../support/site.ts';

const disk = vi.hoisted(() => ({ changesLeft: Infinity, mount: undefined, canExchange: true }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const isMounted = (path) => path.startsWith(`${disk.mount}/`);
  const guarded =
    (name) =>
    (...args) => {
      if (disk.changesLeft-- <= 0) throw new Error('killed');
      if (name === 'renameSync' && (args[0] === disk.mount || isMounted(args[0]) !== isMounted(args[1]))) {
        throw Object.assign(new Error('another device'), { code: 'EXDEV', syscall: 'rename' });
      }
      return fs[name](...args);
    };
  const changing = ['renameSync', 'rmSync', 'mkdirSync', 'writeFileSync', 'cpSync'];
  return { ...fs, ...Object.fromEntries(changing.map((name) => [name, guarded(name)])) };
});

// The finisher is killed too, as in a power cut.
vi.mock('node:child_process', async (original) => ({
  ...(await original()),
  spawn: () => ({ on: () => new DisposableStack() }),
}));

vi.mock('../../src/site/publish/exchange.ts', async (original) => {
  const { exchange } = await original();
  return {
    exchange(draft, site) {
      if (disk.changesLeft-- <= 0) throw new Error('killed');
      return disk.canExchange && site !== disk.mount && exchange(draft, site);
    },
  };
});

const PID = process.pid;
const actAs = (value) => Object.defineProperty(process, 'pid', { value });
afterEach(
  () => Object.assign(disk, { changesLeft: Infinity, mount: undefined, canExchange: true }) && actAs(PID),
);

const OTHERS = { CNAME: 'mine', 'pages/notes.txt': 'mine' };
const siteOf = (version) => ({
  'index.html': version,
  'pages/a.html': version,
  [`${version}/b.html`]: version,
});
const publish = (out, version) =>
  replaceSite(out, async (write) => Object.entries(siteOf(version)).forEach((file) => write(...file)));
const contentsOf = (out) =>
  Object.fromEntries(
    filesUnder(out).flatMap((path) =>
      path.startsWith('.') ? [] : [[path, readFileSync(join(out, path), 'utf8')]],
    ),
  );

async function oldSite(isMounted) {
  const out = join(scratchFolder(), 'dist');
  await publish(out, 'old');
  disk.mount = isMounted ? out : undefined;
  return writeFiles(OTHERS, out);
}

describe.each([
  ['a folder', false, process.platform !== 'win32'],
  ['a folder on a system that cannot exchange two', false, false],
  ['a mount point', true, true],
])('%s', (_, isMounted, canExchange) => {
  beforeEach(() => void Object.assign(disk, { canExchange }));

  it('is whole after a kill at any step, at the latest once the next build starts', async () => {
    let gaps = 0;
    for (let steps = 0, isDone = false; !isDone; steps++) {
      const out = await oldSite(isMounted);
      const wholeSites = ['old', 'new'].map((version) => ({ ...siteOf(version), ...OTHERS }));
      // No process has an id this high.
      actAs(2 ** 30);
      disk.changesLeft = steps;
      await publish(out, 'new').then(
        () => (isDone = true),
        () => {},
      );
      actAs(PID);
      disk.changesLeft = Infinity;
      if (!isMounted && existsSync(out)) expect(wholeSites).toContainEqual(contentsOf(out));
      gaps += Number(!existsSync(out));

      checkOutFolder(out, scratchFolder(), []);
      await expect(replaceSite(out, () => Promise.reject(new Error('fails')))).rejects.toThrow('fails');
      expect(wholeSites).toContainEqual(contentsOf(out));
      await publish(out, 'next');
      expect(contentsOf(out)).toEqual({ ...siteOf('next'), ...OTHERS });
      expect(
        [...readdirSync(dirname(out)), ...readdirSync(out)].filter((name) => name.startsWith('.')),
      ).toEqual(['.flowbook']);
    }
    // Without an exchange there is no site between two renames.
    expect(gaps).toBe(canExchange ? 0 : 1);
  });

  it('keeps its permissions, and a file put there while the first site is being made', async () => {
    const out = join(writeFiles({ 'dist/.keep': '' }), 'dist');
    disk.mount = isMounted ? out : undefined;
    chmodSync(out, 0o750);
    await replaceSite(out, async (write) => [write('index.html', 'new'), writeFiles(OTHERS, out)]);
    expect(contentsOf(out)).toEqual({ 'index.html': 'new', ...OTHERS });
    if (process.platform !== 'win32') expect(statSync(out).mode & 0o777).toBe(0o750);
  });
});

it('waits while another build has its turn', async () => {
  const out = await oldSite(false);
  const turn = join(dirname(out), `.dist.flowbook-${process.ppid}.turn`);
  mkdirSync(turn);
  const building = publish(out, 'new');
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(contentsOf(out)['index.html']).toBe('old');
  rmSync(turn, { recursive: true });
  await building;
  expect(contentsOf(out)['index.html']).toBe('new');
});

it('does not publish a draft that was cleared away while it was written', async () => {
  const out = await oldSite(false);
  const building = replaceSite(out, async (write) => {
    write('a/index.html', '');
    rmSync(join(dirname(out), `.dist.flowbook-${PID}`), { recursive: true });
    write('b/index.html', '');
  });
  await expect(building).rejects.toThrow('as it was');
  expect(contentsOf(out)).toEqual({ ...siteOf('old'), ...OTHERS });
});

it('removes a file of its own from a hidden folder', async () => {
  const out = join(scratchFolder(), 'dist');
  await replaceSite(out, async (write) => write('.well-known/old.txt', ''));
  await replaceSite(out, async (write) => write('index.html', ''));
  expect(filesUnder(out)).toEqual(['.flowbook', 'index.html']);
});
