import { hash } from 'node:crypto';
import type { Finding } from './finding.ts';

/** The graph's id, without the kind that its key starts with. */
export const graphIdOf = ({ graph }: Finding): string | undefined => graph?.slice(graph.indexOf(':') + 1);

/** What a finding is about, whatever its line. The file and message stand in for a graph and element it lacks. */
export const subjectOf = (finding: Finding): string =>
  [finding.rule, graphIdOf(finding) ?? finding.place.file, finding.element ?? finding.message].join('|');

/** Further findings with the same subject are numbered, which keeps fingerprints unique. */
export const fingerprintOf = (subject: string, ordinal: number): string =>
  hash('sha256', ordinal === 0 ? subject : `${subject}|${ordinal + 1}`).slice(0, 32);

export function fingerprintsOf(findings: readonly Finding[]): string[] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const subject = subjectOf(finding);
    const ordinal = seen.get(subject) ?? 0;
    seen.set(subject, ordinal + 1);
    return fingerprintOf(subject, ordinal);
  });
}
