// Other teams' graphs, where the corpus check finds them.
import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { runCommand } from './run-command.ts';
import { cacheIn } from './sites.ts';
import { FLOWBOOK_COMMAND } from './tools.ts';

interface Facts {
  graphs: { id: string; kind: string; states?: number }[];
}

/** Builds the set that has the flow with the most states. Gives nothing where there is no corpus. */
export async function buildLargestFlow(dir: string): Promise<{ dist: string; page: string } | undefined> {
  const corpus = resolve(process.env.CORPUS ?? '../shared/corpus');
  const flows = globSync(join(corpus, '*/expected.json')).flatMap((file) =>
    (JSON.parse(readFileSync(file, 'utf8')) as Facts).graphs
      .filter(({ kind }) => kind === 'flow')
      .map((flow) => ({ ...flow, set: dirname(file) })),
  );
  const [largest] = flows.toSorted((a, b) => b.states! - a.states!);
  if (!largest)
    return void console.error(`There are no flows in ${corpus}, so the player is not timed on one.`);
  const dist = join(dir, 'corpus', basename(largest.set));
  await runCommand(largest.set, [...FLOWBOOK_COMMAND, 'build', '--no-app', '--out', dist], cacheIn(dir));
  return { dist, page: `/flows/${largest.id}/` };
}
