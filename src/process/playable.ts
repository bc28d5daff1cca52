// What workflows and runbooks share in becoming flows, which is all that the player runs.
import type { Analysis } from '../checker/analysis.ts';
import { analyseFlow } from '../checker/analyse.ts';
import { explore } from '../checker/state-space.ts';
import type { Flow, FlowState } from '../flow/model.ts';
import { stateOf } from '../flow/step.ts';
import type { GraphHeader } from '../read/graph.ts';

export interface Playable {
  /** The same graph as a flow, in English. */
  flow: Flow;
  analysis: Analysis;
}

export type PlainState = Omit<FlowState, 'includes' | 'carries'>;

/** `story` lists the states of the happy path. */
export function asFlow(
  { id, title, summary, status, place }: GraphHeader,
  parts: Pick<Flow, 'initial' | 'variables'> & { states: PlainState[]; story: readonly string[] },
): Flow {
  const { initial, variables, story } = parts;
  const states = parts.states.map((state) => ({
    ...state,
    markedSuccess: state.ending === 'success',
    includes: [],
    carries: [],
  }));
  const events = story
    .slice(1)
    .map((to, index) => stateOf({ states }, story[index]!).transitions.find(({ target }) => target === to)!)
    .map(({ event }) => event!);
  return {
    kind: 'flow',
    id,
    title,
    summary,
    status,
    place,
    initial,
    variables,
    states,
    main: events.length > 0 ? { given: {}, events, place } : undefined,
    guards: {},
    scope: { outOfView: [] },
    anchors: [],
    citations: [],
    decisions: [],
    namedGuards: [],
    namedEffects: [],
    assertions: [],
    faults: [],
    doubts: [],
  };
}

/** The checker's findings are discarded: they would name events and variables that the author never wrote. */
export const playable = (flow: Flow): Playable => ({
  flow,
  analysis: analyseFlow(flow, explore(flow), undefined, () => {}),
});

/** Names the events of one state: "to in-progress" gives `TO_IN_PROGRESS`, and then `TO_IN_PROGRESS__2`. */
export function eventNamer(): (words: string) => string {
  const counts = new Map<string, number>();
  return (words) => {
    const name = words.toUpperCase().replace(/[^\p{L}\p{N}]+/gu, '_');
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name}__${count}`;
  };
}
