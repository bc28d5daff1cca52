import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

interface Manifest {
  version: string;
  /** A hash of the compiled code. */
  stamp: string;
  /** The hashed names of the files in lib/assets, by their plain names. */
  assets: Record<string, string>;
}

/** A file of the compiled package, whether this code runs compiled or from source. */
export const libFile = (...path: string[]): string =>
  join(dirname(createRequire(import.meta.url).resolve('flowbook/package.json')), 'lib', ...path);

let manifest: Manifest | undefined;

export const installation = (): Manifest =>
  (manifest ??= JSON.parse(readFileSync(libFile('manifest.json'), 'utf8')) as Manifest);
