import { transitionElement, type FlowState } from '../flow/model.ts';
import { isAutomatic } from '../flow/step.ts';
import type { Analysis } from './analysis.ts';
import { witness, type Inquiry } from './inquiry.ts';
import { NONE } from './sets.ts';
import { listed, situationOf, stepsOf } from './telling.ts';

/** Finds the states that are never entered and the transitions that are never taken. */
export function checkCoverage({
  flow,
  space,
  report,
}: Inquiry): Pick<Analysis, 'unreachable' | 'neverTaken'> {
  const sources = new Map(flow.states.map(({ id }) => [id, new Set<string>()]));
  const neverTaken: Analysis['neverTaken'] = [];
  for (const state of flow.states) {
    const set = space.at(state.id);
    const edges = set === NONE ? [] : space.relation.from(state.id).edges;
    const taken = new Set(
      edges.filter(({ enabled }) => space.sets.and(set, enabled) !== NONE).map(({ index }) => index),
    );
    state.transitions.forEach(({ event, target, place }, index) => {
      if (taken.has(index)) return;
      neverTaken.push({ state: state.id, transition: index });
      if (target !== state.id) sources.get(target)!.add(`"${state.id}"`);
      // An unreachable state, and an exit with transitions, have findings of their own.
      if (set === NONE || state.final) return;
      const message = `${event ?? '"always"'} from "${state.id}" to "${target}" is never taken: ${whyNot(state, index)}.`;
      report('transition-never-taken', place, message, { element: transitionElement(state, index) });
    });
  }
  const unreachable = flow.states.filter(({ id }) => !space.reached.has(id));
  for (const { id, place } of unreachable) {
    const from = [...sources.get(id)!];
    const cause =
      from.length > 0 ? `The way in from ${listed(from)} is never taken.` : 'Nothing leads to it.';
    report('state-unreachable', place, `"${id}" is never reached. ${cause}`, { element: `states/${id}` });
  }
  return { unreachable: unreachable.map(({ id }) => id), neverTaken };

  function whyNot(state: FlowState, index: number): string {
    const { event, guard } = state.transitions[index]!;
    if (event !== null && isAutomatic(state)) return 'a state with "always" ignores its "on"';
    const { holds } = space.relation.conditions.at(state.id, guard);
    return space.sets.and(space.at(state.id), holds) === NONE
      ? 'its guard never holds there'
      : 'an earlier alternative always comes first';
  }
}

/** Finds the situations in which every guard of a state fails. */
export function checkDeadEnds(inquiry: Inquiry): void {
  const { flow, space, report } = inquiry;
  const { relation, sets } = space;
  for (const state of flow.states) {
    const { id, place } = state;
    if (state.final || state.transitions.length === 0 || !space.reached.has(id)) continue;
    const open = sets.union(relation.from(id).edges.map(({ enabled }) => enabled));
    const path = witness(inquiry, [[id, sets.minus(space.at(id), open)]]);
    if (!path) continue;
    const situation = situationOf(flow, path);
    const detail = { element: `states/${id}`, notes: stepsOf(flow, path) };
    if (isAutomatic(state)) {
      const message = `No "always" entry of "${id}" matches ${situation}. End the list with one that has no guard.`;
      report('load', place, message, detail);
    } else {
      report('state-stuck', place, `Nothing can happen in "${id}" ${situation}: every guard fails.`, detail);
    }
  }
}
