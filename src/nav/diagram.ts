import type { Diagram, DiagramEdge, DiagramLine, DiagramNode } from '../diagram/diagram.ts';
import type { Translate } from '../words/index.ts';
import type { Nav, Page } from './model.ts';
import { doorsOf, frameNode, pageNode, sortWays, type Way } from './ways.ts';

const MOST_LINES = 3;
const TONES: Partial<Record<Page['kind'], DiagramNode['tone']>> = {
  placeholder: 'warning',
  missing: 'danger',
};

/** Where the nodes link to. An exported picture has no links. */
export interface NavLinks {
  page(id: string): string;
  frame(id: string): string;
}

/** The site map. Nodes and edges are grouped by the ids of the personas who can use them. */
export function navDiagram(nav: Nav, t: Translate, links?: NavLinks): Diagram {
  const { pages, entries, personas } = nav;
  const takes = personas.map((persona) => new Set(persona.takes));
  const who = (test: (persona: number) => boolean): string[] =>
    personas.filter((_, index) => test(index)).map(({ id }) => id);
  const isReached = pages.map((_, page) => personas.some(({ visits }) => visits[page]));

  const described = (way: Way): Pick<DiagramEdge, 'tooltip' | 'transitions'> => {
    const own = [...way.entries, ...(way.returns ?? [])].map((entry) => entries[entry]!);
    return {
      tooltip: own.map(({ how, label }) => t(`nav.how.${how}`) + (label ? `: ${label.text}` : '')).join('\n'),
      transitions: own.map(({ element }) => element),
    };
  };
  const doorsByFrame = doorsOf(nav);
  const ways = sortWays(nav, doorsByFrame);
  const folded = new Map([...ways.edges, ...ways.folded].map(({ from }) => [from, [] as DiagramLine[]]));
  for (const way of ways.folded) {
    const { id, title } = pages[way.to]!;
    const text = t('nav.leadsTo', { title: title.text });
    folded.get(way.from)!.push({ text, href: links?.page(id), ...described(way) });
  }

  const pageNodes = pages.map(({ id, title, route, kind }, page): DiagramNode => ({
    id: pageNode(page),
    title: title.text,
    caption: kind === 'screen' ? route : `${t(`nav.kind.${kind}`)} · ${route}`,
    shape: 'page',
    href: links?.page(id),
    tone: TONES[kind],
    start: page === nav.start,
    marks: isReached[page] ? [] : ['unreachable'],
    lines: shortened(folded.get(pageNode(page)) ?? [], t),
    groups: who((persona) => (personas[persona]!.visits[page]?.standing ?? 'refused') !== 'refused'),
  }));
  const frames = nav.frames
    .map((frame, index) => ({ ...frame, node: frameNode(index), doors: doorsByFrame[index]! }))
    .filter(({ node }) => folded.has(node));
  const frameNodes = frames.map(({ id, title, menu, node, doors }): DiagramNode => ({
    id: node,
    title: menu ?? title,
    caption: t('nav.everyPageOf', { frame: id }),
    tooltip: menu && title,
    shape: 'graph',
    href: links?.frame(id),
    lines: shortened(folded.get(node)!, t),
    groups: who((persona) => doors[persona] !== undefined),
  }));
  const intoFrames = frames.flatMap(({ node, doors }) =>
    [...new Set(doors.filter((door) => door !== undefined))].map((door): DiagramEdge => ({
      from: pageNode(door),
      to: node,
      dashed: true,
      groups: who((persona) => doors[persona] === door),
    })),
  );
  const edges = ways.edges.map((way): DiagramEdge => ({
    from: way.from,
    to: pageNode(way.to),
    ...described(way),
    groups: who((persona) => way.entries.some((entry) => takes[persona]!.has(entry))),
  }));
  return {
    title: t('nav.mapOf', { title: nav.title }),
    direction: 'right',
    nodes: [...pageNodes, ...frameNodes],
    edges: [...intoFrames, ...edges],
  };
}

function shortened(lines: DiagramLine[], t: Translate): DiagramLine[] {
  if (lines.length <= MOST_LINES + 1) return lines;
  const rest = lines.slice(MOST_LINES);
  const more: DiagramLine = {
    text: t('diagram.more', { count: rest.length }),
    icon: 'more',
    tooltip: rest.map(({ text }) => text).join('\n'),
    transitions: rest.flatMap(({ transitions }) => transitions ?? []),
  };
  return [...lines.slice(0, MOST_LINES), more];
}
