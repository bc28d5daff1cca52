import type { FlowGraph, Graph } from '../book/graphs.ts';
import type { Diagram } from '../diagram/diagram.ts';
import { flowDiagram } from '../diagram/flow-diagram.ts';
import { domainDiagram } from '../domain/domain-diagram.ts';
import { navDiagram } from '../nav/diagram.ts';
import { runbookDiagram } from '../runbook/diagram.ts';
import type { Translate } from '../words/index.ts';
import { workflowDiagram } from '../workflow/diagram.ts';

export function flowMap(flow: FlowGraph, t: Translate, hrefOf?: (state: string) => string): Diagram {
  const { story, unreachable } = flow.analysis;
  return flowDiagram(
    flow,
    { story, unreachable, ui: flow.ui, planned: flow.needs?.plannedStates, hrefOf },
    t,
  );
}

/** Where the boxes of one sort lead. */
export type BoxLinks = (sort: 'state' | 'page' | 'frame' | 'entity') => (id: string) => string;

/** The main diagram of a graph of any kind. */
export function diagramOf(graph: Graph, t: Translate, linksOf?: BoxLinks): Diagram {
  switch (graph.kind) {
    case 'flow':
      return flowMap(graph, t, linksOf?.('state'));
    case 'nav':
      return navDiagram(graph, t, linksOf && { page: linksOf('page'), frame: linksOf('frame') });
    case 'domain':
      return domainDiagram(graph, t, { hrefOf: linksOf?.('entity') });
    case 'workflow':
      return workflowDiagram(graph, t, linksOf?.('state'));
    case 'runbook':
      return runbookDiagram(graph, t, linksOf?.('state'));
  }
}
