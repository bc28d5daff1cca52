import { fencesIn } from '../../process/fences.ts';
import { indexBy } from '../../process/index-by.ts';
import type { Workflow } from '../../workflow/model.ts';
import { markdownProse } from './markdown.ts';
import { byName, graphPart, ordered, part, unordered, type Part } from './part.ts';

export const skillText = ({ skill, tags }: { skill: string; tags: string[] }): string =>
  tags.length > 0 ? `${skill} (${tags.toSorted().join(' ')})` : skill;

/** The graph's fence is compared as a graph, so that laying it out anew is no change. */
function proseBesideGraph(text: string, graphLine: number | undefined): string {
  const lines = text.split('\n');
  const fence = fencesIn({ lines, firstLine: 0 }).find(({ start }) => start === graphLine);
  return (fence ? lines.toSpliced(fence.start, fence.end - fence.start) : lines).join('\n');
}

export function workflowParts(workflow: Workflow): Part[] {
  const { flow: _flow, analysis: _analysis, story: _story, skillsToDone: _skills, ...written } = workflow;
  const { states, transitions, declarations, start, guardrails, graphLine, ...own } = written;
  const exits = indexBy(transitions.entries(), ([, { from }]) => from);
  const movesFrom = (id: string): Part[] =>
    exits(id).map(([index, { from, to, gates, ...others }]) => {
      const properties = {
        ...others,
        gates: ordered(gates.map(skillText)),
        atOnce: others.atOnce !== 1 && others.atOnce,
      };
      return part('transition', `${from} → ${to}`, properties, { drawnAs: String(index) });
    });
  return [
    graphPart({
      ...own,
      // It repeats the goal or the description.
      summary: undefined,
      initial: start,
      categories: unordered(own.categories),
      vars: unordered(own.vars),
      guardrails: byName(Object.entries(guardrails), ([name, rules]) => [name, unordered(rules, 'prose')]),
      prose: markdownProse(proseBesideGraph(own.prose, graphLine)),
    }),
    ...states.map(({ id, skills, reachable: _reachable, ...others }) =>
      part('state', id, { ...others, skills: ordered(skills.map(skillText)) }, { parts: movesFrom(id) }),
    ),
    ...declarations.map(({ id, on, tags, ...others }) =>
      part('declaration', id, { ...others, on: unordered(on), tags: unordered(tags) }),
    ),
  ];
}
