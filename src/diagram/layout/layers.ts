// ELK chooses each node's layer, and the order within layers that crosses fewest edges. It is given no sizes:
// none of its placers keeps a spine straight and centred, and the tidiest takes several times as long as all the rest.
import type { ElkEdgeSection, ElkNode } from 'elkjs';
import type { LayoutInput } from '../elk.ts';
import { upwardEdges } from './orient.ts';

/** A node, or an edge that passes through the layer, by its index in the input. */
export type Slot = { node: number; edge?: undefined } | { edge: number; node?: undefined };

const SIZE = 2;
/** Up to this many edges, trying several orders costs next to nothing. */
const FEW_EDGES = 40;

export function toElk(input: LayoutInput): ElkNode {
  const upward = upwardEdges(input);
  const isSmall = input.edges.length <= FEW_EDGES;
  return {
    id: 'root',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.separateConnectedComponents': 'false',
      'elk.edgeRouting': 'POLYLINE',
      'elk.layered.unnecessaryBendpoints': 'true',
      'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
      'elk.layered.nodePlacement.strategy': 'SIMPLE',
      'elk.layered.thoroughness': isSmall ? '5' : '1',
      'elk.layered.crossingMinimization.greedySwitch.type': 'OFF',
    },
    children: input.nodes.map((_, index) => ({ id: `${index}`, width: SIZE, height: SIZE })),
    edges: input.edges.map(({ from, to }, index) => ({
      id: `e${index}`,
      sources: [`${upward[index] ? to : from}`],
      targets: [`${upward[index] ? from : to}`],
    })),
  };
}

/** Where an edge passes the layer whose middle is at `x`. */
function heightAt({ startPoint, bendPoints = [], endPoint }: ElkEdgeSection, x: number): number {
  const points = [startPoint, ...bendPoints, endPoint];
  const next = points.findIndex((point) => point.x >= x);
  const [before, after] = [points[next - 1]!, points[next]!];
  return before.y + ((after.y - before.y) * (x - before.x)) / (after.x - before.x);
}

/** The layers of a graph that ELK has laid out from left to right. */
export function layersFrom({ children = [], edges = [] }: ElkNode): Slot[][] {
  const columns = [...new Set(children.map(({ x }) => x!))].sort((a, b) => a - b);
  const layerOf = children.map(({ x }) => columns.indexOf(x!));
  const layers = columns.map((): { slot: Slot; y: number }[] => []);
  children.forEach(({ y }, node) => layers[layerOf[node]!]!.push({ slot: { node }, y: y! }));
  edges.forEach(({ sources, targets, sections }, edge) => {
    for (let layer = layerOf[Number(sources[0])]! + 1; layer < layerOf[Number(targets[0])]!; layer++)
      layers[layer]!.push({ slot: { edge }, y: heightAt(sections![0]!, columns[layer]! + SIZE / 2) });
  });
  return layers.map((layer) => layer.sort((a, b) => a.y - b.y).map(({ slot }) => slot));
}
