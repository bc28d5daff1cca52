// No ids, markers or styles: any number of diagrams can share a page under a strict CSP.
import type { Change, Diagram, Tone } from './diagram.ts';
import type { Layout, Point } from './elk.ts';
import { ICONS, lineIcon, nodeIcon, type Icon } from './icons.ts';
import { escaped, tag, textBlock } from './markup.ts';
import {
  INDENT,
  LINE_GAP,
  PADDING,
  SMALL_ROW,
  TITLE_ROW,
  type EdgeBox,
  type Measured,
  type NodeBox,
} from './measure.ts';
import { asToken } from './token.ts';

const CORNER = 8;
const TIP = 6;
const BADGE_STEP = 18;
/** A dot with an arrow down to the origin. */
const ENTRY = 'M-4-21a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4 4v10h-3l3 5 3-5h-3';

const classes = (...names: (string | false | undefined)[]): string =>
  names.flatMap((name) => (name ? `d-${name}` : [])).join(' ');

/** A change outranks a tone, since both are shown by colour. */
function colourOf({ tone, change }: { tone?: Tone; change?: Change }): string[] {
  const colour = change ?? tone;
  return colour && colour !== 'neutral' ? ['toned', colour] : [];
}

const listed = (names: string[] | undefined): string | undefined => names?.map(asToken).join(' ');

const tooltip = (text: string | undefined): string => (text ? tag('title', {}, escaped(text)) : '');

const icon = (name: Icon, x: number, y: number): string =>
  tag('path', { class: 'd-icon', transform: `translate(${x} ${y})`, d: ICONS[name] });

const badge = (name: Icon, x: number, y: number): string =>
  tag(
    'g',
    { class: classes('badge', name) },
    tag('circle', { cx: x, cy: y, r: 8 }) + icon(name, x - 7, y - 7),
  );

function drawLine({ line, rows, top }: NodeBox['lines'][number], width: number): string {
  const name = lineIcon(line);
  const height = rows.length * SMALL_ROW + LINE_GAP;
  return tag(
    line.href ? 'a' : 'g',
    {
      class: classes('line', line.change ?? line.tone ?? 'neutral'),
      href: line.href,
      'data-states': listed(line.states),
    },
    tooltip(line.tooltip || (rows.at(-1)!.endsWith('…') ? line.text : '')) +
      tag('rect', { x: 4, y: top, width: width - 8, height, rx: 4 }) +
      (name ? icon(name, PADDING + 1, top + 2.5) : '') +
      textBlock(rows, { x: INDENT, right: width - PADDING, y: top + 13.5, step: SMALL_ROW }) +
      (line.marks?.[0] ? badge(line.marks[0], width, top + 9) : ''),
  );
}

function drawNode(
  { node, width, height, head, title, caption, lines }: NodeBox,
  [x, y]: Point,
  direction: Diagram['direction'],
): string {
  const entry = direction === 'right' ? `translate(0 ${height / 2})rotate(-90)` : `translate(${width / 2})`;
  const text = { x: INDENT, right: width - PADDING };
  const badges = [...(node.marks ?? []), ...(node.change ? [node.change] : [])];
  // From the top right corner, along the side that no edge meets.
  const badgeAt = (offset: number): Point =>
    direction === 'right' ? [width - 10 - offset, -1] : [width - 1, offset + 1];
  const heading =
    tooltip([node.title, node.caption, node.tooltip].filter(Boolean).join('\n')) +
    tag('rect', { class: 'd-box', width, height, rx: node.shape === 'exit' ? 18 : CORNER }) +
    (node.shape === 'subflow'
      ? tag('rect', { class: 'd-rule', x: 3, y: 3, width: width - 6, height: height - 6, rx: 5 })
      : '') +
    icon(nodeIcon(node), PADDING + 1, PADDING + 1.5) +
    textBlock(title, { ...text, class: 'd-title', y: PADDING + 13, step: TITLE_ROW }) +
    textBlock(caption, { ...text, y: PADDING + title.length * TITLE_ROW + 12, step: SMALL_ROW });
  return tag(
    'g',
    {
      class: classes(
        'node',
        node.shape,
        node.spine && 'spine',
        node.start && 'start',
        ...colourOf(node),
        node.marks?.find((mark) => mark !== 'decision'),
      ),
      transform: `translate(${x} ${y})`,
      'data-states': listed([node.id]),
      'data-groups': listed(node.groups),
    },
    tag(node.href ? 'a' : 'g', { class: 'd-head', href: node.href }, heading) +
      (lines.length > 0 ? tag('path', { class: 'd-rule', d: `M1 ${head}h${width - 2}` }) : '') +
      lines.map((line) => drawLine(line, width)).join('') +
      (node.start ? tag('path', { class: 'd-entry', transform: entry, d: ENTRY }) : '') +
      badges.map((name, index) => badge(name, ...badgeAt(index * BADGE_STEP))).join(''),
  );
}

/** The point `distance` along the way from one point to another. */
function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / (Math.hypot(toX - x, toY - y) || 1);
  return [Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share)];
}

function roundedPath(points: Point[]): string {
  const bends = points.slice(1, -1).map((bend, index) => {
    const sides = [points[index]!, points[index + 2]!];
    const radius = Math.min(CORNER, ...sides.map(([x, y]) => Math.hypot(x - bend[0], y - bend[1]) / 2));
    return `L${towards(bend, sides[0]!, radius)}Q${bend} ${towards(bend, sides[1]!, radius)}`;
  });
  return `M${points[0]}${bends.join('')}L${points.at(-1)}`;
}

function drawEdge({ edge, label }: EdgeBox, { points, label: at }: Layout['edges'][number]): string {
  const end = points.at(-1)!;
  const base = towards(end, points.at(-2)!, TIP);
  const [dx, dy] = [(end[0] - base[0]) * 0.5, (end[1] - base[1]) * 0.5];
  const middle = label && at ? at[0] + label.width / 2 : 0;
  return tag(
    'g',
    {
      class: classes('edge', edge.spine && 'spine', edge.dashed && 'dashed', ...colourOf(edge)),
      'data-from': listed([edge.from]),
      'data-to': listed([edge.to]),
      'data-groups': listed(edge.groups),
    },
    tooltip(edge.tooltip || edge.label) +
      tag('path', { d: roundedPath([...points.slice(0, -1), base]) }) +
      tag('polygon', {
        points: `${towards(end, base, 1)} ${base[0] - dy},${base[1] + dx} ${base[0] + dy},${base[1] - dx}`,
      }) +
      (label && at
        ? tag('rect', { x: at[0], y: at[1], width: label.width, height: label.height, rx: 4 }) +
          textBlock(label.rows, { x: middle, right: middle, y: at[1] + 13, step: SMALL_ROW })
        : ''),
  );
}

export function drawSvg({ diagram, nodes, edges }: Measured, layout: Layout): string {
  const { width, height } = layout;
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      class: 'd-svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      direction: 'ltr',
      role: 'group',
      'aria-label': diagram.title,
    },
    // Read out alone, labels would say nothing of what they connect. The page's tables do.
    tag(
      'g',
      { 'aria-hidden': 'true' },
      edges.map((edge, index) => drawEdge(edge, layout.edges[index]!)).join(''),
    ) + nodes.map((node, index) => drawNode(node, layout.nodes[index]!, diagram.direction)).join(''),
  );
}
