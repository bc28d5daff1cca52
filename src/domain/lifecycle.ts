import type { Diagram, DiagramEdge } from '../diagram/diagram.ts';

/** A sentence shaped `from -> to: reason`. Either side may list several stages, as `a | b`. */
export interface LifecycleStep {
  stages: string[][];
  reason: string;
}

const LONGEST_STAGE = 40;
const LONGEST_LABEL = 28;

export function parseLifecycleStep(sentence: string): LifecycleStep | undefined {
  const colon = sentence.search(/:(\s|$)/);
  const stages = (colon < 0 ? sentence : sentence.slice(0, colon))
    .split(/->|→/)
    .map((side) => [...new Set(side.split('|').map((stage) => stage.trim()))]);
  const isName = (stage: string): boolean => stage.length > 0 && stage.length <= LONGEST_STAGE;
  const fits = stages.length > 1 && stages.every((side) => side.length <= 16 && side.every(isName));
  return fits ? { stages, reason: colon < 0 ? '' : sentence.slice(colon + 1).trim() } : undefined;
}

/** A reason, or else its first clause, if that is short. The rest is left to the hover text. */
const labelOf = (reason: string): string | undefined =>
  [reason, reason.split(/[;:,(]/)[0]!.trim()].find((text) => text !== '' && text.length <= LONGEST_LABEL);

/** Absent when no sentence has the shape. */
export function lifecycleDiagram(sentences: string[], title: string): Diagram | undefined {
  const steps = sentences.flatMap((sentence) => parseLifecycleStep(sentence) ?? []);
  const names = [...new Set(steps.flatMap(({ stages }) => stages.flat()))];
  if (names.length === 0) return undefined;
  const moves = new Map<string, { from: string; to: string; reasons: Set<string> }>();
  for (const { stages, reason } of steps) {
    for (const [index, targets] of stages.slice(1).entries()) {
      for (const from of stages[index]!) {
        for (const to of targets) {
          const key = `${from}|${to}`;
          const move = moves.getOrInsert(key, { from, to, reasons: new Set() });
          if (reason) move.reasons.add(reason);
        }
      }
    }
  }
  const edges = Array.from(moves.values(), ({ from, to, reasons }): DiagramEdge => {
    const told = [...reasons].join('; ');
    return {
      from,
      to,
      label: labelOf(told),
      tooltip: told || undefined,
    };
  });
  return {
    title,
    direction: names.length <= 3 ? 'right' : 'down',
    nodes: names.map((name, index) => ({ id: name, title: name, shape: 'stage', start: index === 0 })),
    edges,
  };
}
