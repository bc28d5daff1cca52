import type { LayoutInput } from '../elk.ts';

/**
 * Which edges point back up. The start and the spine are settled first, and then each other edge
 * points down unless that would close a cycle, nearest to the start first.
 */
export function upwardEdges({ nodes, edges }: LayoutInput): boolean[] {
  const leaving = nodes.map((): number[] => []);
  edges.forEach(({ from }, index) => leaving[from]!.push(index));
  const starts = nodes.flatMap(({ start }, index) => (start ? index : []));
  const walk = (from: number[], follows: (edge: number) => boolean): Set<number> => {
    const reached = new Set(from);
    const taken = new Set<number>();
    for (const node of reached)
      for (const edge of leaving[node]!.filter(follows)) {
        taken.add(edge);
        reached.add(edges[edge]!.to);
      }
    return taken;
  };
  const order = new Set([
    ...walk(starts, (edge) => !!edges[edge]!.spine),
    ...walk(starts, () => true),
    ...edges.keys(),
  ]);

  const below = nodes.map((): number[] => []);
  const leadsDown = (from: number, to: number): boolean => {
    const reached = new Set([from]);
    for (const node of reached) for (const next of below[node]!) reached.add(next);
    return reached.has(to);
  };
  const upward = edges.map(() => false);
  for (const index of order) {
    const { from, to } = edges[index]!;
    upward[index] =
      leadsDown(to, from) || (!!nodes[to]!.start && !nodes[from]!.start && !leadsDown(from, to));
    if (upward[index]) below[to]!.push(from);
    else below[from]!.push(to);
  }
  return upward;
}
