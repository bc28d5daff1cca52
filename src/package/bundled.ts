// Libraries that every command loads are bundled into lib/, since Node takes longer over their many small files
// than over running them. All others stay outside.
import type { Plugin } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const BUNDLED = /^(zod|html-escaper|htmlparser2|css-tree\/(tokenizer|utils))$/;

export const bundledLibraries: Plugin = {
  name: 'bundled-libraries',
  setup(bundler) {
    // yaml's build for Node reads `process.env` at every token, which takes a sixth of its time. This one does not.
    bundler.onResolve({ filter: /^yaml$/ }, () => ({ path: resolve('node_modules/yaml/browser/index.js') }));
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, importer, kind }) =>
      kind === 'entry-point' || BUNDLED.test(path) || importer.includes('node_modules')
        ? undefined
        : { external: true },
    );
  },
};

/** Writes the licence of every library that has code in the bundles. */
export function writeLicences(file: string, inputs: string[]): void {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const licences = [...new Set(folders)].toSorted().map((folder) => {
    const name = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))!;
    return `${folder.replace(/^.*node_modules\//, '')}\n\n${readFileSync(join(folder, name), 'utf8')}`;
  });
  writeFileSync(file, licences.join('\n\n'));
}
