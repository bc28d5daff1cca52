import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import type { Value } from '../flow/machine.ts';
import { transitionElement, type Flow, type HandOver } from '../flow/model.ts';
import type { Analysis } from './analysis.ts';
import { listed } from './telling.ts';

const quoted = (values: (Value | null)[]): string => listed(values.map((value) => JSON.stringify(value)));

/** Checks the flows that `flow` starts or invokes. A flow that `isBroken` exists, and has findings of its own. */
export function checkFlowLinks(
  flow: Flow,
  analysis: Analysis,
  flows: ReadonlyMap<string, Flow>,
  report: Report,
  isBroken: (id: string) => boolean = () => false,
): void {
  const find = (id: string, place: Place, element: string): Flow | undefined => {
    if (!flows.has(id) && !isBroken(id)) {
      report('flow-unknown', place, `There is no flow "${id}".${didYouMean(id, flows.keys())}`, { element });
    }
    return flows.get(id);
  };
  const handed = new Map(analysis.handOvers.map((each) => [`${each.transition} ${each.state}`, each.values]));
  for (const state of flow.states) {
    const { id, invoke } = state;
    if (invoke?.kind === 'flow') find(invoke.name, invoke.place, `states/${id}/invoke`);
    state.transitions.forEach(({ starts }, index) => {
      if (!starts) return;
      const element = transitionElement(state, index);
      const started = find(starts.flow, starts.place, element);
      if (!started) return;
      for (const given of starts.given) {
        const message = mismatch(given, handed.get(`${index} ${id}`)?.[given.variable] ?? [], started);
        if (message) report('hand-over', given.place, message, { element: `${element}/${given.variable}` });
      }
    });
  }
}

function mismatch(
  { variable: name }: HandOver['given'][number],
  values: (Value | null)[],
  { id, variables }: Flow,
): string | undefined {
  const variable = variables.find((each) => each.name === name);
  if (!variable) {
    return `"${id}" has no variable "${name}".${didYouMean(
      name,
      variables.map((each) => each.name),
    )}`;
  }
  const { initial } = variable;
  const allowed = variable.values.filter((value) => initial === undefined || value === initial);
  const accepted = new Set<Value | null>(allowed);
  const refused = values.filter((value) => !accepted.has(value));
  if (refused.length === 0) return undefined;
  const rule =
    initial !== undefined && refused.some((value) => value !== initial)
      ? `always starts it as ${quoted([initial])}`
      : `allows only ${quoted(variable.values)}`;
  return `"${name}" can be handed over as ${quoted(refused)}, but "${id}" ${rule}.`;
}
