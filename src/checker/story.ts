// The story of a flow that has no `main` to follow.
import type { Path } from '../flow/machine.ts';
import type { Flow, FlowState } from '../flow/model.ts';
import { isAutomatic, stateOf } from '../flow/step.ts';
import type { Ui } from '../screens/ui.ts';
import { wayTo, type Analysis, type Story } from './analysis.ts';
import type { Trail } from './relation.ts';
import { NONE } from './sets.ts';
import type { Region, StateSpace } from './state-space.ts';

/** How many configurations of an exit are tried, of those that two equally short ways reach. */
const MAX_TRIES = 256;

export function findStory(flow: Flow, space: StateSpace, ui: Ui | undefined, ways: Analysis['ways']): Story {
  const path = ui && defaultStory(flow, space, ui);
  return path
    ? { path, origin: 'default' }
    : { path: wayTo({ ways }, bestEnd(flow, space))!, origin: 'derived' };
}

/** The format's rule: the earliest success whose chain of parents has a screen. */
function defaultStory(flow: Flow, space: StateSpace, ui: Ui): Path | undefined {
  const { relation, sets } = space;
  const screens = new Set(
    ui.screenStates.filter((id) => !stateOf(flow, id).final && stateOf(flow, id).invoke?.kind !== 'flow'),
  );
  const hasScreen = (end: Trail): boolean => {
    let trail: Trail | undefined = end;
    while (trail && !screens.has(trail.state)) trail = trail.last?.from;
    return trail !== undefined;
  };
  const exits = flow.states.filter(({ markedSuccess }) => markedSuccess);
  if (exits.length === 0) return undefined;
  const pastScreen = reachedPast(space, screens);
  for (const { id } of exits) {
    let candidates = pastScreen.get(id) ?? NONE;
    for (let tries = 0; candidates !== NONE; tries++) {
      if (tries === MAX_TRIES) return undefined;
      const trail = space.firstIn(new Map([[id, candidates]]))!;
      if (hasScreen(trail)) return relation.pathOf(trail);
      const values = relation.encoding.axes.map(
        (axis) => [axis, axis.values[trail.point[axis.level]!]] as const,
      );
      candidates = sets.minus(candidates, relation.encoding.where(new Map(values)));
    }
  }
  return undefined;
}

/** The configurations to which some shortest way passes one of `states`. */
function reachedPast({ layers, relation, sets }: StateSpace, states: ReadonlySet<string>): Region {
  const all: Region = new Map();
  let previous: Region = new Map();
  for (const layer of layers) {
    const current: Region = new Map();
    for (const [state, { set, via }] of layer) {
      const arriving = via.map((edge) => relation.after(edge, previous.get(edge.source) ?? NONE));
      current.set(state, states.has(state) ? set : sets.and(set, sets.union(arriving)));
      all.set(state, sets.or(all.get(state) ?? NONE, current.get(state)!));
    }
    previous = current;
  }
  return all;
}

/** The nearest good exit, else the goal, else the furthest state in which the flow rests. */
function bestEnd(flow: Flow, space: StateSpace): string {
  const byDepth = [...space.reached.keys()].map((id) => stateOf(flow, id));
  const resting = byDepth.filter((state) => !isAutomatic(state));
  const onward = resting.slice(1);
  const end: FlowState | undefined =
    resting.find(({ ending }) => ending === 'success') ??
    resting.find(({ ending }) => ending === 'plain') ??
    // A goal that the flow starts in would make a story with no step.
    onward.find(({ goal }) => goal) ??
    onward.findLast(({ final }) => !final) ??
    resting.at(-1);
  return end?.id ?? flow.initial;
}
