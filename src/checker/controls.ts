// Whether the machine answers the controls that its screens offer.
import { namesIn, operandsOf, type Expression } from '../expression/expression.ts';
import { endOf } from '../flow/machine.ts';
import type { FlowState } from '../flow/model.ts';
import { isAutomatic, stateOf } from '../flow/step.ts';
import type { UiNode } from '../screens/ui.ts';
import { witness, type Inquiry } from './inquiry.ts';
import { NONE, type ContextSet } from './sets.ts';
import type { Region } from './state-space.ts';
import { stepsOf } from './telling.ts';

/** The part of a state's contexts in which a node is visible and enabled. */
type Pressable = (state: string, set: ContextSet) => ContextSet;

const handles = (state: FlowState, { emits }: UiNode): boolean =>
  state.transitions.some(({ event }) => event === emits);

export function checkControls(inquiry: Inquiry): void {
  const { flow, ui, space, report } = inquiry;
  for (const node of ui?.nodes ?? []) {
    const { id, emits, place } = node;
    if (emits === undefined || emits === 'NAVIGATE') continue;
    const pressable = pressableOf(inquiry, node);
    for (const state of new Set(node.listedIn.map((each) => stateOf(flow, each)))) {
      const isHeld = node.duringStep && state.invoke;
      if (state.final || isAutomatic(state) || (!isHeld && handles(state, node))) continue;
      const pressed = pressable(state.id, space.at(state.id));
      const lost = isHeld
        ? lostAfterStep(inquiry, node, pressable, state.id, pressed)
        : [[state.id, pressed] as const];
      const path = witness(inquiry, lost);
      if (!path) continue;
      const message = isHeld
        ? `A press of "${id}" in "${state.id}" is held until "${endOf(path).state}", which does not handle ${emits}.`
        : `"${id}" can be pressed in "${state.id}", which does not handle ${emits}.`;
      report('event-unhandled', place, `${message} Add the event there, or hide or disable the node.`, {
        element: `nodes/${id}/${state.id}`,
        notes: stepsOf(flow, path),
      });
    }
  }
}

function pressableOf({ space }: Inquiry, node: UiNode): Pressable {
  const { relation, sets } = space;
  const offered = new Set(node.listedIn);
  for (const state of node.disabledIn) offered.delete(state);
  const disabled = node.disabledWhen && assumingRow(node.disabledWhen, false);
  return (state, set) => {
    if (!offered.has(state)) return NONE;
    const visible = sets.and(set, relation.conditions.at(state, node.when).holds);
    return disabled ? sets.minus(visible, relation.conditions.at(state, disabled).holds) : visible;
  };
}

/** Makes each test of the row's position pull the whole towards `outcome`, which is three-valued logic. */
function assumingRow(expression: Expression, outcome: boolean): Expression {
  const [operator] = expression;
  if (!namesIn(expression).some((name) => name.startsWith('repeat.'))) return expression;
  if (operator === 'not') return ['not', assumingRow(expression[1], !outcome)];
  if (operator !== 'and' && operator !== 'or') return ['value', outcome];
  return [operator, ...operandsOf(expression).map((operand) => assumingRow(operand, outcome))];
}

/** Where a press that is held through the work of `origin` lands, still offered and with nothing to take it. */
function lostAfterStep(
  { flow, space }: Inquiry,
  node: UiNode,
  pressable: Pressable,
  origin: string,
  pressed: ContextSet,
): Region {
  const { relation, sets } = space;
  const lost: Region = new Map();
  const seen: Region = new Map([[origin, pressed]]);
  const pending = new Set([origin]);
  for (const id of pending) {
    pending.delete(id);
    for (const edge of relation.from(id).edges) {
      if (edge.event !== null && edge.event !== 'DONE' && !edge.event.startsWith('FAIL.')) continue;
      const landing = stateOf(flow, edge.target);
      const isPassing = isAutomatic(landing);
      if (landing.final || (!isPassing && handles(landing, node))) continue;
      const arriving = relation.after(edge, seen.get(id)!);
      const region = isPassing || landing.invoke ? seen : lost;
      const known = region.get(landing.id) ?? NONE;
      const grown = sets.or(known, isPassing ? arriving : pressable(landing.id, arriving));
      if (grown === known) continue;
      region.set(landing.id, grown);
      if (region === seen) pending.add(landing.id);
    }
  }
  return lost;
}
