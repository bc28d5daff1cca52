// Runs flowbook beside its peers and prints the tables of docs/performance.md. Progress goes to stderr.
import { Command } from 'commander';
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { timeFeatures } from './features.ts';
import { targets, type Row } from './targets.ts';
import { EVENT_CATALOG, LIKEC4, STARLIGHT_CLIENT, STARLIGHT_SVG } from './tools.ts';

const FEATURES = 'features';

const program = new Command('npm run bench --')
  .argument('[parts...]', 'what to measure (default: all)')
  .option('--dir <dir>', 'where the peers and sites are kept between runs', join(tmpdir(), 'flowbook-bench'))
  .option('--seed <number>', 'another seed gives other graphs of the same size', Number, 20_270_104)
  .option('--runs <number>', 'how many runs a median is taken of', Number, 3)
  .option('--eventcatalog', 'count EventCatalog among the peers; it adds several minutes')
  .parse();
const flags = program.opts<{ dir: string; seed: number; runs: number; eventcatalog?: true }>();
const settings = { ...flags, dir: resolve(flags.dir) };
const peers = [STARLIGHT_CLIENT, STARLIGHT_SVG, LIKEC4, ...(flags.eventcatalog ? [EVENT_CATALOG] : [])];
const measures = targets(settings, peers);

const known = [...Object.keys(measures), FEATURES];
const parts = program.args.length > 0 ? program.args : known;
const unknown = parts.find((part) => !known.includes(part));
if (unknown) program.error(`There is no part "${unknown}". The parts are: ${known.join(', ')}.`);
if (process.platform !== 'linux') program.error('The benchmark needs Linux.');

const printLine = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

function printHead(...names: string[]): void {
  console.log();
  printLine(names);
  printLine(names.map(() => '---'));
}

function printRow({ work, unit, value, against: [name, yardstick], ratio }: Row): void {
  const figure = (amount: number): string =>
    `${amount.toFixed({ s: 2, KiB: 1, ms: 0, MiB: 0 }[unit])} ${unit}`;
  const holds = value <= ratio * yardstick;
  if (!holds) process.exitCode = 1;
  printLine([
    work,
    figure(value),
    `${name}: ${figure(yardstick)}`,
    (value / yardstick).toFixed(2),
    String(ratio),
    holds ? 'yes' : '**no**',
  ]);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]!.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
console.log(`Node ${process.versions.node}, ${machine}. Seed ${flags.seed}, medians of ${flags.runs}.`);

const compared = parts.filter((part) => part !== FEATURES);
if (compared.length > 0) printHead('Work', 'flowbook', 'Against', 'Ratio', 'At most', 'Holds');
for (const part of compared) (await measures[part]!()).forEach(printRow);

if (parts.includes(FEATURES)) {
  printHead('Work', 'Time', 'Peak memory');
  for await (const timing of timeFeatures(settings)) printLine(timing);
}
