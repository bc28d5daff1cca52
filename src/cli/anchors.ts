import { App, appRootOf } from '../anchors/app.ts';
import { updateLocks } from '../anchors/update-locks.ts';
import { isWrongApp } from '../book/against-code.ts';
import { assembleBook } from '../book/assemble.ts';
import { withEngine } from '../book/engine.ts';
import type { Options } from '../book/options.ts';
import { isFatal, sortFindings } from '../findings/finding.ts';
import { printable } from '../findings/text.ts';
import { UserError } from '../findings/user-error.ts';
import { openProject } from '../read/project.ts';
import { counted, findingLines, say, tally } from './print.ts';

/** Gives the exit code. */
export async function lockAnchors(options: Options, { accept }: { accept: boolean }): Promise<number> {
  if (options.app === false) throw new UserError("Locking needs the app's code. Name its root with --app.");
  const project = openProject(options.graphs);
  const book = await withEngine(options, (engine) => assembleBook(project, options, engine));
  // A graph that did not load would seem to have no anchors, and lose its entries.
  const blocking = book.findings.filter((finding) => isFatal(finding) || isWrongApp(finding));
  if (blocking.length > 0) {
    process.stdout.write(findingLines(project, blocking));
    say(`Nothing was locked: ${counted(blocking.length, 'error')}.`);
    return 1;
  }

  const app = new App(appRootOf(project, options.app));
  const { locked, updated, accepted, findings, refusals } = updateLocks(project, book.graphs, app, accept);
  const refused = refusals.map((finding) => ({ ...finding, level: 'error' as const }));
  process.stdout.write(findingLines(project, sortFindings([...findings, ...refused])));
  for (const { anchor, holder } of accepted) say(printable(`Accepted ${anchor.source} for ${holder}.`));
  say(`Locked ${counted(locked, 'anchor')}; ${counted(updated.length, 'lock file')} changed.`);
  const { errors } = tally(findings);
  if (errors > 0) say(`${counted(errors, 'anchor')} could not be locked.`);
  return refused.length > 0 ? 1 : 0;
}
