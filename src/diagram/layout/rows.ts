import type { LayoutInput, Size } from '../elk.ts';
import type { Slot } from './layers.ts';

/** A node, or a place where an edge passes a row. Such a place has a size only if it holds the edge's label. */
export interface Item extends Size {
  node?: number;
  edge?: number;
  start?: boolean;
  /** Its place in its row. */
  order: number;
  /** Its middle. */
  x: number;
  /** Its top. */
  y: number;
  up: Link[];
  down: Link[];
}

/** The part of an edge between two neighbouring rows. */
export interface Link {
  edge: number;
  /** Set where the main story runs downwards. */
  spine?: boolean;
  top: Item;
  bottom: Item;
  /** Whether its ends share their middle. */
  straight?: boolean;
  topX: number;
  bottomX: number;
  /** The height at which it runs sideways, if it does. */
  y?: number;
}

export const isNode = (item: Item): boolean => item.node !== undefined;

const itemOf = (given: Partial<Item>): Item => ({
  node: given.node,
  edge: given.edge,
  start: given.start,
  width: given.width ?? 0,
  height: given.height ?? 0,
  order: 0,
  x: 0,
  y: 0,
  up: [],
  down: [],
});

function numbered(row: Item[]): Item[] {
  row.forEach((item, order) => (item.order = order));
  return row;
}

function join(top: Item, bottom: Item, { edge, spine }: Pick<Link, 'edge' | 'spine'>): void {
  const link: Link = { edge, spine, top, bottom, straight: false, topX: 0, bottomX: 0, y: undefined };
  top.down.push(link);
  bottom.up.push(link);
}

/** Puts a new row under `row`, through which all its edges pass without crossing. It holds the short ones' labels. */
function rowUnder(row: Item[], { edges }: LayoutInput): Item[] {
  const links = row.flatMap((item) => item.down.splice(0).sort((a, b) => a.bottom.order - b.bottom.order));
  for (const { bottom } of links) bottom.up = [];
  return numbered(
    links.map((link) => {
      const pass = itemOf({ edge: link.edge });
      if (isNode(link.top) && isNode(link.bottom)) Object.assign(pass, edges[link.edge]!.label);
      join(link.top, pass, link);
      join(pass, link.bottom, link);
      return pass;
    }),
  );
}

const continuesSpine = (above: Item, { from, spine }: LayoutInput['edges'][number]): boolean | undefined =>
  isNode(above) ? spine && above.node === from : above.up[0]!.spine;

/** The rows of one connected part: its layers, and between them a row for labels wherever one has no other place. */
export function rowsOf(input: LayoutInput, layers: Slot[][]): Item[][] {
  const rows = layers.map((slots) =>
    numbered(
      slots.map((slot) => itemOf({ ...slot, ...(slot.node !== undefined && input.nodes[slot.node]) })),
    ),
  );
  const touching = input.nodes.map((): number[] => []);
  input.edges.forEach(({ from, to }, edge) => [from, to].forEach((end) => touching[end]!.push(edge)));
  const reached = new Map<number, Item>();
  for (const item of rows.flat())
    for (const edge of isNode(item) ? touching[item.node!]! : [item.edge!]) {
      const above = reached.get(edge);
      if (above) join(above, item, { edge, spine: continuesSpine(above, input.edges[edge]!) });
      reached.set(edge, item);
    }
  const needsRow = ({ top, bottom, edge }: Link): boolean =>
    isNode(top) && isNode(bottom) && !!input.edges[edge]!.label;
  return rows.flatMap((row) =>
    row.some(({ down }) => down.some(needsRow)) ? [row, rowUnder(row, input)] : [row],
  );
}
