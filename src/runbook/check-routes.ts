import { walkFrom } from '../process/walk.ts';
import type { Draft } from './drafts.ts';
import { targetsOf } from './model.ts';

/** Checks the invariants that span steps, and marks the steps that can be reached. */
export function checkRoutes(drafts: Draft[]): void {
  const byKey = new Map(drafts.map((draft) => [draft.step.key, draft]));
  const entry = drafts.slice(0, 1).map(({ step }) => step.key);
  const reached = walkFrom(entry, (key) => targetsOf(byKey.get(key)?.step.routes ?? []));
  for (const { step, report } of drafts) {
    step.reachable = reached.has(step.key);
    if (!step.reachable)
      report('runbook-unreachable', step.place, `No route from the first step leads to "${step.title}".`);
  }

  const visits = new Map<Draft, 'open' | 'closed'>();
  // The limit on steps keeps this within the stack.
  function findLoops(draft: Draft): void {
    visits.set(draft, 'open');
    for (const { kind, to = '', place } of draft.step.routes) {
      const target = byKey.get(to);
      if (!target || kind === 'retry' || kind === 'rollback') continue;
      if (!visits.has(target)) findLoops(target);
      else if (visits.get(target) === 'open') {
        const loop = `"${draft.step.title}" leads back to "${target.step.title}", which could go on for ever.`;
        draft.report('runbook-cycle', place, `${loop} Use "retry" with a "max" instead.`);
      }
    }
    visits.set(draft, 'closed');
  }
  for (const draft of drafts) if (!visits.has(draft)) findLoops(draft);
}
