import { RULES, type Level, type RuleId } from './rules/index.ts';

/** A spot in a file. `file` is relative to the project's root and uses `/`. Lines and columns start at 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** A related place, a detail line, or one step of a path. */
export interface Note {
  message: string;
  place?: Place;
  /** Set on the steps of a counterexample: the variables after this step, as text. */
  context?: Record<string, string>;
}

export interface Finding {
  rule: RuleId;
  level: Level;
  message: string;
  place: Place;
  /** The graph concerned, as `kind:id`. */
  graph?: string;
  /** The part of the graph concerned, such as `states/atDock`. It keeps a fingerprint stable when lines move. */
  element?: string;
  notes?: Note[];
}

export type FindingDetail = Pick<Finding, 'element' | 'notes'>;

/** Records one finding. Checks take this rather than return lists, so all faults come out in one run. */
export type Report = (rule: RuleId, place: Place, message: string, detail?: FindingDetail) => void;

/** Every few bytes of a file can be a fault. Past this many of one rule in one file, the rest are only counted. */
export const MOST_LISTED = 1000;
const LONGEST_MESSAGE = 2000;
const tallies = new WeakMap<Finding[], Map<string, { count: number; rest?: Finding }>>();

const shortened = (message: string): string =>
  message.length <= LONGEST_MESSAGE
    ? message
    : `${message.slice(0, LONGEST_MESSAGE / 2)} … ${message.slice(-LONGEST_MESSAGE / 2)}`;

export function reportInto(findings: Finding[], graph?: string): Report {
  const byGroup = tallies.getOrInsert(findings, new Map<string, { count: number; rest?: Finding }>());
  return (rule, place, message, detail) => {
    const group = `${rule} ${graph} ${place.file}`;
    const tally = byGroup.get(group) ?? { count: 0 };
    byGroup.set(group, tally);
    const finding = { rule, level: RULES[rule].level, message: '', place, ...(graph && { graph }) };
    if (++tally.count <= MOST_LISTED) {
      findings.push({ ...finding, message: shortened(message), ...detail });
      return;
    }
    if (!tally.rest) findings.push((tally.rest = finding));
    tally.rest.message = `This file has ${tally.count} findings of this rule. Only ${MOST_LISTED} are listed.`;
  };
}

export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

/** Whether the finding keeps its graph from loading. */
export const isFatal = ({ rule }: Finding): boolean => rule === 'load' || rule === 'format-newer';

/** Orders by code unit, which is the same on every machine. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export function sortFindings(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) =>
      compareText(a.place.file, b.place.file) ||
      a.place.line - b.place.line ||
      a.place.column - b.place.column ||
      compareText(a.rule, b.rule) ||
      compareText(a.message, b.message),
  );
}

/** The findings that stop a build. */
export const blockingFindings = (findings: readonly Finding[], strict: boolean): Finding[] =>
  findings.filter((finding) => isFatal(finding) || (strict && finding.level === 'error'));

export function exitCodeOf(findings: readonly Finding[], strict: boolean): 0 | 1 | 2 {
  if (findings.some(isFatal)) return 1;
  return strict && findings.some(({ level }) => level === 'error') ? 2 : 0;
}
