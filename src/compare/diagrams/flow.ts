import type { FlowGraph } from '../../book/graphs.ts';
import type { Change, Diagram } from '../../diagram/diagram.ts';
import { flowDiagram } from '../../diagram/flow-diagram.ts';
import { transitionElement, type FlowState, type FlowTransition } from '../../flow/model.ts';
import type { Translate } from '../../words/index.ts';
import { deepSpelling } from '../expressions.ts';
import type { GraphChange, PartChange } from '../model.ts';
import { canonical } from '../parts/part.ts';

/** What a transition does, with its named guards and effects spelled out. */
const workingsOf = ({ event, target, guard, set, havoc }: FlowTransition, { guards }: FlowGraph): string =>
  canonical([event, target, deepSpelling(guard, guards), set, havoc?.toSorted()]);

/** The new flow with what was removed put back, so that one picture holds both. */
export function flowChangeDiagram(
  before: FlowGraph,
  after: FlowGraph,
  { parts, screens }: GraphChange,
  t: Translate,
  hrefOf: (state: string) => string | undefined,
): Diagram {
  const states = new Map<string, Change>();
  const transitions = new Map<string, Change>();
  const changed = new Map(parts.filter(({ type }) => type === 'state').map((part) => [part.id, part]));
  const [oldStates, newStates] = [before, after].map(
    (flow) => new Map(flow.states.map((state) => [state.id, state])),
  );
  for (const { state, alsoIn, nodes, before: was, after: now } of screens) {
    if (nodes.length > 0 || !was || !now) for (const { id } of [state, ...alsoIn]) states.set(id, 'changed');
  }

  function merge(state: FlowState, part: PartChange | undefined): FlowState {
    if (part && (part.change !== 'changed' || part.edits.length > 0)) states.set(state.id, part.change);
    const old = oldStates!.get(state.id);
    const told = (isRemoved: boolean): Map<string | undefined, Change> =>
      new Map(
        part?.parts
          .filter(({ change }) => (change === 'removed') === isRemoved)
          .map((each) => [each.drawnAs, each.change]),
      );
    const [gone, present] = [told(true), told(false)];
    const own = newStates!.get(state.id)?.transitions ?? [];
    const removed = old?.transitions.filter((_, index) => gone.has(transitionElement(old, index))) ?? [];
    const oldWorkings = new Set(old?.transitions.map((transition) => workingsOf(transition, before)));
    const merged = { ...state, transitions: [...own, ...removed] };
    merged.transitions.forEach((transition, index) => {
      const element = transitionElement(merged, index);
      const unseen = oldWorkings.has(workingsOf(transition, after)) ? undefined : 'changed';
      const change = index < own.length ? (present.get(element) ?? unseen) : 'removed';
      if (change) transitions.set(element, change);
    });
    return merged;
  }

  const all = [...after.states, ...before.states.filter(({ id }) => !newStates!.has(id))];
  const flow = { ...after, states: all.map((state) => merge(state, changed.get(state.id))) };
  const { story, unreachable } = after.analysis;
  const facts = {
    story,
    unreachable,
    ui: after.ui && {
      ...after.ui,
      screenStates: [
        ...after.ui.screenStates,
        ...(before.ui?.screenStates ?? []).filter((id) => !newStates!.has(id)),
      ],
    },
    changes: { states, transitions },
    hrefOf: (id: string) => (newStates!.has(id) ? hrefOf(id) : undefined),
  };
  return flowDiagram(flow, facts, t);
}
