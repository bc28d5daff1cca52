import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { flowFolder } from '../../bench/workload/flow.ts';
import { productFiles } from '../../bench/workload/product.ts';
import { digest } from '../../src/read/file-bytes.ts';
import { scratchFolder, writeFiles } from '../support/project.ts';
import { filesUnder, flowbook } from '../support/site.ts';

const SMALL = { navPages: [6], domain: { entities: 3, actions: 6, invariants: 2, files: 2 } };
const [FIRST, SECOND, THIRD] = [0, 1, 2].map(flowFolder);

let root;
let env;
let site;

/** The digest of each file of the site. */
async function build(...args) {
  const { code, stderr } = await flowbook(root, ['build', ...args], env);
  expect(code, stderr).toBe(0);
  const out = join(root, 'dist');
  return Object.fromEntries(filesUnder(out).map((path) => [path, digest(readFileSync(join(out, path)))]));
}

const edit = (path, from, to) => () =>
  writeFileSync(join(root, path), readFileSync(join(root, path), 'utf8').replace(from, to));

function cacheFiles() {
  const folder = join(env.XDG_CACHE_HOME, 'flowbook');
  return readdirSync(folder).map((name) => join(folder, name));
}

// Each edit is made on top of the ones before it, as in a day's work.
describe('a cached build', () => {
  beforeAll(async () => {
    root = writeFiles(productFiles({ flows: 3, seed: 1, ...SMALL }));
    env = { XDG_CACHE_HOME: scratchFolder() };
    expect((await flowbook(root, ['anchors', 'lock'], env)).code).toBe(0);
    site = await build();
  });

  it('finds all that it needs in the cache when nothing has changed', async () => {
    const identities = () => cacheFiles().map((file) => statSync(file).ino);
    const before = identities();
    expect(before).toHaveLength(2);
    expect(await build()).toEqual(site);
    expect(identities()).toEqual(before);
  });

  it.each([
    ['a flow', edit(`${FIRST}/flow.yaml`, /^ {4}title: /m, '$&Once again and at length, ')],
    ['a catalog', edit(`${FIRST}/catalog/en.json`, '"Continue"', '"Carry on"')],
    ["a kit's template", edit('graphs/kit/kit.yaml', 'k-heading', 'k-title')],
    ["a kit's stylesheet", edit('graphs/kit/kit.css', '#1a1a1a', '#202020')],
    ['a part of a domain', edit('graphs/domain/account.yaml', 'summary: ', '$&Quickly ')],
    ['an anchored source file', edit('src/part0.ts', /^/, '// Everything moves down a line.\n')],
    ['an option', () => writeFiles({ 'flowbook.yaml': { lang: 'tr' } }, root)],
    ["a folder's name", () => renameSync(join(root, SECOND), join(root, `${SECOND}-moved`))],
    ['a companion, by deleting it', () => rmSync(join(root, FIRST, 'ui.yaml'))],
    ['a graph, by deleting it', () => rmSync(join(root, THIRD), { recursive: true })],
  ])('equals a cold one after a change to %s', async (_, change) => {
    change();
    const cached = await build();
    expect(cached).not.toEqual(site);
    site = await build('--no-cache');
    expect(cached).toEqual(site);
  });
});
