import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { isFatal, type Finding } from './finding.ts';
import { fingerprintOf, subjectOf } from './fingerprint.ts';
import { sarifText, type ComparedFinding } from './sarif.ts';
import { UserError } from './user-error.ts';

/** The messages of an earlier run, by fingerprint. */
export type Baseline = ReadonlyMap<string, string | undefined>;

const result = z.object({
  fingerprints: z.record(z.string(), z.string()).optional(),
  message: z.object({ text: z.string().optional() }).optional(),
  baselineState: z.string().optional(),
});
const log = z.object({ runs: z.array(z.object({ results: z.array(result).optional() })) });

export function readBaseline(path: string): Baseline {
  let runs: z.output<typeof log>['runs'];
  try {
    ({ runs } = log.parse(JSON.parse(new TextDecoder().decode(readFileSync(path)))));
  } catch (error) {
    const fault =
      error instanceof Error && 'code' in error ? 'cannot be read' : 'is not a SARIF log in UTF-8';
    throw new UserError(`The baseline "${path}" ${fault}. Make one with "flowbook check --format sarif".`);
  }
  return new Map(
    runs
      .flatMap(({ results = [] }) => results)
      .filter(({ baselineState }) => baselineState !== 'absent')
      .flatMap(({ fingerprints = {}, message }) =>
        Object.values(fingerprints).map((id) => [id, message?.text]),
      ),
  );
}

/** Marks each finding as known or new. Known errors become warnings, unless they keep a graph from loading. */
export function compareWithBaseline(findings: readonly Finding[], baseline: Baseline): ComparedFinding[] {
  const bySubject = new Map<string, Finding[]>();
  for (const finding of findings) {
    const subject = subjectOf(finding);
    if (!bySubject.get(subject)?.push(finding)) bySubject.set(subject, [finding]);
  }
  const known = new Set([...bySubject].flatMap(([subject, alike]) => knownAmong(alike, subject, baseline)));
  return findings.map((finding) => {
    if (!known.has(finding)) return { ...finding, baselineState: 'new' };
    const level = finding.level === 'error' && !isFatal(finding) ? 'warning' : finding.level;
    return { ...finding, level, baselineState: 'unchanged' };
  });
}

/** As many are known as the baseline had with this subject: first those whose wording it has too. */
function knownAmong(alike: Finding[], subject: string, baseline: Baseline): Finding[] {
  const messages: (string | undefined)[] = [];
  while (baseline.has(fingerprintOf(subject, messages.length))) {
    messages.push(baseline.get(fingerprintOf(subject, messages.length)));
  }
  const worded = new Set(messages);
  const isReworded = ({ message }: Finding): number => Number(!worded.has(sarifText(message)));
  return alike.toSorted((a, b) => isReworded(a) - isReworded(b)).slice(0, messages.length);
}
