// What differs between two Books, as plain data with no wording.
import type { Graph } from '../book/graphs.ts';
import type { Change } from '../diagram/diagram.ts';
import type { Kind } from '../read/graph.ts';
import type { ScreenAt } from '../screens/data.ts';
import type { Kit } from '../screens/kit/kit.ts';

/** The parts that a graph is made of, in the order in which they are told. */
export const PART_TYPES = [
  ...(['graph', 'assertion', 'invariant', 'goal', 'state', 'step', 'page', 'entry', 'frame'] as const),
  ...(['persona', 'fact', 'entity', 'action', 'policy', 'variable', 'guard', 'effect', 'input'] as const),
  ...(['declaration', 'node', 'rule', 'kit', 'decision', 'need', 'tour'] as const),
];
export type InnerType = 'transition' | 'field' | 'refusal';
export type PartType = (typeof PART_TYPES)[number] | InnerType;

export type TextStyle = 'prose' | 'code' | 'block';

/** One property that differs. For a list, the two sides hold only the items that left and that came. */
export interface Edit {
  /** The property, and after a dot the path or the locale within it. */
  name: string;
  style: TextStyle;
  before?: string;
  after?: string;
  isList?: boolean;
  /** There was an old value, and it may not be published. */
  isWithheld?: boolean;
}

export interface PartChange {
  type: PartType;
  /** Empty for a part of which a graph has only one. */
  id: string;
  title?: string;
  change: Change;
  edits: Edit[];
  parts: PartChange[];
  /** Its id among the `transitions` of a diagram: the old graph's if it was removed, else the new one's. */
  drawnAs?: string;
}

/** What a change brings about, the gravest first. */
export const OUTCOME_TONES = {
  unloaded: 'danger',
  broke: 'danger',
  addedBroken: 'danger',
  markedBroken: 'danger',
  goalMissed: 'danger',
  riskRaised: 'danger',
  approvalDropped: 'danger',
  dangerAdded: 'warning',
  weakened: 'warning',
  restated: 'warning',
  dropped: 'warning',
  unproved: 'warning',
  reachUnknown: 'warning',
  gatesDropped: 'warning',
  exitsLost: 'warning',
  pagesLost: 'warning',
  statesLost: 'warning',
  exitsRemoved: 'warning',
  pagesGained: 'accent',
  exitsGained: 'accent',
  exitsAdded: 'accent',
  mended: 'success',
  proved: 'success',
  unmarkedBroken: 'success',
  goalMet: 'success',
} as const;

export interface Named {
  id: string;
  title: string;
}

export interface Outcome {
  type: keyof typeof OUTCOME_TONES;
  /** The guarantee, goal, persona, step or move that it is about. */
  subject?: Named;
  /** The exits, states, pages, personas or gates that it befalls. */
  names?: Named[];
  /** The events of a counterexample. */
  events?: string[];
}

/** A screen at a moment when it shows a difference. A side is absent where the state has no screen. */
export interface ScreenChange {
  state: Named;
  before?: ScreenAt;
  after?: ScreenAt;
  locale: string;
  /** The nodes that are drawn differently. None when the whole screen came, went or was restyled. */
  nodes: string[];
  /** The variables that differ from when the state is first reached. */
  given: string[];
  /** The other states whose screens differ in no further way. */
  alsoIn: Named[];
}

export interface GraphChange extends Named {
  kind: Kind;
  /** `unloadedBefore` and `unloaded`: one side did not load, so there is nothing to compare. */
  change: Change | 'unloadedBefore' | 'unloaded';
  before?: Graph;
  after?: Graph;
  kits: { before?: Kit; after?: Kit };
  outcomes: Outcome[];
  parts: PartChange[];
  screens: ScreenChange[];
}

export interface Changes {
  ref: string;
  commit: string;
  hadGraphsFolder: boolean;
  graphs: GraphChange[];
}
