import type { Ending, Flow, FlowTransition } from '../flow/model.ts';
import { asFlow, eventNamer, type PlainState } from '../process/playable.ts';
import { runbookWords } from '../words/runbook.ts';
import { isDangerous, type End, type Route, type Step, type WrittenRunbook } from './model.ts';
import { routeLabel, type Say } from './route-label.ts';

const ENDINGS: Record<End, Ending> = {
  'end:success': 'success',
  'end:failed': 'refused',
  'end:aborted': 'left',
};

const counterOf = ({ key }: Step): string => `retries_${key}`;
const retryOf = ({ routes }: Step): Route | undefined =>
  routes.find(({ kind, to }) => kind === 'retry' && to);
const countsTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, count) => count);

/** The runbook as a flow. Only its texts depend on `say`, so one analysis fits every language. */
export function runbookFlow(runbook: WrittenRunbook, say: Say = (key) => runbookWords[key].en): Flow {
  const { steps, ends, story, title, place } = runbook;
  const states: PlainState[] = [
    ...steps.map((step): PlainState => {
      const transitions = movesFrom(step, say);
      const final = transitions.length === 0;
      return {
        id: step.key,
        // The title is the one text that every view of a state shows.
        title: isDangerous(step.risk) ? `${step.title} (${say(`runbook.risk.${step.risk!}`)})` : step.title,
        description: describe(step, say),
        transitions,
        final,
        ending: final ? 'plain' : undefined,
        place: step.place,
      };
    }),
    ...ends.map((id) => ({
      id,
      title: say(`runbook.${id}`),
      transitions: [],
      final: true,
      ending: ENDINGS[id],
      place,
    })),
  ];
  if (states.length === 0)
    states.push({ id: 'read', title, transitions: [], final: true, ending: 'plain', place });

  const variables = steps.filter(retryOf).map((step) => {
    const values = countsTo(step.retries!);
    const words = values.map((count) => [
      count,
      `${say('runbook.retriesUsed')} (${step.title}): ${count}/${step.retries}`,
    ]);
    return { name: counterOf(step), values, initial: 0, say: Object.fromEntries(words), place: step.place };
  });
  return asFlow(runbook, { initial: states[0]!.id, states, variables, story });
}

const EVENTS = { next: 'DONE', retry: 'FAIL', fail: 'FAIL', rollback: 'ROLL_BACK' };

function movesFrom(step: Step, say: Say): FlowTransition[] {
  const nameEvent = eventNamer();
  return step.routes.flatMap((route): FlowTransition[] => {
    const { kind, to: target, label, place } = route;
    if (target === undefined) return [];
    const event = kind === 'branch' ? nameEvent(`answer ${label}`) : EVENTS[kind];
    const move = { event, target, say: sayRoute(step, route, say), effects: [], place };
    if (kind !== 'retry') return [move];
    // These come before the failure route under the same event, which is thus taken once they run out.
    return countsTo(step.retries! - 1).map((used) => ({
      ...move,
      guard: ['==', ['name', counterOf(step)], ['value', used]],
      set: { [counterOf(step)]: used + 1 },
      say: `${move.say} (${used + 1}/${step.retries})`,
    }));
  });
}

/** The player says itself that a `FAIL` is a failure, so only the rest is said here. */
function sayRoute(step: Step, route: Route, say: Say): string {
  if (route.kind === 'retry') return say('runbook.route.retry');
  if (route.kind !== 'fail') return routeLabel(step, route, say);
  return say(route.escalates ? 'runbook.route.escalate' : 'runbook.route.unexpected');
}

function describe(step: Step, say: Say): string | undefined {
  const labelled = (key: Parameters<Say>[0], text: string | undefined): string | undefined =>
    text && `${say(key)}: ${text}`;
  const lines = [
    step.faults.length > 0 && say('runbook.faulty'),
    labelled('runbook.risk', step.risk && say(`runbook.risk.${step.risk}`)),
    step.needsApproval && say('runbook.approval'),
    step.question,
    labelled('runbook.command', step.command),
    labelled('runbook.waitFor', step.duration),
    labelled('runbook.waitUntil', step.until),
    labelled('runbook.timeout', step.timeout),
    labelled('runbook.expect', step.expect),
    labelled('runbook.handTo', step.to),
    labelled('runbook.rollbackRunbook', step.rollbackRunbook),
  ];
  return lines.filter(Boolean).join('\n') || undefined;
}
