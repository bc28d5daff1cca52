import { readFileSync } from 'node:fs';
import type { Diagram } from '../diagram/diagram.ts';
import { DIAGRAM_BUDGET, drawDiagram, type Drawing } from '../diagram/draw.ts';
import { runElk } from '../diagram/elk.ts';
import { standalone } from '../diagram/standalone.ts';
import { UserError } from '../findings/user-error.ts';
import { installation, libFile } from '../read/installation.ts';

/** A diagram drawn for a file, which has no page for links to lead to. */
export async function drawUnlinked(diagram: Diagram): Promise<Drawing> {
  const nodes = diagram.nodes.map((node) => ({
    ...node,
    href: undefined,
    lines: node.lines?.map((line) => ({ ...line, href: undefined })),
  }));
  const drawing = await drawDiagram({ ...diagram, nodes }, runElk);
  if (drawing) return drawing;
  throw new UserError(
    `"${diagram.title}" cannot be drawn: it has ${nodes.length} boxes and ${diagram.edges.length} arrows, and a ` +
      `diagram takes 1 to ${DIAGRAM_BUDGET.nodes} boxes and at most ${DIAGRAM_BUDGET.edges} arrows.`,
  );
}

/** One file that needs no other. Its text stays text, and the font's Latin letters are inside it. */
export async function diagramSvg(diagram: Diagram): Promise<string> {
  const font = readFileSync(
    libFile('assets', installation().assets['inter-latin-wght-normal.woff2']!),
    'base64',
  );
  const fontFace = `@font-face{font-family:'Inter Variable';font-weight:100 900;src:url(data:font/woff2;base64,${font})}`;
  return standalone((await drawUnlinked(diagram)).svg, fontFace);
}
