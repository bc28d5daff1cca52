import type { Change, Diagram, DiagramEdge, DiagramLine, DiagramNode } from '../../diagram/diagram.ts';
import { allChanges } from '../diff-parts.ts';
import type { PartChange } from '../model.ts';

type Drawn = DiagramEdge | DiagramLine;

const endsOf = ({ from, to }: DiagramEdge): string => JSON.stringify([from, to]);

/** The new diagram, marked, with what was removed taken over from the old one. A node's id is `nodeOf` its part. */
export function overlay(
  before: Diagram,
  after: Diagram,
  parts: PartChange[],
  nodeOf: (part: PartChange) => string | undefined,
): Diagram {
  const ways = allChanges(parts).filter(({ drawnAs }) => drawnAs !== undefined);
  const gone = new Set(ways.filter(({ change }) => change === 'removed').map(({ drawnAs }) => drawnAs));
  const present = new Map(
    ways.filter(({ change }) => change !== 'removed').map((way) => [way.drawnAs, way.change]),
  );
  const nodeChanges = new Map(
    parts
      .filter(({ change, edits }) => change !== 'changed' || edits.length > 0)
      .map((part) => [nodeOf(part), part.change]),
  );

  /** An edge or line that lost a transition is changed if it is still drawn, and else put back. */
  function merge<Item extends Drawn>(old: Item[], own: Item[], keyOf: (item: Item) => string): Item[] {
    const lost = new Map(
      old
        .filter(({ transitions }) => transitions?.some((id) => gone.has(id)))
        .map((item) => [keyOf(item), item]),
    );
    const marked = own.map((item) => {
      const changes = new Set<Change | undefined>(item.transitions?.map((id) => present.get(id)));
      if (lost.delete(keyOf(item))) changes.add('changed');
      return { ...item, change: changes.size > 1 ? 'changed' : [...changes][0] };
    });
    return [...marked, ...[...lost.values()].map((item) => ({ ...item, spine: false, change: 'removed' }))];
  }

  const edges = merge(before.edges, after.edges, endsOf);
  const oldNodes = new Map(before.nodes.map((node) => [node.id, node]));
  const drawn = new Set(after.nodes.map(({ id }) => id));
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const putBack = before.nodes
    .filter(({ id }) => !drawn.has(id) && (linked.has(id) || nodeChanges.has(id)))
    .map((node): DiagramNode => ({ ...node, start: false, spine: false, lines: [] }));
  const nodes = [...after.nodes, ...putBack].map((node): DiagramNode => ({
    ...node,
    change: nodeChanges.get(node.id),
    lines: merge(oldNodes.get(node.id)?.lines ?? [], node.lines ?? [], ({ text }) => text),
  }));
  return { ...after, nodes, edges };
}

export const isMarked = ({ change, lines = [] }: Pick<DiagramNode, 'change' | 'lines'>): boolean =>
  change !== undefined || lines.some(isMarked);

/** Only the marked nodes and edges, and the nodes next to them. */
export function aroundChanges(diagram: Diagram): Diagram {
  const marked = new Set(diagram.nodes.filter(isMarked).map(({ id }) => id));
  const edges = diagram.edges.filter(
    (edge) => isMarked(edge) || marked.has(edge.from) || marked.has(edge.to),
  );
  const kept = new Set([...marked, ...edges.flatMap(({ from, to }) => [from, to])]);
  return { ...diagram, nodes: diagram.nodes.filter(({ id }) => kept.has(id)), edges };
}
