import type { Target } from '../anchors/model.ts';
import { assembleBook } from '../book/assemble.ts';
import type { Book } from '../book/book.ts';
import { withEngine } from '../book/engine.ts';
import type { Options } from '../book/options.ts';
import { compareWithBaseline, readBaseline } from '../findings/baseline.ts';
import { exitCodeOf, type Finding } from '../findings/finding.ts';
import { findingsAsSarif, type ComparedFinding } from '../findings/sarif.ts';
import { installation } from '../read/installation.ts';
import { openProject } from '../read/project.ts';
import { counted, describeTally, findingLines, say } from './print.ts';

export interface CheckFlags {
  format: 'text' | 'sarif';
  baseline?: string;
}

/** Gives the exit code. */
export async function check(options: Options, flags: CheckFlags): Promise<number> {
  const project = openProject(options.graphs);
  const baseline = flags.baseline === undefined ? undefined : readBaseline(flags.baseline);
  const book = await withEngine(options, (engine) => assembleBook(project, options, engine));
  const findings: ComparedFinding[] = baseline ? compareWithBaseline(book.findings, baseline) : book.findings;
  const exitCode = exitCodeOf(findings, options.strict);

  if (flags.format === 'sarif') {
    const run = {
      version: installation().version,
      exitCode,
      folder: book.folder,
      codeOf: anchoredCode(book),
    };
    process.stdout.write(findingsAsSarif(findings, run));
  } else {
    process.stdout.write(findingLines(project, findings));
  }
  say(`Checked ${counted(book.graphs.length + book.broken.length, 'graph')}: ${describeTally(findings)}.`);
  if (baseline) {
    const known = findings.filter(({ baselineState }) => baselineState === 'unchanged').length;
    say(`Against the baseline: ${findings.length - known} new, ${known} known.`);
  }
  if (book.code?.skipped) say(`--no-app skipped ${counted(book.code.skipped, 'look-up')} in the app's code.`);
  return exitCode;
}

function anchoredCode({ code }: Book): (finding: Finding) => Target | undefined {
  const targets = new Map<string, Target | undefined>();
  for (const [graph, anchors] of code?.anchors ?? []) {
    for (const { element, target } of anchors) targets.set(`${graph} ${element}`, target);
  }
  return ({ graph, element }) => targets.get(`${graph} ${element}`);
}
