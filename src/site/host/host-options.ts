import type { AstroConfig } from 'astro';
import { posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { resolveOptions, type Options } from '../../book/options.ts';
import type { UserOptions } from '../../read/schemas/options.ts';

export interface HostOptions extends Options {
  /** Our folder in the host's output. */
  mount: string;
}

/** Here `base` is the path under the host's own base, and the host gives the address. */
export function optionsIn(config: AstroConfig, given: UserOptions): HostOptions {
  const options = resolveOptions(given, fileURLToPath(config.root));
  const isCopiedByHost =
    options.base === '/' &&
    options.public !== undefined &&
    resolve(options.root, options.public) === resolve(fileURLToPath(config.publicDir));
  return {
    ...options,
    public: isCopiedByHost ? undefined : options.public,
    mount: decodeURIComponent(options.base),
    base: new URL(posix.join('/', config.base, options.base), 'http://base').pathname,
    site: config.site === undefined ? options.site : new URL(config.site).origin,
  };
}
