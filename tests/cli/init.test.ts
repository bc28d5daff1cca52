import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { resolveOptions } from '../../src/book/options.ts';
import { init } from '../../src/cli/init.ts';
import { scratchFolder, writeFiles } from '../support/project.ts';
import { filesUnder, flowbook } from '../support/site.ts';

const FLOW = 'graphs/team/invite/flow.yaml';

function initIn(root, graphs) {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const code = init(resolveOptions({ graphs }, root));
  return { code, said: stderr.mock.calls.join('') };
}

afterEach(() => vi.restoreAllMocks());

describe('init', () => {
  it('writes a flow in which check --strict finds nothing', async () => {
    const root = scratchFolder();
    const { code, said } = initIn(root);
    expect(code).toBe(0);
    expect(said).toContain(`Wrote ${FLOW}`);
    expect(said).toMatch(/npx flowbook dev +see/);
    expect(await flowbook(root, ['check', '--strict'])).toEqual({
      code: 0,
      stdout: '',
      stderr: 'Checked 1 graph: 0 errors, 0 warnings.\n',
    });
  });

  it('has a guarantee that breaks in the way its comment says', async () => {
    const root = scratchFolder();
    initIn(root);
    const flow = readFileSync(join(root, FLOW), 'utf8');
    writeFiles({ [FLOW]: flow.replace(/.*\{ guard:.*\n/, '') }, root);
    const { code, stdout } = await flowbook(root, ['check', '--strict']);
    expect(code).toBe(2);
    expect(stdout).toContain('[assertion-violated]');
  });

  it('takes a folder with only a .gitkeep as empty', () => {
    const root = writeFiles({ 'graphs/.gitkeep': '' });
    initIn(root);
    expect(filesUnder(root)).toEqual(expect.arrayContaining(['graphs/.gitkeep', FLOW]));
  });

  it('names another folder in the commands that it suggests', () => {
    expect(initIn(scratchFolder(), 'docs/our graphs').said).toContain('npx flowbook dev "docs/our graphs"');
  });

  it.each([FLOW, 'graphs/notes.txt', 'graphs'])('writes nothing where there is a file %s', (path) => {
    const root = writeFiles({ [path]: 'mine' });
    expect(() => initIn(root)).toThrow('"graphs" is not an empty folder');
    expect(filesUnder(root)).toEqual([path]);
    expect(readFileSync(join(root, path), 'utf8')).toBe('mine');
  });
});
