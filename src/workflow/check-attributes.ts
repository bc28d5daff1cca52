import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { canPause, type Node } from './nodes.ts';
import { agentOf, promptSkills, valueOf, type Attributes, type WrittenGraph } from './written-graph.ts';

const SHARED = ['agent', 'actor', 'prompt', 'model'];
const KNOWN = {
  node: [...SHARED, 'shape', 'mandatory', 'on', 'applies_to', 'from', 'on_enter_agent', 'on_enter_prompt'],
  edge: [...SHARED, 'reviewer_skill', 'parallel'],
};
const OUTDATED = new Map([
  ['actor', '"actor" is the former name of "agent", and is read as it.'],
  ['model', '"model" no longer has any effect.'],
  ['reviewer_skill', '"reviewer_skill" is the older way to write agent=reviewer, prompt="@skill:…".'],
]);

/** Checks what is written on the graph and on each node and edge. */
export function checkAttributes(graph: WrittenGraph, nodes: Node[], report: Report): void {
  const isDot = graph.notation === 'dot';
  // Each outdated key is told once a file. The inline form has no other way to write a gate.
  const told = new Set(isDot ? [] : ['reviewer_skill']);
  const checkKeys = (holder: keyof typeof KNOWN, attributes: Attributes, element: string): void => {
    for (const [key, { place }] of attributes) {
      if (!KNOWN[holder].includes(key)) {
        const message = `"${key}" means nothing on this ${holder}.${didYouMean(key, KNOWN[holder])}`;
        report('workflow-attribute', place, message, { element: `${element}/${key}` });
      } else if (OUTDATED.has(key) && !told.has(key)) {
        told.add(key);
        report('workflow-outdated', place, OUTDATED.get(key)!, { element: key });
      }
    }
  };

  for (const node of nodes) {
    checkKeys('node', node.attributes, `states/${node.id}`);
    checkNode(node, graph, report);
  }
  for (const edge of new Map(graph.edges.map((each) => [each.attributes, each])).values()) {
    const element = `states/${edge.from}/to/${edge.to}`;
    checkKeys('edge', edge.attributes, element);
    if (promptSkills(edge).length > 0 && !agentOf(edge) && !valueOf(edge, 'reviewer_skill')) {
      const message = 'A prompt gates an edge only together with an agent. Add agent=reviewer.';
      report('workflow-attribute', edge.attributes.get('prompt')!.place, message, { element });
    }
  }
  const absent = isDot ? ['goal', 'vars', 'rankdir'].filter((key) => !valueOf(graph, key)) : [];
  if (absent.length > 0) {
    report('workflow-undescribed', graph.place, `The graph has no "${absent.join('" and no "')}".`);
  }
}

function checkNode(node: Node, graph: WrittenGraph, report: Report): void {
  const { id, attributes } = node;
  const detail = { element: `states/${id}` };
  const at = (key: string): Place => attributes.get(key)!.place;
  for (const key of ['from', 'on'] as const) {
    for (const name of node[key].filter((each) => each !== '*' && !graph.nodes.has(each))) {
      const rule = key === 'from' ? 'workflow-unknown-state' : 'workflow-unknown-scope';
      const message = `"${key}" names "${name}", which this workflow lacks.${didYouMean(name, graph.nodes.keys())}`;
      report(rule, at(key), message, { element: `${detail.element}/${key}/${name}` });
    }
  }
  if (node.from.length > 0 && !canPause(node)) {
    const message = `"from" belongs on a reviewer that is not the start, so it adds no edge into "${id}".`;
    report('workflow-misplaced', at('from'), message, detail);
  }
  if (valueOf(node, 'applies_to') && node.on.length === 0 && node.agent) {
    const message = `"applies_to" needs "on" beside it: the state "${id}" applies to every item.`;
    report('workflow-misplaced', at('applies_to'), message, detail);
  }
  const needsSkill = node.role !== undefined || (node.performing && graph.notation === 'dot');
  if (needsSkill && !node.skill) {
    report('workflow-no-skill', node.place, `"${id}" names no skill. Add prompt="@skill:<name>".`, detail);
  }
}
