// The checks that need no search.
import { namesIn } from '../expression/expression.ts';
import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { transitionElement, type Flow } from '../flow/model.ts';
import { stateOf } from '../flow/step.ts';
import type { Ui } from '../screens/ui.ts';
import { checkComparisons } from './comparisons.ts';

export function checkStructure(flow: Flow, ui: Ui | undefined, report: Report): void {
  for (const { id, final, invoke, transitions, place } of flow.states) {
    if (final || invoke || transitions.length > 0) continue;
    const message = `"${id}" has no way out. Give it "on", "always" or "invoke", or mark it "type: final".`;
    report('state-no-way-out', place, message, { element: `states/${id}` });
  }
  // A use may stand in what was dropped or could not be read.
  if (flow.doubts.length === 0 && flow.faults.length === 0) checkUnused(flow, ui, report);
  checkPlaceholders(flow, ui, report);
  checkComparisons(flow, ui, report);
  if (ui) checkHeldPresses(flow, ui, report);
}

function checkUnused(flow: Flow, ui: Ui | undefined, report: Report): void {
  const transitions = flow.states.flatMap((state) => state.transitions);
  const expressions = [
    ...Object.values(flow.guards),
    ...flow.assertions.map(({ never }) => never),
    ...transitions.flatMap(({ guard }) => (guard ? [guard] : [])),
    ...transitions.flatMap(({ starts }) => starts?.given.map(({ expression }) => expression) ?? []),
    ...(ui?.nodes.flatMap((node) => node.expressions) ?? []),
  ];
  const names = new Set(expressions.flatMap(namesIn));
  for (const { name, place } of flow.namedGuards) {
    const isHidden = !Object.hasOwn(flow.guards, name);
    if (names.has(name) && !isHidden) continue;
    const cause = isHidden
      ? `: its name means ${name === 'state' ? 'the current state' : 'the variable'}`
      : '';
    report('guard-unused', place, `The guard "${name}" is never used${cause}.`, {
      element: `guards/${name}`,
    });
  }
  const effects = new Set(transitions.flatMap((transition) => transition.effects));
  for (const { name, place } of flow.namedEffects.filter((effect) => !effects.has(effect.name))) {
    report('effect-unused', place, `The effect "${name}" is never used.`, { element: `effects/${name}` });
  }
}

function checkPlaceholders(flow: Flow, ui: Ui | undefined, report: Report): void {
  const known = new Set([...Object.keys(ui?.samples ?? {}), ...(ui?.nodes.map(({ id }) => id) ?? [])]);
  const check = (text: string, place: Place, element: string): void => {
    for (const name of new Set(Array.from(text.matchAll(/\{(\w+)\}/g), (match) => match[1]!))) {
      if (known.has(name)) continue;
      const message = `{${name}} is neither a sample nor a node in ui.yaml.${didYouMean(name, known)}`;
      report('prose-placeholder', place, message, { element: `${element}/${name}` });
    }
  };
  check(flow.title, flow.place, 'title');
  for (const state of flow.states) {
    check(state.title, state.place, `states/${state.id}`);
    state.transitions.forEach(({ say, place }, index) => {
      if (say?.includes('{')) check(say, place, transitionElement(state, index));
    });
  }
}

function checkHeldPresses(flow: Flow, ui: Ui, report: Report): void {
  for (const { id, emits, listedIn, disabledIn, place } of ui.nodes.filter((node) => node.duringStep)) {
    const isOffered = listedIn.some((state) => stateOf(flow, state).invoke && !disabledIn.includes(state));
    if (isOffered && emits !== 'NAVIGATE') continue;
    const cause = isOffered ? 'NAVIGATE is never held' : 'it is enabled in no state that has "invoke"';
    report('during-step-unused', place, `"duringStep" does nothing on "${id}": ${cause}.`, {
      element: `nodes/${id}`,
    });
  }
}
