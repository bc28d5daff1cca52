import type { Place } from '../findings/finding.ts';
import type { Anchor } from '../read/graph.ts';
import type { EVIDENCE_KINDS } from '../read/schemas/needs.ts';

export interface Evidence {
  kind: (typeof EVIDENCE_KINDS)[number];
  /** What the kind's own key says: a path, or the name of a scenario, setting, state or node. */
  value: string;
  /** The word or test to find in the file. */
  name?: string;
  /** The file of the app that backs it. Absent when the flow's own folder settles it. */
  file?: string;
  /** Set when the flow's own folder shows it to be wrong. */
  invalid?: boolean;
  place: Place;
}

export interface Need {
  id: string;
  need: string;
  evidence: Evidence[];
  /** Set on a gap. */
  missing?: string;
  note?: string;
  place: Place;
}

export interface Needs {
  summary?: string;
  /** False when the file did not fit its schema. Then `items` has what could be read, and none counts as met. */
  understood: boolean;
  items: Need[];
  /** States and nodes that only gaps cite: designed, not built. */
  plannedStates: string[];
  plannedNodes: string[];
  citations: Anchor[];
}

export type Verdict = 'valid' | 'invalid' | 'unchecked';

/** `unbacked`: said to be met, on evidence that is wrong or lacking. `unchecked`: on evidence not looked at. */
export type NeedStanding = 'met' | 'gap' | 'unbacked' | 'unchecked';

export interface RatedNeed extends Need {
  standing: NeedStanding;
  evidence: (Evidence & { verdict: Verdict })[];
}

export const isGap = ({ missing }: Need): boolean => missing !== undefined;

/** States and nodes only show where a need is drawn. */
export const isProof = ({ kind }: Evidence): boolean => kind !== 'state' && kind !== 'node';

export const needElement = (id: string): string => `needs/${id}`;

export const evidenceElement = ({ id }: Need, { kind, value }: Evidence): string =>
  `${needElement(id)}/${kind}/${value}`;
