import { posix } from 'node:path';
import { stringify } from 'yaml';
import { compareText, reportInto, startOf, type Finding, type Report } from '../findings/finding.ts';
import { printable } from '../findings/text.ts';
import { readProjectFile, UNREADABLE } from '../read/file-bytes.ts';
import type { Project } from '../read/project.ts';
import { parseYamlMap } from '../read/reader.ts';
import type { Mark } from './locate.ts';
import { targetOf } from './model.ts';

/** One anchor as it was locked. docs/anchors.md describes the format, which every later release must read. */
export interface LockEntry {
  source: string;
  /** From `holderOf`. */
  holder: string;
  /** Absent for an anchor on a whole file. */
  mark?: Mark;
}

const FORMAT = 'flowbook-anchors';
const VERSION = 1;
const HEADING = `# Written by "flowbook anchors lock". Commit it with the graphs.
# Each row: anchor, line last seen, its hash, the hashes above and below, twins/likeness, element.
`;
const OURS = new RegExp(`^(format: ["']?${FORMAT}\\b|# Written by "flowbook anchors lock")`, 'm');
const HASH = '[0-9a-f]{8}';
const SIDE = `${HASH}(?:,${HASH}){0,2}`;
const ROW = new RegExp(`^(\\S+) (?:file|(\\d+) (${HASH}) (${SIDE}) (${SIDE}) (\\d+)/(\\d)) (\\w+:.*)$`);

export const lockPathIn = (folder: string): string => posix.join(folder, 'anchors.lock.yaml');

/** Names the element that carries an anchor. The graph's id is left out, so that it may change. */
export const holderOf = (kind: string, element: string): string => `${kind}:${printable(element).trimEnd()}`;

/** The entries of a lock, of which an absent file has none. If it cannot be used, that is reported instead. */
export function readLock(project: Project, path: string, report: Report): LockEntry[] | undefined {
  const bytes = readProjectFile(project, path);
  if (bytes === 'absent') return [];
  const refuse = (message: string, place = startOf(path)): undefined =>
    void report('lock-unreadable', place, message, { element: 'lock' });
  if (typeof bytes === 'string') return refuse(`This lock ${UNREADABLE[bytes]}.`);

  const text = new TextDecoder().decode(bytes);
  if (!OURS.test(text)) {
    const message = 'flowbook did not write this lock, so it neither reads nor replaces it.';
    return void report('lock-foreign', startOf(path), message, { element: 'lock' });
  }
  const damaged = 'This lock is damaged. Restore it from version control, or delete it and lock again.';
  const faults: Finding[] = [];
  const tree = parseYamlMap(text, path, reportInto(faults));
  if (!tree) return refuse(damaged, faults[0]!.place);
  const { version, anchors } = tree.data;
  if (typeof version === 'number' && version > VERSION) {
    const message = `This lock has version ${version}, and this flowbook reads up to ${VERSION}. Upgrade flowbook.`;
    return refuse(message, tree.placeOf(tree.data, 'version'));
  }
  if (version !== VERSION || typeof anchors !== 'string') return refuse(damaged);

  const entries: LockEntry[] = [];
  for (const [index, row] of anchors.split('\n').entries()) {
    const entry = parseRow(row);
    if (entry) entries.push(entry);
    else if (row.trim()) {
      const line = tree.placeOf(tree.data, 'anchors').line + 1 + index;
      return refuse(damaged, { file: path, line, column: 1 });
    }
  }
  return entries;
}

const fromHex = (hash: string): number => Number.parseInt(hash, 16);
const toHex = (hash: number): string => hash.toString(16).padStart(8, '0');

function parseRow(row: string): LockEntry | undefined {
  const [, source, line, hash, above, below, twins, likeness, holder] = ROW.exec(row) ?? [];
  if (source === undefined || holder === undefined) return undefined;
  if ((line === undefined) !== (targetOf(source).line === undefined)) return undefined;
  if (line === undefined) return { source, holder };
  const mark = {
    line: Number(line),
    hash: fromHex(hash!),
    above: above!.split(',').map(fromHex),
    below: below!.split(',').map(fromHex),
    twins: Number(twins),
    likeness: Number(likeness),
  };
  return { source, holder, mark };
}

function rowOf({ source, holder, mark }: LockEntry): string {
  if (!mark) return `${source} file ${holder}\n`;
  const hashes = [[mark.hash], mark.above, mark.below].map((group) => group.map(toHex).join(','));
  return `${source} ${mark.line} ${hashes.join(' ')} ${mark.twins}/${mark.likeness} ${holder}\n`;
}

/** The rows are one block of text: YAML parses that many times faster than maps, and formatters leave it be. */
export function lockText(entries: readonly LockEntry[]): string {
  const rows = entries
    .map((entry) => ({ ...targetOf(entry.source), row: rowOf(entry) }))
    .toSorted(
      (a, b) => compareText(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0) || compareText(a.row, b.row),
    );
  const anchors = rows.map(({ row }) => row).join('');
  return HEADING + stringify({ format: FORMAT, version: VERSION, anchors }, { blockQuote: 'literal' });
}
