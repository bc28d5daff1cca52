import type { StepDetail } from './public.ts';
import type { Session } from './session.ts';
import { historyOf, opensFlow } from './steps.ts';

/** A copy, so that a listener cannot change the session. */
export function detailOf({ step, sceneIndex }: Session, cause: StepDetail['cause']): StepDetail {
  const trail = historyOf(step)
    .filter(({ caller }) => caller === step.caller)
    .flatMap((each) => [...(opensFlow(each) ? [each.from] : []), ...each.moves.map(({ to }) => to)])
    .map(({ state }) => state);
  return {
    flow: step.flow.id,
    state: step.at.state,
    context: { ...step.at.context },
    moves: step.moves.map(({ event, to }) => ({ event, state: to.state, context: { ...to.context } })),
    trail,
    cause,
    tourStep: sceneIndex === undefined ? undefined : sceneIndex + 1,
  };
}
