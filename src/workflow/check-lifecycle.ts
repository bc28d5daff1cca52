import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { indexBy } from '../process/index-by.ts';
import { walkFrom } from '../process/walk.ts';
import type { Lifecycle } from './model.ts';

/** Checks the shape of a workflow. `place` is where its graph opens. */
export function checkLifecycle(lifecycle: Lifecycle, place: Place, report: Report): void {
  const { states, transitions, declarations, start } = lifecycle;
  const byId = new Map(states.map((state) => [state.id, state]));
  const exits = indexBy(transitions, ({ from }) => from);
  const entries = indexBy(transitions, ({ to }) => to);
  const reportAt = (rule: Parameters<Report>[0], id: string, message: string): void =>
    report(rule, byId.get(id)!.place, message, { element: `states/${id}` });

  if (!states.some(({ ending }) => ending)) {
    report('workflow-no-end', place, 'Every state has a way out, so work never ends.');
  }
  for (const { to, place: at } of exits('done')) {
    const message = `"done" leads on to "${to}", but nothing may come after it.`;
    report('workflow-after-done', at, message, { element: `states/done/to/${to}` });
  }
  if (entries(start).length > 0) {
    reportAt(
      'workflow-start',
      start,
      `Every state has a way in, so none is the start. "${start}" is shown first.`,
    );
  } else if (start !== 'backlog') {
    reportAt('workflow-start', start, `Work starts in "${start}", but new items are made in "backlog".`);
  }
  for (const { id } of states.filter(({ reachable }) => !reachable)) {
    reportAt('workflow-unreachable', id, `No way leads from "${start}" to "${id}".`);
  }
  for (const { id } of declarations.filter((each) => each.role === 'augmentation' && byId.has(each.id))) {
    reportAt(
      'workflow-misplaced',
      id,
      `"${id}" adds its skill to other states with "on", so it can have no edges.`,
    );
  }

  const singlyScoped = declarations.filter(({ role, on }) => role === 'reviewer' && on.length === 1);
  for (const [state, { id }] of new Map(singlyScoped.map((each) => [each.on[0]!, each]))) {
    if (entries(state).length < 2) continue;
    const later = walkFrom([state], (each) => exits(each).map(({ to }) => to));
    const back = entries(state).find(({ from }) => later.has(from));
    if (!back) continue;
    const message = `The reviewer "${id}" judges again each time work comes back to "${state}" from "${back.from}".`;
    report('workflow-gate-refires', back.place, message, { element: `states/${id}` });
  }
}

/** A description that spells out a route, as `plan -> done`, goes stale when a state is renamed. */
export function checkDescription(
  description: string,
  { states }: Lifecycle,
  place: Place,
  report: Report,
): void {
  const ids = new Set(states.map(({ id }) => id));
  const words = description.replaceAll('->', '→').match(/→|[\p{L}\p{N}_-]+|\S/gu) ?? [];
  const routed = words.filter((_, index) => words[index - 1] === '→' || words[index + 1] === '→');
  for (const word of new Set(routed)) {
    if (ids.has(word) || !/\p{L}/u.test(word)) continue;
    const message = `The description puts "${word}" on a route, but it is not a state.${didYouMean(word, ids)}`;
    report('workflow-description', place, message, { element: `description/${word}` });
  }
}
