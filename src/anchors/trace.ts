import type { Anchor, GraphHeader } from '../read/graph.ts';
import type { App } from './app.ts';
import { locate, type Sighting } from './locate.ts';
import { holderOf, type LockEntry } from './lock-file.ts';
import { targetOf, type Target } from './model.ts';

/** An anchor with what its lock remembers, and where that is now. */
export interface Trace {
  anchor: Anchor;
  holder: string;
  written: Target;
  entry?: LockEntry;
  /** Set when the entry marks a line and the file can be read. */
  sighting?: Sighting;
}

type Keyed = Pick<LockEntry, 'source' | 'holder'>;

/**
 * Pairs a graph's anchors with the entries of its lock, each entry at most once. Either half of an anchor
 * may have been edited since: its element by renaming or reordering, its line by a correction.
 */
export function traceAnchors(graph: GraphHeader, lock: readonly LockEntry[], app: App): Trace[] {
  const traces = graph.anchors.map((anchor): Trace => ({
    anchor,
    holder: holderOf(graph.kind, anchor.element),
    written: targetOf(anchor.source),
  }));
  const free = new Set(lock.filter(({ holder }) => holder.startsWith(holderOf(graph.kind, ''))));
  const sightings = new Map<LockEntry, Sighting | undefined>();
  const sight = (entry: LockEntry): Sighting | undefined => {
    if (entry.mark && !sightings.has(entry)) {
      const file = app.file(targetOf(entry.source).path);
      sightings.set(entry, typeof file === 'string' ? undefined : locate(file, entry.mark));
    }
    return sightings.get(entry);
  };
  /** The entry as it would read had its anchor been corrected to where the line is now. */
  const corrected = (entry: LockEntry): Keyed => {
    const sighting = sight(entry);
    const line = sighting && 'line' in sighting ? sighting.line : 'nowhere';
    return { holder: entry.holder, source: `${targetOf(entry.source).path}:${line}` };
  };

  function pairBy(
    keyOf: (keyed: Keyed) => string,
    view: (entry: LockEntry) => Keyed = (entry) => entry,
  ): void {
    const unpaired = traces.filter(({ entry }) => !entry);
    if (unpaired.length === 0) return;
    const waiting = new Map<string, LockEntry[]>();
    for (const entry of free) {
      const key = keyOf(view(entry));
      if (!waiting.get(key)?.push(entry)) waiting.set(key, [entry]);
    }
    for (const trace of unpaired) {
      const entry = waiting.get(keyOf({ holder: trace.holder, source: trace.anchor.source }))?.pop();
      if (!entry) continue;
      free.delete(entry);
      trace.entry = entry;
      trace.sighting = sight(entry);
    }
  }

  // A correction goes before a renaming, since the corrected number may be the old number of another anchor.
  pairBy(bothHalves);
  pairBy(bothHalves, corrected);
  pairBy(sourceAlone);
  pairBy(sourceAlone, corrected);
  return traces;
}

const bothHalves = ({ source, holder }: Keyed): string => `${source} ${holder}`;
const sourceAlone = ({ source }: Keyed): string => source;
