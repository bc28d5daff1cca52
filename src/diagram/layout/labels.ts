import type { LayoutInput } from '../elk.ts';
import { isNode, type Item } from './rows.ts';

/** Each row between a label and its edge's source is as bad as being this much short of room. */
const PULL = 8;

/** How much wider `row` would have to be for `item` to take `width`. */
function shortfall(row: Item[], item: Item, width: number): number {
  const lacking = (other: Item | undefined): number =>
    other ? Math.max(0, (width + other.width) / 2 + 12 - Math.abs(other.x - item.x)) : 0;
  return lacking(row[item.order - 1]) + lacking(row[item.order + 1]);
}

/** Puts the label of each edge that passes several rows where there is room, near its source. Rows must be placed. */
export function labelLongEdges({ edges }: LayoutInput, rows: Item[][]): void {
  const passes = edges.map((): { item: Item; row: Item[] }[] => []);
  for (const row of rows) for (const item of row) if (!isNode(item)) passes[item.edge!]!.push({ item, row });
  edges.forEach(({ from, label }, edge) => {
    const places = passes[edge]!;
    if (!label || !places[0] || places[0].item.width > 0) return;
    if (places[0].item.up[0]!.top.node !== from) places.reverse();
    const costs = places.map(
      ({ item, row }, distance) => shortfall(row, item, label.width) + PULL * distance,
    );
    Object.assign(places[costs.indexOf(Math.min(...costs))]!.item, label);
  });
}
