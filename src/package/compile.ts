// Compiles the package into lib/. The site's Astro components are compiled here, once, so that a user's
// build only renders them.
import { transform } from '@astrojs/compiler-rs';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { digest } from '../read/file-bytes.ts';
import { bundledLibraries, writeLicences } from './bundled.ts';
import { writeDeclarations } from './declarations.ts';
import { copyPictureFonts } from './font-files.ts';

const browser = { bundle: true, minify: true, target: ['es2022', 'chrome120', 'firefox123', 'safari17.5'] };

const astroFiles: Plugin = {
  name: 'astro',
  setup(bundler) {
    bundler.onLoad({ filter: /\.astro$/ }, ({ path }) => {
      const { code, diagnostics } = transform(readFileSync(path, 'utf8'), {
        filename: relative('.', path),
        compact: 'jsx',
        internalURL: 'astro/compiler-runtime',
        resultScopedSlot: true,
        resolvePath: (specifier) => specifier,
      });
      const errors = diagnostics.filter(({ severity }) => severity === 'error').map(({ text }) => ({ text }));
      return { contents: code, loader: 'ts', errors, resolveDir: dirname(path) };
    });
  },
};

/** In a script, `import css from './x.css'` gives the minified text. */
const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...browser, entryPoints: [path], write: false });
      return { contents: outputFiles[0]!.text.trim(), loader: 'text' };
    });
  },
};

/** A shadow root keeps a host's rules out, but not its root font size. */
const remAsPixels: Plugin = {
  name: 'rem-as-pixels',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/([\d.]+)rem\b/g, (_, size) => `${size * 16}px`),
      loader: 'css',
    }));
  },
};

const fonts = { '.woff2': 'file' } as const;

const bundledFiles: string[] = [];

async function bundle(options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({ ...options, metafile: true });
  bundledFiles.push(...Object.keys(metafile.inputs));
  return metafile;
}

/** Bundles files that pages link to, and gives their hashed names by their plain ones. */
async function bundleAssets(options: BuildOptions): Promise<[string, string][]> {
  const names = '[name].[hash]';
  const { outputs } = await bundle({
    ...browser,
    ...options,
    outdir: 'lib/assets',
    entryNames: names,
    chunkNames: names,
    assetNames: names,
  });
  return Object.keys(outputs).map((path) => {
    const { name, ext } = parse(path);
    return [name.replace(/\.\w+$/, ext), basename(path)];
  });
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => join(folder, name))
    .toSorted();

rmSync('lib', { recursive: true, force: true });
const [scripts, styles, embedStyles] = await Promise.all([
  bundleAssets({
    entryPoints: filesIn('src/site/client'),
    format: 'esm',
    splitting: true,
    plugins: [cssAsText],
  }),
  bundleAssets({ entryPoints: ['src/site/styles/site.css', 'src/site/host/embed-page.css'], loader: fonts }),
  bundleAssets({ entryPoints: ['src/site/host/embed-shadow.css'], loader: fonts, plugins: [remAsPixels] }),
  bundle({
    ...browser,
    entryPoints: ['src/player/script.ts'],
    outfile: 'lib/player-script.js',
    plugins: [cssAsText],
  }),
  bundle({
    ...browser,
    entryPoints: ['src/player/index.ts'],
    outfile: 'lib/player.js',
    format: 'esm',
    plugins: [cssAsText],
  }),
  bundle({
    entryPoints: {
      cli: 'src/cli/main.ts',
      index: 'src/index.ts',
      worker: 'src/book/worker.ts',
      finisher: 'src/site/publish/finisher.ts',
    },
    outdir: 'lib',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node26',
    plugins: [astroFiles, cssAsText, bundledLibraries],
  }),
]);
writeLicences('lib/LICENSES.txt', bundledFiles);
for (const font of ['inter', 'jetbrains-mono']) {
  copyFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`, `lib/assets/${font}.LICENSE.txt`);
}
copyPictureFonts();
// The host's own Astro compiles these.
cpSync('src/components', 'lib/components', { recursive: true });
writeDeclarations();
chmodSync('lib/cli.js', 0o755);

// Any change to the code or its dependencies changes the stamp, and with it every cache key.
const stamp = digest([...filesIn('lib'), 'package.json'].map((path) => digest(readFileSync(path))).join());
const assets = Object.fromEntries([...scripts, ...styles, ...embedStyles]);
const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
writeFileSync('lib/manifest.json', JSON.stringify({ version, stamp, assets }));
