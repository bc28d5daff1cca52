import type { Place } from '../findings/finding.ts';
import type { Playable } from '../process/playable.ts';
import type { GraphHeader } from '../read/graph.ts';

/** A skill that must accept a move. */
export interface Gate {
  skill: string;
  /** Written on the edge, the target's own skill, or a reviewer scoped to the target. */
  origin: 'edge' | 'state' | 'scoped';
  /** It applies only to items with one of these tags. Empty for all items. */
  tags: string[];
}

export interface WorkflowTransition {
  from: string;
  to: string;
  gates: Gate[];
  /** How many of the edge's own gates run at once. 1 is in turn. */
  atOnce: number;
  place: Place;
}

export interface WorkflowState {
  id: string;
  title: string;
  agent?: string;
  performing: boolean;
  /** What the performer follows: the state's own skill, then its augmentations. */
  skills: { skill: string; tags: string[] }[];
  onEnter?: { agent?: string; skill?: string };
  /** Work pauses here, and resumes only where it left. */
  pauses: boolean;
  /** Set on states with no way out. */
  ending?: 'success' | 'plain';
  reachable: boolean;
  place: Place;
}

/** A node that adds something to states instead of being one. */
export interface Declaration {
  id: string;
  role: 'reviewer' | 'augmentation' | 'summary';
  skill?: string;
  agent?: string;
  /** State ids, or `*`. */
  on: string[];
  tags: string[];
  mandatory: boolean;
}

export interface Lifecycle {
  states: WorkflowState[];
  transitions: WorkflowTransition[];
  declarations: Declaration[];
  /** The first state that nothing leads to. In a graph without one, the marked or the first state. */
  start: string;
  /** The states of the happy path. */
  story: string[];
  skillsToDone: string[];
}

export type Guardrails = Record<'always' | 'askFirst' | 'never', string[]>;

export interface WrittenWorkflow extends GraphHeader<'workflow'>, Lifecycle {
  goal?: string;
  description?: string;
  scope?: string;
  categories: string[];
  vars: string[];
  createReview?: string;
  guardrails: Guardrails;
  /** The Markdown of the file, without its title and its guardrails. */
  prose: string;
  /** The line of `prose`, from 0, on which the graph's fence opens. */
  graphLine?: number;
}

export type Workflow = WrittenWorkflow & Playable;

/** What graphs.json says of this kind, beside id, kind, title and url. */
export function workflowFacts({ states, transitions }: Workflow): Record<string, unknown> {
  return { states: states.length, transitions: transitions.length };
}
