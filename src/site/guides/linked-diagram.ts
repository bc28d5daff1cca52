import type { Graph } from '../../book/graphs.ts';
import type { Diagram } from '../../diagram/diagram.ts';
import { diagramOf } from '../../export/graph-diagram.ts';
import { entityHref } from '../domain/links.ts';
import type { Site } from '../site.ts';
import { sectionId } from '../urls.ts';

/** A graph's main diagram for any other page: its boxes lead to the graph's own. */
export const linkedDiagram = (site: Site, graph: Graph): Diagram =>
  diagramOf(
    graph,
    site.t,
    (sort) => (id) =>
      sort === 'entity'
        ? entityHref(site, graph.id, id)!
        : site.graphHref(graph.kind, graph.id, sectionId(sort, id))!,
  );
