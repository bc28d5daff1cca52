import { relative, resolve } from 'node:path';
import { withEngine } from '../book/engine.ts';
import type { Options } from '../book/options.ts';
import { blockingFindings, exitCodeOf } from '../findings/finding.ts';
import { openSite } from '../site/open-site.ts';
import { checkOutFolder, replaceSite } from '../site/publish/out-folder.ts';
import { publish, type OnProgress } from '../site/publish/publish.ts';
import { counted, describeTally, findingLines, say, tally } from './print.ts';

const PROGRESS_EVERY_MS = 2000;

function progressLines(): OnProgress {
  let last = performance.now();
  return (done, total) => {
    if (performance.now() - last < PROGRESS_EVERY_MS) return;
    last = performance.now();
    say(`Writing pages: ${done} of ${total}`);
  };
}

/** Gives the exit code. */
export async function build(options: Options, { json }: { json: boolean }): Promise<number> {
  const { root, out, strict, keepGoing } = options;
  const inputs = [options.graphs, options.content ?? [], options.public ?? []].flat();
  checkOutFolder(
    out,
    root,
    inputs.map((input) => resolve(root, input)),
  );

  return withEngine(options, async (engine) => {
    const { project, site, findings } = await openSite(options, engine);
    const exitCode = exitCodeOf(findings, strict);
    const blocking = blockingFindings(findings, strict);
    process.stderr.write(findingLines(project, blocking));

    const graphs = site.book.graphs.length;
    const isPublished = exitCode === 0 || (keepGoing && graphs + site.book.broken.length > 0);
    const pages = isPublished ? await replaceSite(out, (write) => publish(site, write, progressLines())) : 0;
    const seconds = (performance.now() / 1000).toFixed(1);
    if (isPublished) {
      say(
        `Built ${counted(pages, 'page')} from ${counted(graphs, 'graph')} into ${relative('.', out)} in ${seconds} s.`,
      );
      if (findings.some(({ level }) => level !== 'note'))
        say(`${describeTally(findings)}. "flowbook check" lists them.`);
    } else {
      const hint = site.book.broken.length > 0 ? ' With --keep-going the other graphs are published.' : '';
      say(`Nothing was written: ${counted(blocking.length, 'error')}.${hint}`);
    }
    if (json) {
      const result = {
        ok: exitCode === 0,
        published: isPublished,
        out,
        graphs,
        pages,
        ...tally(findings),
        blocking,
      };
      process.stdout.write(`${JSON.stringify(result)}\n`);
    }
    return exitCode;
  });
}
