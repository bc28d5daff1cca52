import type { Place } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import type { StepData } from '../read/schemas/runbook.ts';
import type { Tree } from '../read/tree.ts';
import type { Draft } from './drafts.ts';
import { ENDS, isEnd, type Route } from './model.ts';

const ESCALATE = 'escalate:';

/** The routing keys that a kind has no use for. */
const IGNORED_ON: Record<StepData['kind'], (keyof StepData)[]> = {
  check: ['branches'],
  action: ['branches'],
  wait: ['branches'],
  decision: ['next'],
  escalate: ['next', 'branches', 'retry', 'on_fail'],
};

/** Fills in the routes of every step. */
export function routeSteps(drafts: Draft[], file: Tree): void {
  const named = drafts.flatMap(({ step }) => (step.id === undefined ? [] : [[step.id, step] as const]));
  const byId = new Map(named.toReversed());
  const targets = [...byId.keys(), ...ENDS];
  const rollbacks = new Set(
    drafts.map(({ data: { id, rollback_ref: undo } }) => undo !== id && byId.get(undo ?? '')),
  );

  drafts.forEach((draft, index) => {
    const { step, spoilt, placeOf, report } = draft;
    const data = { ...draft.data };
    for (const key of step.kind ? IGNORED_ON[step.kind].filter((each) => each in data) : []) {
      report(
        'runbook-ignored-key',
        placeOf(key),
        `"${key}" has no effect on a step of the kind "${step.kind}".`,
      );
      delete data[key];
    }
    const add = (kind: Route['kind'], written: string, place: Place, more?: Partial<Route>): void => {
      const to = more?.to ?? (isEnd(written) ? written : byId.get(written)?.key);
      step.routes.push({ kind, to, written, place, ...more });
      if (to === undefined)
        report(
          'runbook-unknown-step',
          place,
          `There is no step "${written}".${didYouMean(written, targets)}`,
        );
    };

    for (const [label, target] of file.entries(data.branches)) {
      add('branch', target, file.placeOf(data.branches, label), { label });
    }
    const goesOn = step.kind === 'check' || step.kind === 'action' || step.kind === 'wait';
    if (data.next !== undefined) add('next', data.next, placeOf('next'));
    else if (goesOn && !spoilt.has('next')) {
      const following = drafts[index + 1]?.step;
      if (following && !rollbacks.has(following))
        add('next', following.key, step.place, { to: following.key });
      else {
        const cause = following ? 'The step after it is a rollback' : 'No step follows it';
        const message = `"${step.title}" needs a "next", such as "end:success". ${cause}.`;
        report('runbook-no-ending', step.place, message);
      }
    }

    if (data.retry) {
      const { target } = data.retry;
      add('retry', target ?? step.key, file.placeOf(data.retry, 'target'), target ? {} : { to: step.key });
    }
    if (data.on_fail !== undefined) {
      const escalates = data.on_fail.startsWith(ESCALATE);
      const target = data.on_fail.slice(escalates ? ESCALATE.length : 0);
      add('fail', target, placeOf('on_fail'), { escalates });
      if (escalates && (byId.get(target)?.kind ?? 'escalate') !== 'escalate') {
        report(
          'runbook-escalation',
          placeOf('on_fail'),
          `"${target}" is not an escalate step, so nobody takes over.`,
        );
      }
    }
    if (data.rollback_ref !== undefined && !step.rollbackRunbook) {
      add('rollback', data.rollback_ref, placeOf('rollback_ref'));
    }
  });
}
