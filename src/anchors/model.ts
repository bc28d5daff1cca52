import type { Anchor } from '../read/graph.ts';

/** From sound to broken, then those about which nothing is known. */
export const ANCHOR_STATUSES = [
  'unchanged',
  'moved',
  'changed',
  'gone',
  'ambiguous',
  'unlocked',
  'unchecked',
] as const;
export type AnchorStatus = (typeof ANCHOR_STATUSES)[number];
export type AnchorCounts = Partial<Record<AnchorStatus, number>>;

/** A file of the app, or one line of it. */
export interface Target {
  path: string;
  line?: number;
}

export interface RatedAnchor extends Anchor {
  status: AnchorStatus;
  /** Where the code is now. Absent when there is nothing to link to. */
  target?: Target;
}

export const isDrift = (status: AnchorStatus): boolean =>
  status === 'changed' || status === 'gone' || status === 'ambiguous';

export function countAnchors(anchors: readonly RatedAnchor[]): AnchorCounts {
  const counts = new Map(ANCHOR_STATUSES.map((status) => [status, 0]));
  for (const { status } of anchors) counts.set(status, counts.get(status)! + 1);
  return Object.fromEntries([...counts].filter(([, count]) => count > 0));
}

/** Reads `path`, `path:12` or, as prose cites, `path:12-20`, of which the larger number counts. */
export function targetOf(source: string): Target {
  const [, path, first, last] = /^(.*?)(?::(\d+)(?:-(\d+))?)?$/s.exec(source)!;
  const line = first === undefined ? undefined : Math.max(Number(first), Number(last ?? 0));
  return { path: path!.replaceAll('\\', '/'), line };
}
