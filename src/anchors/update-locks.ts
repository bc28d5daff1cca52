import { lstatSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { reportInto, startOf, type Finding } from '../findings/finding.ts';
import { UserError } from '../findings/user-error.ts';
import { folderOf, keyOf, type GraphHeader } from '../read/graph.ts';
import type { Project } from '../read/project.ts';
import { anchor as anchorSchema } from '../read/schemas/common.ts';
import type { App } from './app.ts';
import { graphsByLock } from './check-anchors.ts';
import { markOf } from './locate.ts';
import { lockPathIn, lockText, readLock, type LockEntry } from './lock-file.ts';
import { rateAnchor } from './rate.ts';
import type { SourceFile } from './source-file.ts';
import { traceAnchors, type Trace } from './trace.ts';

export interface LockResult {
  /** How many anchors the locks now vouch for. */
  locked: number;
  /** The lock files that were written or removed. */
  updated: string[];
  /** The changed lines that were taken as the new truth. */
  accepted: Trace[];
  /** The anchors that still need attention. */
  findings: Finding[];
  /** Why some lock files were left alone. */
  refusals: Finding[];
}

/** Brings the lock beside each graph up to date. `graphs` must be all the graphs of their folders. */
export function updateLocks(
  project: Project,
  graphs: readonly GraphHeader[],
  app: App,
  accept: boolean,
): LockResult {
  const result: LockResult = { locked: 0, updated: [], accepted: [], findings: [], refusals: [] };
  const byLock = graphsByLock(graphs);

  for (const path of new Set(graphs.map((graph) => lockPathIn(folderOf(graph))))) {
    const sharing = byLock.get(path) ?? [];
    // A lock that is not ours is in nobody's way while there is nothing to lock.
    const lock = openForWriting(project, path, sharing.length > 0 ? result.refusals : []);
    if (!lock) continue;
    const entries = sharing.flatMap((graph) =>
      traceAnchors(graph, lock, app).flatMap((trace) => {
        if (accept && trace.sighting?.found === 'changed') {
          result.accepted.push(trace);
          trace.sighting = { found: 'same', line: trace.sighting.line };
        }
        rateAnchor(trace, app, reportInto(result.findings, keyOf(graph)));
        const fresh = freshEntry(trace, app);
        if (fresh) result.locked++;
        // Drift keeps its old mark, so that it stays an error until someone has looked.
        return (
          fresh ?? (trace.entry ? { ...trace.entry, source: trace.anchor.source, holder: trace.holder } : [])
        );
      }),
    );
    if (save(project, path, entries)) result.updated.push(path);
  }
  return result;
}

function openForWriting(project: Project, path: string, refusals: Finding[]): LockEntry[] | undefined {
  const report = reportInto(refusals);
  if (lstatSync(join(project.root, path), { throwIfNoEntry: false })?.isSymbolicLink()) {
    report('lock-foreign', startOf(path), 'This lock is a link, and flowbook does not write through one.');
    return undefined;
  }
  return readLock(project, path, report);
}

/** The entry for the code as it is now, if the anchor is known to point at it. */
function freshEntry(
  { anchor: { source }, holder, written, sighting }: Trace,
  app: App,
): LockEntry | undefined {
  if (sighting && sighting.found !== 'same') return undefined;
  const line = sighting?.line ?? written.line;
  if (!anchorSchema.safeParse(source).success || app.faultOf({ ...written, line })) return undefined;
  if (line === undefined) return { source, holder };
  return { source, holder, mark: markOf(app.file(written.path) as SourceFile, line) };
}

/** Whether the file had to change. */
function save(project: Project, path: string, entries: LockEntry[]): boolean {
  const file = join(project.root, path);
  const text = entries.length > 0 ? lockText(entries) : undefined;
  try {
    const old = lstatSync(file, { throwIfNoEntry: false }) && readFileSync(file, 'utf8');
    // Git may have checked it out with other line endings.
    if (old?.replaceAll('\r\n', '\n') === text) return false;
    if (text === undefined) rmSync(file);
    else writeFileAtomic.sync(file, text);
    return true;
  } catch (error) {
    throw new UserError(
      `"${path}" could not be written (${(error as NodeJS.ErrnoException).code}). It is as it was.`,
    );
  }
}
