import type { Place } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import type { Flow } from '../flow/model.ts';
import { findState, isAutomatic } from '../flow/step.ts';
import type { FocusRules } from './data.ts';
import { checkState, type UiReading } from './read-node.ts';
import type { UiNode } from './ui.ts';

/** The resting states that `targets` lead to, past `always` states. */
function restingStates(flow: Flow, targets: string[]): string[] {
  const reached = new Set(targets);
  return [...visit()];

  function* visit(): Generator<string> {
    for (const id of reached) {
      const state = findState(flow, id);
      if (!state || !isAutomatic(state)) yield id;
      else for (const { event, target } of state.transitions) if (event === null) reached.add(target);
    }
  }
}

const targetsOf = (flow: Flow, id: string, event?: string): string[] =>
  (findState(flow, id)?.transitions ?? [])
    .filter((transition) => event === undefined || transition.event === event)
    .map(({ target }) => target);

/** The nodes outside the dialog whose press leads into it, at once or after a running step. */
function openersOf(flow: Flow, nodes: UiNode[], dialog: ReadonlySet<string>): UiNode[] {
  const opens = (from: string, event: string): boolean => {
    const reached = new Set(restingStates(flow, targetsOf(flow, from, event)));
    for (const id of reached) {
      if (dialog.has(id)) return true;
      if (!findState(flow, id)?.invoke) continue;
      for (const next of restingStates(flow, targetsOf(flow, id))) reached.add(next);
    }
    return false;
  };
  return nodes.filter(
    ({ emits, listedIn }) => emits && listedIn.some((state) => !dialog.has(state) && opens(state, emits)),
  );
}

/** Reads `focus` and the `returnsFocus` edges, and checks that each target is there to take the focus. */
export function readFocus(reading: UiReading, flow: Flow, nodes: UiNode[]): FocusRules {
  const { file, report } = reading;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hintFor = (id: string): string => (byId.has(id) ? '' : didYouMean(id, byId.keys()));

  const focus = file.entries(file.data.focus);
  for (const [state, id] of focus) {
    const element = `focus/${state}`;
    checkState(reading, state, file.placeOfKey(file.data.focus, state), element);
    if (!reading.states.has(state) || byId.get(id)?.listedIn.includes(state)) continue;
    const message = `The focus goes to "${id}" in "${state}", which does not show it.${hintFor(id)}`;
    report('focus-not-shown', file.placeOf(file.data.focus, state), message, { element });
  }

  function checkReturn(dialog: UiNode, targets: string[], place: Place): void {
    const element = `returnsFocus/${dialog.id}`;
    const open = new Set(dialog.listedIn);
    const exits = dialog.listedIn.flatMap((state) => targetsOf(flow, state));
    const closesInto = new Set(restingStates(flow, exits).filter((state) => !open.has(state)));
    const ids = targets.length > 0 ? targets : openersOf(flow, nodes, open).map(({ id }) => id);
    if (ids.length === 0) {
      const message = `The focus returns to the opener of "${dialog.id}", but no control opens it.`;
      report('focus-not-shown', place, message, { element });
    }
    for (const id of ids.filter((each) => !byId.get(each)?.listedIn.some((state) => closesInto.has(state)))) {
      const message = `The focus returns to "${id}", but no state that "${dialog.id}" closes into shows it.`;
      report('focus-not-shown', place, message + hintFor(id), { element: `${element}/${id}` });
    }
  }

  const returnsFocus = (file.data.edges ?? []).flatMap(
    ({ returnsFocus: edge }): FocusRules['returnsFocus'] => {
      if (edge?.length !== 2) return [];
      const id = String(edge[0]);
      const dialog = byId.get(id);
      if (dialog?.bare.placing !== 'dialog') {
        const message = `"${id}" is not a page with the role dialog or alertdialog.${hintFor(id)}`;
        report('returns-focus-not-dialog', file.placeOf(edge, 0), message, { element: `returnsFocus/${id}` });
        return [];
      }
      const targets = edge[1] === 'opener' ? [] : [edge[1]!].flat();
      checkReturn(dialog, targets, file.placeOf(edge, 1));
      return [[id, targets]];
    },
  );
  return { focus, returnsFocus };
}
