import type { Graph } from '../../book/graphs.ts';
import type { Change, Diagram, Tone } from '../../diagram/diagram.ts';
import { flowDiagram } from '../../diagram/flow-diagram.ts';
import { domainDiagram } from '../../domain/domain-diagram.ts';
import { navDiagram } from '../../nav/diagram.ts';
import type { Nav } from '../../nav/model.ts';
import { frameNode, pageNode } from '../../nav/ways.ts';
import { runbookDiagram } from '../../runbook/diagram.ts';
import type { Translate } from '../../words/index.ts';
import { workflowDiagram } from '../../workflow/diagram.ts';
import type { GraphChange, PartChange } from '../model.ts';
import { domainChangeDiagram } from './domain.ts';
import { flowChangeDiagram } from './flow.ts';
import { aroundChanges, isMarked, overlay } from './overlay.ts';

/** The link to a state, page or frame on the new graph's own page. */
export type HrefOf = (type: 'state' | 'page' | 'frame', id: string) => string | undefined;

/** A site map numbers its nodes, and the numbers differ between versions. */
function navByIds(nav: Nav, t: Translate, hrefOf?: HrefOf): Diagram {
  const links = hrefOf && {
    page: (id: string) => hrefOf('page', id)!,
    frame: (id: string) => hrefOf('frame', id)!,
  };
  const { nodes, edges, ...rest } = navDiagram(nav, t, links);
  const ids = new Map([
    ...nav.pages.map(({ id }, index) => [pageNode(index), `page ${id}`] as const),
    ...nav.frames.map(({ id }, index) => [frameNode(index), `frame ${id}`] as const),
  ]);
  return {
    ...rest,
    nodes: nodes.map((node) => ({ ...node, id: ids.get(node.id)! })),
    edges: edges.map((edge) => ({ ...edge, from: ids.get(edge.from)!, to: ids.get(edge.to)! })),
  };
}

function plainDiagram(graph: Graph, t: Translate, hrefOf?: HrefOf): Diagram {
  const stateHref = hrefOf && ((id: string) => hrefOf('state', id)!);
  switch (graph.kind) {
    case 'flow':
      return flowDiagram(graph, { ...graph.analysis, ui: graph.ui, hrefOf: (id) => stateHref?.(id) }, t);
    case 'nav':
      return navByIds(graph, t, hrefOf);
    case 'domain':
      return domainDiagram(graph, t);
    case 'workflow':
      return workflowDiagram(graph, t, stateHref);
    case 'runbook':
      return runbookDiagram(graph, t, stateHref);
  }
}

const nodeOf = ({ type, id }: PartChange): string =>
  type === 'state' || type === 'step' ? id : `${type} ${id}`;

const allMarked = (diagram: Diagram, change: Change): Diagram => ({
  ...diagram,
  nodes: diagram.nodes.map((node) => ({ ...node, change })),
  edges: diagram.edges.map((edge) => ({ ...edge, change })),
});

function draw(graph: GraphChange, t: Translate, hrefOf: HrefOf): Diagram | undefined {
  const { before, after, change, parts } = graph;
  if (change === 'added') return allMarked(plainDiagram(after!, t, hrefOf), change);
  if (change === 'removed') return allMarked(plainDiagram(before!, t), change);
  if (!before || !after) return undefined;
  if (before.kind === 'flow' && after.kind === 'flow') {
    return flowChangeDiagram(before, after, graph, t, (id) => hrefOf('state', id));
  }
  if (before.kind === 'domain' && after.kind === 'domain')
    return domainChangeDiagram(before, after, parts, t);
  const whole = overlay(plainDiagram(before, t), plainDiagram(after, t, hrefOf), parts, nodeOf);
  // A site map is wider than the page, and a change could lie out of sight.
  return after.kind === 'nav' ? aroundChanges(whole) : whole;
}

/** Colour is kept for change alone: a red failure would pass for something removed. */
const untoned = <Item extends { tone?: Tone }>(item: Item): Item => ({ ...item, tone: undefined });

/** Nothing when the picture would mark nothing. */
export function changeDiagram(graph: GraphChange, t: Translate, hrefOf: HrefOf): Diagram | undefined {
  const diagram = draw(graph, t, hrefOf);
  if (!diagram || ![...diagram.nodes, ...diagram.edges].some(isMarked)) return undefined;
  return {
    title: t('changes.diagram', { title: graph.title }),
    direction: diagram.direction,
    nodes: diagram.nodes.map((node) => ({ ...untoned(node), lines: node.lines?.map(untoned) })),
    edges: diagram.edges.map(untoned),
  };
}
