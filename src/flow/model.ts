import type { Expression } from '../expression/expression.ts';
import type { Place } from '../findings/finding.ts';
import type { GraphHeader } from '../read/graph.ts';
import type { Context, Machine, State, Transition, Variable } from './machine.ts';

export interface HandOver {
  flow: string;
  given: { variable: string; expression: Expression; text: string; place: Place }[];
  place: Place;
}

export interface FlowTransition extends Transition {
  guardText?: string;
  /** The names of the effects, as written. */
  effects: string[];
  say?: string;
  starts?: HandOver;
  source?: string;
  place: Place;
}

export interface Invoke {
  kind: 'action' | 'flow' | 'external';
  name: string;
  place: Place;
}

/** The refusal codes behind each `FAIL.<class>` of a state. */
export interface Failures {
  from: string;
  classes: { name: string; codes: { code: string; place: Place }[] }[];
  place: Place;
}

export interface FlowState extends State {
  transitions: FlowTransition[];
  title: string;
  description?: string;
  by?: 'human' | 'ai' | 'agent' | 'ci';
  goal?: boolean;
  includes: string[];
  invoke?: Invoke;
  failures?: Failures;
  /** Set on exits. */
  ending?: Ending;
  /** Whether `redirect: success` is written, which is what the format's own main story looks for. */
  markedSuccess?: boolean;
  code?: string;
  carries: string[];
  response?: Record<string, unknown>;
  source?: string;
  place: Place;
}

/** `refused` is a failure shown in place, `returned` one sent back to the caller. */
export type Ending = 'success' | 'refused' | 'returned' | 'left' | 'plain';

export interface Assertion {
  id: string;
  never: Expression;
  neverText: string;
  say?: string;
  source?: string;
  place: Place;
}

export interface Decision {
  id: string;
  question: string;
  recommend: string;
  affects: string[];
}

/** A bad expression or an unknown effect. It keeps the flow from loading only if a situation reaches it. */
export interface LazyFault {
  message: string;
  place: Place;
  element: string;
  /** For an unknown effect, the transition that lists it. Otherwise a `fault` expression has its index. */
  transition?: { state: string; index: number };
}

/** A flow.yaml, read. */
export interface Flow extends Machine, GraphHeader<'flow'> {
  variables: (Variable & { place: Place })[];
  states: FlowState[];
  source?: string;
  domain?: { id: string; place: Place };
  scope: { shows?: string; world?: 'open' | 'closed'; outOfView: string[] };
  decisions: Decision[];
  namedGuards: { name: string; text: string; place: Place }[];
  namedEffects: { name: string; set: Context; havoc: string[]; place: Place }[];
  main?: { given: Context; events: string[]; place: Place };
  assertions: Assertion[];
  faults: LazyFault[];
  /** What was dropped that could change behaviour. With any, a proof would be about another machine. */
  doubts: { message: string; place: Place }[];
}

/** How findings, anchors and fingerprints name a transition: by state, event and place among its alternatives. */
export function transitionElement(state: State, index: number): string {
  const { event } = state.transitions[index]!;
  const alternative = index - state.transitions.findIndex((other) => other.event === event);
  return `states/${state.id}/${event === null ? 'always' : `on/${event}`}/${alternative}`;
}
