import type { Finding, Place } from '../findings/finding.ts';
import type { Kind } from '../read/graph.ts';
import type { Kit } from '../screens/kit/kit.ts';
import type { CodeReport } from './against-code.ts';
import type { Graph } from './graphs.ts';

/** A graph that did not load. With `--keep-going` an error page takes its place. */
export interface BrokenGraph {
  kind: Kind;
  id: string;
  /** False when the file gives no id, and `id` is made from its path. */
  isNamed: boolean;
  place: Place;
}

/** The one result that every page and export is made from. */
export interface Book {
  /** The graphs folder, as places spell it. */
  folder: string;
  /** In the order of discovery. */
  graphs: Graph[];
  broken: BrokenGraph[];
  /** By the path of the kit's file. */
  kits: ReadonlyMap<string, Kit>;
  /** By flow id, the states that invoke an action that writes. It outlives the domains in a filtered Book. */
  writingStates: ReadonlyMap<string, string[]>;
  /** Sorted. */
  findings: Finding[];
  /** Absent for stakeholders. */
  code?: CodeReport;
}
