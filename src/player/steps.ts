// The reader's history, across the flows that they have entered.
import type { Context } from '../flow/machine.ts';
import { stateOf } from '../flow/step.ts';
import type { PlayerData, PlayerState } from './data.ts';
import { run, type Act, type Run } from './run.ts';

export interface Step extends Run {
  flow: PlayerData;
  previous?: Step;
  /** In an invoked flow, the step of the outer flow that waits for it. */
  caller?: Step;
  /** The node that was pressed to get here. */
  pressed?: string;
}

export const stateAt = ({ flow, at }: Step): PlayerState => stateOf(flow, at.state);

export const opensFlow = ({ act }: Step): boolean => act.kind === 'start' || act.kind === 'enter';

/** The step that `act` leads to, if it can be done. `flow` is the one to start or enter. */
export function stepAfter(previous: Step | undefined, act: Act, flow: PlayerData): Step | undefined {
  if (!previous || act.kind === 'enter') {
    return { ...run(flow, undefined, act)!, flow, previous, caller: previous };
  }
  const { caller } = previous;
  if (act.kind === 'leave') {
    return (
      caller && {
        act: { kind: 'leave', picks: {} },
        from: caller.at,
        moves: [],
        at: caller.at,
        flow: caller.flow,
        previous,
        caller: caller.caller,
      }
    );
  }
  const ran = run(previous.flow, previous.at, act);
  return ran && { ...ran, flow: previous.flow, previous, caller };
}

/** From the start up to `last`. */
export function historyOf(last: Step): Step[] {
  const steps: Step[] = [];
  for (let step: Step | undefined = last; step; step = step.previous) steps.push(step);
  return steps.toReversed();
}

/** The step that started or entered the flow that `step` is in. */
export const openingOf = (step: Step): Step =>
  historyOf(step).findLast((each) => opensFlow(each) && each.caller === step.caller)!;

/** The end of one of the flow's known routes. With none, the flow's plain start. */
export function stepOnRoute(flow: PlayerData, route = -1): Step {
  const acts: Act[] = [];
  for (let index = route; index >= 0; index = flow.routes[index]![0]) acts.push(flow.routes[index]![1]);
  let step = stepAfter(undefined, acts.pop() ?? { kind: 'start' }, flow)!;
  while (acts.length > 0) step = stepAfter(step, acts.pop()!, flow)!;
  return step;
}

/** Does the same acts in another situation, as far as they still can be done. */
export function inSituation(last: Step, change: Context): Step {
  const opening = openingOf(last);
  const history = historyOf(last);
  const picks = { ...opening.act.picks, ...change };
  let step = stepAfter(opening.previous, { ...opening.act, picks }, opening.flow)!;
  for (const { act, flow, previous, pressed } of history.slice(history.indexOf(opening) + 1)) {
    if (act.kind === 'enter' && step.at.state !== previous!.at.state) break;
    const next = stepAfter(step, act, flow);
    if (!next) break;
    step = { ...next, pressed };
  }
  return step;
}
