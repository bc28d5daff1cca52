import type { Place } from '../findings/finding.ts';
import { LIMITS } from '../read/limits.ts';

export type Attributes = Map<string, { value: string; place: Place }>;

export interface WrittenNode {
  id: string;
  attributes: Attributes;
  place: Place;
}

export interface WrittenEdge {
  from: string;
  to: string;
  /** The edges of one chain share theirs. */
  attributes: Attributes;
  place: Place;
}

/** Thrown where reading cannot go on. It becomes a load error. */
export class Unreadable extends Error {
  readonly place: Place;

  constructor(place: Place, message: string) {
    super(message);
    this.place = place;
  }
}

/** A graph as either notation gives it, before it has a meaning. */
export class WrittenGraph {
  readonly notation: 'dot' | 'yaml';
  readonly place: Place;
  readonly attributes: Attributes = new Map();
  readonly nodes = new Map<string, WrittenNode>();
  readonly edges: WrittenEdge[] = [];

  constructor(notation: 'dot' | 'yaml', place: Place) {
    this.notation = notation;
    this.place = place;
  }

  /** The first mention fixes a node's order, and later values win unless they are empty. */
  declare(id: string, place: Place, attributes: Attributes = new Map()): void {
    if (!this.nodes.has(id)) {
      if (this.nodes.size === LIMITS.states) throw pastLimit(place, `${LIMITS.states} states`);
      this.nodes.set(id, { id, place, attributes: new Map() });
    }
    const own = this.nodes.get(id)!.attributes;
    for (const [key, attribute] of attributes) if (attribute.value !== '') own.set(key, attribute);
  }

  connect(edge: WrittenEdge): void {
    if (this.edges.length === LIMITS.workflowTransitions)
      throw pastLimit(edge.place, `${LIMITS.workflowTransitions} transitions`);
    this.edges.push(edge);
  }
}

export const pastLimit = (place: Place, limit: string): Unreadable =>
  new Unreadable(place, `This workflow passes the limit of ${limit}. Split it.`);

interface Holder {
  attributes: Attributes;
}

export const valueOf = ({ attributes }: Holder, key: string): string | undefined =>
  attributes.get(key)?.value || undefined;

/** The items of a comma list, each once. Brackets and quotes around them are optional. */
export function listOf(text = ''): string[] {
  const items = text.split(',').map((item) => item.replace(/[[\]"]/g, '').trim());
  return [...new Set(items)].filter((item) => item !== '');
}

export const agentOf = (holder: Holder): string | undefined =>
  valueOf(holder, 'agent') ?? valueOf(holder, 'actor');

const SKILL_MARK = '@skill:';

export const skillList = (text: string | undefined): string[] => listOf(text?.replaceAll(SKILL_MARK, ''));

/** The skills that a prompt names. Other text in a prompt means nothing. */
export function promptSkills(holder: Holder, key = 'prompt'): string[] {
  const prompt = valueOf(holder, key)?.trim();
  return prompt?.startsWith(SKILL_MARK) ? skillList(prompt) : [];
}
