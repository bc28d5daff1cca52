import type { Expression } from '../expression/expression.ts';
import type { Report } from '../findings/finding.ts';
import type { Flow } from '../flow/model.ts';
import { stateOf } from '../flow/step.ts';
import type { Inquiry } from './inquiry.ts';
import { NONE, type ContextSet } from './sets.ts';

/** Whether a guard, an assertion, a hand-over or a screen ever meets one of the flow's faults. */
export function reachesFault({ flow, ui, space }: Inquiry): boolean {
  if (flow.faults.length === 0) return false;
  const { relation, sets } = space;
  const meets = (state: string, expression: Expression, set: ContextSet = space.at(state)): boolean =>
    sets.and(set, relation.conditions.at(state, expression).faulty) !== NONE;
  const unknownEffects = new Set(
    flow.faults.map(
      ({ transition }) => transition && stateOf(flow, transition.state).transitions[transition.index],
    ),
  );

  for (const [state, set] of space.reached) {
    const { edges, faulty } = relation.from(state);
    if (sets.and(set, faulty) !== NONE || flow.assertions.some(({ never }) => meets(state, never)))
      return true;
    for (const edge of edges) {
      const transition = stateOf(flow, state).transitions[edge.index]!;
      const after = relation.after(edge, set);
      if (after !== NONE && unknownEffects.has(transition)) return true;
      if (transition.starts?.given.some(({ expression }) => meets(state, expression, after))) return true;
    }
  }
  return (ui?.nodes ?? []).some(({ listedIn, expressions }) =>
    listedIn.some((state) => expressions.some((expression) => meets(state, expression))),
  );
}

export function reportFaults(flow: Flow, rule: 'load' | 'fault-unreached', report: Report): void {
  for (const { place, message, element } of flow.faults) report(rule, place, message, { element });
}
