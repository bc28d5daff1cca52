import { createRequire } from 'node:module';
import type { ELK, ElkNode } from 'elkjs';
import { arrange } from './layout/arrange.ts';
import { layersFrom, toElk } from './layout/layers.ts';

export interface Size {
  width: number;
  height: number;
}

/** All that a layout depends on: sizes and connections, with no text. It is the layout cache's key. */
export interface LayoutInput {
  direction: 'down' | 'right';
  nodes: (Size & { start?: boolean })[];
  /** The ends are indexes of `nodes`, and differ. */
  edges: { from: number; to: number; spine?: boolean; label?: Size }[];
}

export type Point = [x: number, y: number];

/** Whole pixels, in the order of the input. A node or label is placed by its top left corner. */
export interface Layout extends Size {
  nodes: Point[];
  edges: { points: Point[]; label?: Point }[];
}

/** Gives nothing when the diagram cannot be laid out. */
export type LayOut = (input: LayoutInput) => Promise<Layout | undefined>;

let elk: ELK | undefined;

function startElk(): ELK {
  // `import()` would first scan all 1.6 MB for the names that it exports.
  const Elk = createRequire(import.meta.url)('elkjs') as typeof import('elkjs').default;
  return new Elk({ algorithms: ['layered'] });
}

/** Runs ELK on this thread, loading it at the first call. */
export const runElk: LayOut = async (input) => {
  elk ??= startElk();
  // ELK recurses along paths, so it can run out of stack on a graph that is within the size budget.
  const placed = await elk.layout<ElkNode>(toElk(input)).catch(() => undefined);
  return placed && arrange(input, layersFrom(placed));
};
