import type { Layout, LayoutInput, Point, Size } from '../elk.ts';
import { labelLongEdges } from './labels.ts';
import type { Slot } from './layers.ts';
import { place } from './place.ts';
import { route } from './route.ts';
import { isNode, rowsOf, type Item } from './rows.ts';

const MARGIN = 16;
const PART_GAP = 32;
/** Unconnected parts are set side by side up to about the width of a page's text. */
const SHELF_WIDTH = 740;

const turned = <T extends Size>(box: T): T => ({ ...box, width: box.height, height: box.width });

/** The layers of each connected part. */
function partsOf({ nodes, edges }: LayoutInput, layers: Slot[][]): Slot[][][] {
  const neighbours = nodes.map((): number[] => []);
  for (const { from, to } of edges) {
    neighbours[from]!.push(to);
    neighbours[to]!.push(from);
  }
  const parts: Set<number>[] = [];
  for (const first of nodes.keys()) {
    if (parts.some((part) => part.has(first))) continue;
    const part = new Set([first]);
    for (const node of part) for (const next of neighbours[node]!) part.add(next);
    parts.push(part);
  }
  return parts
    .sort((a, b) => b.size - a.size)
    .map((part) =>
      layers
        .map((slots) => slots.filter((slot) => part.has(slot.node ?? edges[slot.edge]!.from)))
        .filter((slots) => slots.length > 0),
    );
}

/** Adds one part's nodes and edges to `layout`. `at` turns a point of the part into a point of the picture. */
function record(
  layout: Layout,
  input: LayoutInput,
  rows: Item[][],
  at: (x: number, y: number) => Point,
): void {
  for (const item of rows.flat()) {
    const corner = at(item.x - item.width / 2, item.y);
    if (isNode(item)) layout.nodes[item.node!] = corner;
    else if (item.width > 0) layout.edges[item.edge!]!.label = corner;
    for (const { edge, topX, bottomX, y, bottom } of item.down) {
      const { points } = layout.edges[edge]!;
      if (isNode(item)) points.push(at(topX, item.y + item.height));
      if (y !== undefined) points.push(at(topX, y), at(bottomX, y));
      if (isNode(bottom)) points.push(at(bottomX, bottom.y));
      if (bottom.node === input.edges[edge]!.from) points.reverse();
    }
  }
}

/** Turns layers into coordinates. The work is done downwards, and turned afterwards for a diagram that runs right. */
export function arrange(given: LayoutInput, layers: Slot[][]): Layout {
  const isTurned = given.direction === 'right';
  const input = isTurned
    ? {
        ...given,
        nodes: given.nodes.map(turned),
        edges: given.edges.map((edge) => ({ ...edge, label: edge.label && turned(edge.label) })),
      }
    : given;
  const layout: Layout = { width: 0, height: 0, nodes: [], edges: input.edges.map(() => ({ points: [] })) };
  let [left, top] = [MARGIN, MARGIN];
  for (const part of partsOf(input, layers)) {
    const rows = rowsOf(input, part);
    place(rows);
    labelLongEdges(input, rows);
    const size = { width: place(rows), height: route(rows) };
    const { width, height } = isTurned ? turned(size) : size;
    if (left > MARGIN && left + width + MARGIN > Math.max(SHELF_WIDTH, layout.width))
      [left, top] = [MARGIN, layout.height - MARGIN + PART_GAP];
    record(layout, input, rows, (x, y) => [
      Math.round(left + (isTurned ? y : x)),
      Math.round(top + (isTurned ? x : y)),
    ]);
    layout.width = Math.max(layout.width, left + width + MARGIN);
    layout.height = Math.max(layout.height, top + height + MARGIN);
    left += width + PART_GAP;
  }
  return layout;
}
