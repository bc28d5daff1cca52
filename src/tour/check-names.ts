import { didYouMean } from '../findings/suggest.ts';
import type { Context } from '../flow/machine.ts';
import { cutOf, listOf, type Script } from './script.ts';

/** Checks every name in the file, so that one run reports them all. */
export function checkNames({ file, flow, nodes, onScreens, complain }: Script): void {
  const { data } = file;
  const variables = new Map(flow.variables.map((variable) => [variable.name, variable]));
  const known = {
    state: new Set(flow.states.map(({ id }) => id)),
    event: new Set(flow.states.flatMap(({ transitions }) => transitions.flatMap(({ event }) => event ?? []))),
    node: new Set(nodes.keys()),
    variable: new Set(variables.keys()),
  };
  const check = (step: number | undefined, key: string, kind: keyof typeof known, names: string[]): void => {
    for (const name of names.filter((each) => !known[kind].has(each))) {
      const hint = didYouMean(name, known[kind]);
      complain(step, key, `"${key}" names the ${kind} "${name}", which this flow lacks.${hint}`);
    }
  };

  if (data.flow !== undefined && data.flow !== flow.id) {
    complain(undefined, 'flow', `"flow" is "${data.flow}", but the flow in this folder is "${flow.id}".`);
  }
  const scenario: Context = data.scenario ?? {};
  check(undefined, 'scenario', 'variable', Object.keys(scenario));
  for (const { name, values, initial } of variables.values()) {
    const allowed = initial === undefined ? values : [initial];
    const given = Object.hasOwn(scenario, name) ? scenario[name] : initial;
    if (allowed.includes(given!)) continue;
    const fault = given === undefined ? `lacks "${name}"` : `makes "${name}" ${JSON.stringify(given)}`;
    const choices = allowed.slice(0, 12).map((value) => JSON.stringify(value));
    complain(
      undefined,
      'scenario',
      `"scenario" ${fault}. The flow starts with it as ${choices.join(' or ')}.`,
    );
  }

  data.steps?.forEach((step, index) => {
    const cut = cutOf(step);
    check(index, 'show', 'state', listOf(step.show));
    check(index, 'end', 'state', step.end === true ? [] : listOf(step.end));
    check(index, 'cut', 'state', listOf(cut?.state));
    check(index, 'cut', 'variable', Object.keys(cut?.given ?? {}));
    check(index, 'after', 'event', listOf(step.after));
    check(index, 'then', 'variable', Object.keys(step.then ?? {}));
    for (const key of ['reveal', 'focus', 'press'] as const) {
      if (onScreens) check(index, key, 'node', listOf(step[key]));
      else if (key in step)
        complain(index, key, `"${key}" needs a screen, and this tour's stage is the diagram.`);
    }
  });
}
