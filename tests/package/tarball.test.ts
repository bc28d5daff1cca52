import { build } from 'esbuild';
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { PRODUCT } from '../guides/product.ts';
import { REPOSITORY } from '../integration/host.ts';
import { scratchFolder, writeFiles } from '../support/project.ts';
import { filesUnder } from '../support/site.ts';

const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync(join(REPOSITORY, 'package.json'), 'utf8'));
let root, installed;

/** Lays the package out as pnpm does: it sees its declared dependencies, and nothing else. */
beforeAll(() => {
  // Packing runs `prepare`, which would rebuild lib/ under the other tests. So a copy with no scripts is packed.
  const copy = writeFiles({ 'package.json': manifest }, scratchFolder());
  for (const path of manifest.files) cpSync(join(REPOSITORY, path), join(copy, path), { recursive: true });
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json', { cwd: copy, encoding: 'utf8' }));

  root = writeFiles({ ...PRODUCT, 'content/a.mdx': '<FlowDiagram id="demo" />\n\n```js\nlet a;\n```' });
  installed = join(root, 'node_modules/flowbook');
  for (const { path } of files) cpSync(join(copy, path), join(installed, path));
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(installed, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(REPOSITORY, 'node_modules', name), link, 'junction');
  }
});

it('holds every file that it exports', () => {
  const targets = Object.values(manifest.exports).flatMap((target) =>
    typeof target === 'string' ? target : Object.values(target),
  );
  const held = filesUnder(installed).map((path) => `./${path}`);
  expect(held).toEqual(expect.arrayContaining(targets.filter((target) => !target.includes('*'))));
});

it('declares every package that it imports', async () => {
  const { metafile } = await build({
    entryPoints: ['cli', 'index', 'worker'].map((name) => join(installed, `lib/${name}.js`)),
    outdir: 'unwritten',
    write: false,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    metafile: true,
  });
  const imported = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path) && path !== '<runtime>')
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  expect(imported).toContain('astro');
  expect(imported.filter((name) => !Object.hasOwn(manifest.dependencies, name))).toEqual([]);
});

it('builds a site with diagrams, guides, search and cards', () => {
  const bin = join(installed, manifest.bin.flowbook);
  execSync(`"${process.execPath}" "${bin}" build --no-app --content content --site https://example.org`, {
    cwd: root,
    stdio: 'pipe',
  });
  expect(readFileSync(join(root, 'dist/guides/a/index.html'), 'utf8')).toMatch(/d-svg.*t-keyword/s);
  expect(filesUnder(join(root, 'dist'))).toContain('flows/demo/card.png');
});
