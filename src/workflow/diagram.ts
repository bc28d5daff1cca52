import type { Diagram, DiagramEdge, DiagramLine, DiagramNode } from '../diagram/diagram.ts';
import { indexBy } from '../process/index-by.ts';
import { followsWay } from '../process/walk.ts';
import type { Translate } from '../words/index.ts';
import type { Workflow, WorkflowState, WorkflowTransition } from './model.ts';

/** `hrefOf` gives the link to a state. Without it nothing links, as suits a file. */
export function workflowDiagram(
  workflow: Workflow,
  t: Translate,
  hrefOf?: (state: string) => string,
): Diagram {
  const { title, states, transitions, start, story } = workflow;
  const byId = new Map(states.map((state) => [state.id, state]));
  const ids = new Map(transitions.map((transition, index) => [transition, String(index)]));
  const exits = indexBy(transitions, ({ from }) => from);
  const entries = indexBy(transitions, ({ to }) => to);
  const onStory = new Set(story);
  const isSpine = followsWay(story);
  // Nearly every state can be cancelled, and an edge for each would bury the way forward.
  const isFolded = (id: string): boolean =>
    byId.get(id)!.ending === 'plain' && !onStory.has(id) && entries(id).length > 0;

  function movesFrom(id: string): { to: string; moves: WorkflowTransition[] }[] {
    const movesTo = indexBy(exits(id), ({ to }) => to);
    return [...new Set(exits(id).map(({ to }) => to))].map((to) => ({ to, moves: movesTo(to) }));
  }
  const accountFor = (moves: WorkflowTransition[]): Pick<DiagramEdge, 'tooltip' | 'transitions'> => ({
    tooltip: skillsOf(moves).join(', ') || undefined,
    transitions: moves.map((move) => ids.get(move)!),
  });

  function nodeOf(state: WorkflowState): DiagramNode {
    const { id, ending } = state;
    const lines = movesFrom(id)
      .filter(({ to }) => to === id || isFolded(to))
      .map(({ to, moves }): DiagramLine => ({
        text: byId.get(to)!.title,
        icon: to === id ? 'loop' : 'out',
        href: hrefOf?.(to),
        ...accountFor(moves),
      }));
    return {
      id,
      title: state.title,
      shape: ending ? 'exit' : 'stage',
      caption: state.performing ? state.agent : undefined,
      href: hrefOf?.(id),
      tone: ending === 'success' ? 'success' : state.pauses ? 'warning' : undefined,
      start: id === start,
      spine: onStory.has(id),
      marks: state.reachable ? [] : ['unreachable'],
      lines,
    };
  }

  const edgesFrom = ({ id: from }: WorkflowState): DiagramEdge[] =>
    movesFrom(from)
      .filter(({ to }) => to !== from && !isFolded(to))
      .map(({ to, moves }) => {
        const count = skillsOf(moves).length;
        const { pauses } = byId.get(to)!;
        const label = count > 0 ? t('workflow.gateCount', { count }) : undefined;
        return { from, to, label, dashed: pauses, spine: isSpine(from, to), ...accountFor(moves) };
      });

  return {
    title,
    nodes: states.filter(({ id }) => !isFolded(id)).map(nodeOf),
    edges: states.flatMap(edgesFrom),
  };
}

const skillsOf = (moves: WorkflowTransition[]): string[] => [
  ...new Set(moves.flatMap(({ gates }) => gates.map(({ skill }) => skill))),
];
