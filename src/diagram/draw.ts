import type { Diagram } from './diagram.ts';
import type { LayOut } from './elk.ts';
import { layoutInput, measure } from './measure.ts';
import { drawSvg } from './svg.ts';

/** ELK's time grows much faster than a graph, and past this size nobody could follow the picture. */
export const DIAGRAM_BUDGET = { nodes: 300, edges: 450 };

export interface Drawing {
  svg: string;
  width: number;
  height: number;
  /** The middle of the node to show first. */
  start: { x: number; y: number };
}

/** Gives nothing for a diagram that is empty, is past the budget, or that ELK fails on. */
export async function drawDiagram(diagram: Diagram, layOut: LayOut): Promise<Drawing | undefined> {
  const { nodes, edges } = diagram;
  if (nodes.length === 0 || nodes.length > DIAGRAM_BUDGET.nodes || edges.length > DIAGRAM_BUDGET.edges)
    return undefined;
  const measured = measure(diagram);
  const layout = await layOut(layoutInput(measured));
  if (!layout) return undefined;
  const first = nodes.findIndex(({ start }) => start);
  const [[x, y] = [0, 0], { width = 0, height = 0 } = {}] = [layout.nodes[first], measured.nodes[first]];
  const start = { x: x + width / 2, y: y + height / 2 };
  return { svg: drawSvg(measured, layout), width: layout.width, height: layout.height, start };
}
