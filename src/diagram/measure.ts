import type { Diagram, DiagramEdge, DiagramLine, DiagramNode } from './diagram.ts';
import type { LayoutInput } from './elk.ts';
import { widest, wrap, type Font } from './text.ts';

/** These agree with the stylesheet. */
export const TITLE: Font = { size: 13, weight: 'medium' };
export const SMALL: Font = { size: 11.5, weight: 'regular' };
export const TITLE_ROW = 17;
export const SMALL_ROW = 15;
export const PADDING = 10;
/** Where text starts, right of the icons. */
export const INDENT = 32;
export const LINE_GAP = 4;

/** How wide text may run. A chain has room for wide boxes; a web of edges needs that room between them. */
const CHAIN = { spine: 252, node: 156, label: 112 };
const WEB = { spine: 164, node: 156, label: 84 };
/** Where there is no spine to leave room for. */
const PLAIN_NODE = { down: 212, right: 172 };
const LEAST_SPINE = 168;
const EDGE_ROOM = 10;

export interface NodeBox {
  node: DiagramNode;
  width: number;
  height: number;
  /** The height of the title and caption, above the lines. */
  head: number;
  title: string[];
  caption: string[];
  lines: { line: DiagramLine; rows: string[]; top: number }[];
}

export interface EdgeBox {
  edge: DiagramEdge;
  from: number;
  to: number;
  label?: { rows: string[]; width: number; height: number };
}

/** A diagram with its text broken into rows and its boxes sized. */
export interface Measured {
  diagram: Diagram;
  nodes: NodeBox[];
  edges: EdgeBox[];
}

const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step;

/** Three rows each, but lines that would then read the same are given room to differ. */
function lineRows(lines: DiagramLine[], width: number): string[][] {
  const short = lines.map(({ text }) => wrap(text, SMALL, width, 3));
  const shown = short.map(String);
  const isTwin = (text: string): boolean => shown.indexOf(text) !== shown.lastIndexOf(text);
  return lines.map(({ text }, index) =>
    isTwin(shown[index]!) ? wrap(text, SMALL, width, 8) : short[index]!,
  );
}

function measureNode(node: DiagramNode, room: number): NodeBox {
  const title = wrap(node.title, TITLE, room, 5);
  const caption = node.caption ? wrap(node.caption, SMALL, room, 2) : [];
  const head = 2 * PADDING + title.length * TITLE_ROW + caption.length * SMALL_ROW;
  let top = head + LINE_GAP;
  const lines = lineRows(node.lines ?? [], room).map((rows, index) => {
    const placed = { line: node.lines![index]!, rows, top };
    top += rows.length * SMALL_ROW + LINE_GAP;
    return placed;
  });
  const text = Math.max(
    widest(title, TITLE),
    widest([...caption, ...lines.flatMap(({ rows }) => rows)], SMALL),
  );
  const width = roundUp(Math.max(INDENT + text + PADDING + 2, 96), 8);
  return { node, width, height: lines.length > 0 ? top + LINE_GAP : head, head, title, caption, lines };
}

const CHANGE_SIGNS = { added: '+', removed: '−', changed: '~' };

function measureLabel({ label = '', change }: DiagramEdge, room: number): EdgeBox['label'] {
  const text = change ? `${CHANGE_SIGNS[change]} ${label}` : label;
  if (!text.trim()) return undefined;
  const rows = wrap(text, SMALL, room, 3);
  return { rows, width: roundUp(widest(rows, SMALL) + 8, 4), height: rows.length * SMALL_ROW + 3 };
}

/** An edge from a node to itself reads better as a line inside it. */
function withLoops(node: DiagramNode, loops: DiagramEdge[]): DiagramNode {
  const lines = loops
    .filter(({ from }) => from === node.id)
    .map(({ label, tooltip, tone, change }): DiagramLine => ({
      text: label ?? node.title,
      icon: 'loop',
      tooltip,
      tone,
      change,
    }));
  return { ...node, lines: [...(node.lines ?? []), ...lines] };
}

/** Makes room for each edge on the side that edges meet, and gives the spine's boxes one width. */
function widen(nodes: NodeBox[], edges: EdgeBox[], side: 'width' | 'height'): void {
  const degrees = nodes.map(() => 0);
  for (const { from, to } of edges) for (const end of [from, to]) degrees[end]!++;
  nodes.forEach(
    (box, index) => (box[side] = Math.max(box[side], Math.min(degrees[index]! * EDGE_ROOM, 320))),
  );
  if (side === 'height') return;
  const spine = nodes.filter(({ node }) => node.spine);
  const width = Math.max(LEAST_SPINE, ...spine.map((box) => box.width));
  for (const box of spine) box.width = width;
}

/** An edge whose end is not among the nodes is left out. */
export function measure(diagram: Diagram): Measured {
  const room =
    diagram.direction !== 'right' && diagram.edges.length < 1.6 * diagram.nodes.length ? CHAIN : WEB;
  const hasSpine = diagram.nodes.some(({ spine }) => spine);
  const loops = diagram.edges.filter(({ from, to }) => from === to);
  const nodes = diagram.nodes.map((node) =>
    measureNode(
      withLoops(node, loops),
      node.spine ? room.spine : hasSpine ? room.node : PLAIN_NODE[diagram.direction ?? 'down'],
    ),
  );
  const indexes = new Map(diagram.nodes.map(({ id }, index) => [id, index]));
  const edges = diagram.edges.flatMap((edge) => {
    const [from, to] = [indexes.get(edge.from), indexes.get(edge.to)];
    return from === undefined || to === undefined || from === to
      ? []
      : { edge, from, to, label: measureLabel(edge, room.label) };
  });
  widen(nodes, edges, diagram.direction === 'right' ? 'height' : 'width');
  return { diagram, nodes, edges };
}

export const layoutInput = ({ diagram, nodes, edges }: Measured): LayoutInput => ({
  direction: diagram.direction ?? 'down',
  nodes: nodes.map(({ node, width, height }) => ({ width, height, start: node.start })),
  edges: edges.map(({ edge, from, to, label }) => ({
    from,
    to,
    spine: edge.spine,
    label: label && { width: label.width, height: label.height },
  })),
});
