import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { medianCost, runCommand, type Cost } from './run-command.ts';
import { cacheIn, newWord, writeAfresh, type Settings } from './sites.ts';
import { flowFolder } from './workload/flow.ts';
import { productFiles } from './workload/product.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The command that runs one of the scripts in this folder. */
export const script = (name: string): string[] => [process.execPath, here(name)];

/** The real-shaped workload in a folder. */
export class ProductSite {
  readonly folder: string;
  readonly #runs: number;

  constructor(flows: number, { dir, seed, runs }: Settings) {
    this.folder = join(dir, `product-${flows}`);
    this.#runs = runs;
    writeAfresh(this.folder, productFiles({ flows, seed }));
    // An Astro site has Astro installed.
    symlinkSync(here('../node_modules'), join(this.folder, 'node_modules'));
  }

  /** With whatever earlier commands have cached. `before` runs before each run, untimed. */
  warm(command: string[], before?: () => unknown): Promise<Cost> {
    return medianCost(this.#runs, () => {
      before?.();
      return runCommand(this.folder, command, cacheIn(this.folder));
    });
  }

  cold(command: string[]): Promise<Cost> {
    return this.warm(command, () => this.clear());
  }

  /** Removes the cache and the output. */
  clear(): void {
    for (const name of ['.cache', 'dist']) rmSync(join(this.folder, name), { recursive: true, force: true });
  }

  /** Changes the title of the first flow's first state, and gives the word that it added. */
  readonly edit = (): string => {
    const file = join(this.folder, flowFolder(0), 'flow.yaml');
    const word = newWord();
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^ {4}title: /m, `$&${word} `));
    return word;
  };
}
