import type { Diagram } from './diagram.ts';
import { lineIcon, nodeIcon, type Icon } from './icons.ts';

/** In the legend's order. Entities, pages and graphs are each a diagram's only shape, and need no key. */
const EXPLAINED = [
  'screen',
  'step',
  'subflow',
  'choice',
  'success',
  'failure',
  'exit',
  'cross',
  'out',
  'loop',
  'key',
  'decision',
  'unreachable',
  'planned',
  'added',
  'removed',
  'changed',
] as const satisfies Icon[];

/** The signs that a diagram uses. */
export function legendOf({ nodes, edges }: Diagram): (typeof EXPLAINED)[number][] {
  const used = new Set([
    ...nodes.flatMap((node) => [nodeIcon(node), node.change, ...(node.marks ?? [])]),
    ...nodes.flatMap(({ lines = [] }) => lines.flatMap((line) => [lineIcon(line), line.marks?.[0]])),
    ...edges.map(({ from, to, change }) => change ?? (from === to ? 'loop' : undefined)),
  ]);
  // An arrow means a way out only on a folded exit, and a step needs a name only beside other shapes.
  if (!nodes.some(({ lines }) => lines?.some((line) => line.states && lineIcon(line) === 'out')))
    used.delete('out');
  if (!used.has('screen') && !used.has('subflow') && !used.has('choice')) used.delete('step');
  return EXPLAINED.filter((icon) => used.has(icon));
}
