import type { Declaration } from './model.ts';
import { agentOf, listOf, promptSkills, valueOf } from './written-graph.ts';
import type { WrittenGraph, WrittenNode } from './written-graph.ts';

/** A node with its attributes understood. */
export interface Node extends WrittenNode, Omit<Declaration, 'role'> {
  /** What it adds to states, if anything. */
  role?: Declaration['role'];
  performing: boolean;
  shape?: string;
  from: string[];
}

const SUMMARY_SKILL = 'satelle-step-summary';
const AUGMENTING_AGENTS = new Set<string | undefined>(['executor', 'planner', 'coder']);

export function nodesOf(graph: WrittenGraph): Node[] {
  const written = [...graph.nodes.values()];
  const summary = written.find((node) => promptSkills(node)[0] === SUMMARY_SKILL);
  return written.map((node) => {
    const agent = agentOf(node);
    const on = listOf(valueOf(node, 'on'));
    const tags = listOf(valueOf(node, 'applies_to'));
    const attached = AUGMENTING_AGENTS.has(agent) ? 'augmentation' : 'reviewer';
    const role = node === summary ? 'summary' : on.length > 0 ? attached : undefined;
    return {
      ...node,
      agent,
      role,
      on,
      skill: promptSkills(node)[0],
      tags: tags.includes('*') ? [] : tags,
      mandatory: valueOf(node, 'mandatory')?.toLowerCase() === 'true',
      performing: agent !== undefined && agent !== 'reviewer' && role === undefined,
      shape: valueOf(node, 'shape'),
      from: listOf(valueOf(node, 'from')),
    };
  });
}

export const canPause = ({ agent, shape }: Node): boolean => agent === 'reviewer' && shape !== 'Mdiamond';
