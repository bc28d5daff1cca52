import type { runbookWords } from '../words/runbook.ts';
import type { Route, Step } from './model.ts';

export type Say = (key: keyof typeof runbookWords) => string;

/** When a route is taken, in the words that the page, the diagram and the player all use. */
export function routeLabel(step: Step, { kind, label, escalates }: Route, say: Say): string {
  switch (kind) {
    case 'next':
      return say(step.expect === undefined ? 'runbook.route.done' : 'runbook.route.expected');
    case 'branch':
      return label === 'default' ? say('runbook.route.default') : label!;
    case 'retry':
      return say('runbook.route.failed');
    case 'rollback':
      return say('runbook.route.rollback');
    case 'fail': {
      const cause =
        step.kind === 'wait' && step.timeout ? 'timedOut' : step.retries ? 'stillFailed' : 'failed';
      const words = say(`runbook.route.${cause}`);
      return escalates ? `${words}: ${say('runbook.route.escalate')}` : words;
    }
  }
}
