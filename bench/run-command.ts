// Runs a command and measures its whole process tree. It reads /proc, so it needs Linux.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { chromiumPath } from '../tests/support/chromium.ts';

const SAMPLE_EVERY_MS = 100;

export interface Cost {
  seconds: number;
  /** The most that the process, its threads and its children held at once. */
  mebibytes: number;
}

/** Every tool runs on this Node, with telemetry and update checks off. LikeC4's switch for those is CI. */
const ENVIRONMENT = {
  ...process.env,
  PATH: dirname(process.execPath) + delimiter + process.env.PATH,
  CHROMIUM: chromiumPath,
  CI: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  DO_NOT_TRACK: '1',
  SCARF_ANALYTICS: 'false',
  NO_UPDATE_NOTIFIER: '1',
  PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD: '1',
  npm_config_update_notifier: 'false',
};

/** Of a process and its descendants: the sum of what they hold now, or the most that one ever held. */
function kibibytesOf(pid: number): number {
  let [now, highest] = [0, 0];
  const family = [String(pid)];
  for (const member of family) {
    try {
      const status = readFileSync(`/proc/${member}/status`, 'utf8');
      now += Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0);
      highest = Math.max(highest, Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0));
      for (const thread of readdirSync(`/proc/${member}/task`))
        family.push(...(readFileSync(`/proc/${member}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? []));
    } catch {
      // It ended while it was being read.
    }
  }
  return Math.max(now, highest);
}

/** Throws, with the end of the command's output, if it fails. */
export async function runCommand(cwd: string, [command, ...args]: string[], env: object = {}): Promise<Cost> {
  const start = performance.now();
  const child = spawn(command!, args, {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output = (output + chunk).slice(-4000)));
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, kibibytesOf(child.pid!))), SAMPLE_EVERY_MS);
  const [code] = await once(child, 'exit').finally(() => clearInterval(sampler));
  if (code !== 0) throw new Error(`"${command} ${args.join(' ')}" failed in ${cwd}:\n${output}`);
  return { seconds: (performance.now() - start) / 1000, mebibytes: peak / 1024 };
}

export const percentile = (values: number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)]!;

export const median = (values: number[]): number => percentile(values, 50);

/** The results of `runs` runs, one after another. */
export async function repeat<Result>(
  runs: number,
  run: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < runs; index++) results.push(await run(index));
  return results;
}

export async function medianCost(runs: number, run: (index: number) => Promise<Cost>): Promise<Cost> {
  const costs = await repeat(runs, run);
  return {
    seconds: median(costs.map(({ seconds }) => seconds)),
    mebibytes: median(costs.map(({ mebibytes }) => mebibytes)),
  };
}

/** Starts a server that prints its address, and stops it when `work` is done. */
export async function withServer<Result>(
  cwd: string,
  [command, ...args]: string[],
  env: object,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const child = spawn(command!, args, {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let log = '';
  const url = await new Promise<string>((serving, failed) => {
    void exited.then(() => failed(new Error(log)));
    child.stderr.on('data', (chunk) => {
      const address = /Serving at (\S+)\/\n/.exec((log += chunk))?.[1];
      if (address) serving(address);
    });
  });
  try {
    return await work(url);
  } finally {
    child.kill();
    await exited;
  }
}
