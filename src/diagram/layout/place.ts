import { isNode, type Item, type Link } from './rows.ts';

/** Items above one another that share their middle, such as the spine or a long edge. */
interface Column {
  x: number;
  items: Item[];
  left: Neighbour[];
  right: Neighbour[];
  /** The links that lead elsewhere, which pull it sideways. */
  pulls: { towards: Column; slack: number }[];
}

interface Neighbour {
  column: Column;
  distance: number;
}

const NODE_GAP = 28;
const EDGE_GAP = 12;
/** No edge meets a node nearer to its corner than this. */
const CORNER = 18;
/** A bend is as ugly as this much detour. */
const BEND = 80;
const SWEEPS = 8;

/** How far from an item's middle an edge may meet it. */
export const reachOf = (item: Item): number =>
  isNode(item) ? Math.max(item.width / 2 - CORNER, item.width / 4) : 0;

/** Marks the links to keep straight: the spine's longest run first, then long edges, then plain chains. */
function straighten(rows: Item[][]): void {
  const spineBelow = new Map<Item, number>();
  const claimOf = ({ spine, top, bottom }: Link): number => {
    if (spine) return 3 + (spineBelow.get(bottom) ?? 0);
    if (!isNode(top) && !isNode(bottom)) return 2;
    return top.down.length === 1 && bottom.up.length === 1 ? 1 : 0;
  };
  for (const row of rows.toReversed()) {
    const kept: Link[] = [];
    const links = row.flatMap(({ down }) => down).filter(claimOf);
    for (const link of links.sort((a, b) => claimOf(b) - claimOf(a))) {
      const { top, bottom } = link;
      link.straight = kept.every(
        (other) => (other.top.order - top.order) * (other.bottom.order - bottom.order) > 0,
      );
      if (link.straight) kept.push(link);
      if (link.straight && link.spine) spineBelow.set(top, 1 + (spineBelow.get(bottom) ?? 0));
    }
  }
}

/** Each column comes after all that are left of it. */
function columnsOf(rows: Item[][]): Column[] {
  const columnOf = new Map<Item, Column>();
  for (const row of rows)
    for (const item of row) {
      const above = item.up.find(({ straight }) => straight)?.top;
      const column = above ? columnOf.get(above)! : { x: 0, items: [], left: [], right: [], pulls: [] };
      column.items.push(item);
      columnOf.set(item, column);
      for (const { top } of item.up.filter(({ straight }) => !straight)) {
        const slack = Math.max(reachOf(top), reachOf(item));
        column.pulls.push({ towards: columnOf.get(top)!, slack });
        columnOf.get(top)!.pulls.push({ towards: column, slack });
      }
      const before = row[item.order - 1];
      if (!before) continue;
      const gap =
        isNode(before) && isNode(item) ? NODE_GAP : EDGE_GAP + (isNode(before) || isNode(item) ? 6 : 0);
      const distance = Math.ceil((before.width + item.width) / 2) + gap;
      column.left.push({ column: columnOf.get(before)!, distance });
      columnOf.get(before)!.right.push({ column, distance });
    }
  const waiting = new Map([...columnOf.values()].map((column) => [column, column.left.length]));
  const sorted = [...waiting.keys()].filter(({ left }) => left.length === 0);
  for (const { right } of sorted)
    for (const { column } of right) {
      waiting.set(column, waiting.get(column)! - 1);
      if (waiting.get(column) === 0) sorted.push(column);
    }
  return sorted;
}

const leftmost = ({ left }: Column, wall: number): number =>
  left.reduce((least, { column, distance }) => Math.max(least, column.x + distance), wall);

const rightmost = ({ right }: Column, wall: number): number =>
  right.reduce((most, { column, distance }) => Math.min(most, column.x - distance), wall);

/** Moves a column, within the room that its neighbours leave, to where its links are shortest and straightest. */
function settle(column: Column): void {
  const wishes = column.pulls.map(({ towards }) => towards.x).sort((a, b) => a - b);
  if (wishes.length === 0) return;
  const [least, most] = [leftmost(column, -Infinity), rightmost(column, Infinity)];
  const [low, high] = [wishes[(wishes.length - 1) >> 1]!, wishes[wishes.length >> 1]!];
  let best = Infinity;
  for (const wish of [Math.round((low + high) / 2), low, high]) {
    const x = Math.min(Math.max(wish, least), most);
    let cost = 0;
    for (const { towards, slack } of column.pulls) {
      const detour = Math.abs(towards.x - x);
      cost += detour + (detour > slack ? BEND : 0);
    }
    if (cost < best) [best, column.x] = [cost, x];
  }
}

/** Gives each item its `x`, the leftmost side being at 0, and returns the width. */
export function place(rows: Item[][]): number {
  straighten(rows);
  const columns = columnsOf(rows);
  const halfOf = ({ items }: Column): number =>
    items.reduce((half, { width }) => Math.max(half, width / 2), 0);
  // Halfway between packing all to the left and all to the right is as narrow as either, and balanced.
  const packedLeft = columns.map((column) => (column.x = leftmost(column, halfOf(column))));
  const backwards = columns.toReversed();
  for (const column of backwards) column.x = rightmost(column, -halfOf(column));
  columns.forEach((column, index) => (column.x = Math.floor((column.x + packedLeft[index]!) / 2)));
  for (let sweep = 0; sweep < SWEEPS; sweep++) (sweep % 2 ? columns : backwards).forEach(settle);

  const left = columns.reduce((least, column) => Math.min(least, column.x - halfOf(column)), Infinity);
  for (const { x, items } of columns) for (const item of items) item.x = x - Math.floor(left);
  return Math.ceil(columns.reduce((most, column) => Math.max(most, column.x + halfOf(column) - left), 0));
}
