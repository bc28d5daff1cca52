import { dialogsOpened, focusAfter } from '../screens/focus.ts';
import { historyOf, type Step } from './steps.ts';

/** The node that the format gives the focus to, when `step` is shown in place of `before`. */
export function focusTarget(before: Step, step: Step): string | undefined {
  const { screens } = step.flow;
  if (!screens) return undefined;
  const openers = new Map<string, string>();
  for (const { flow, from, at, act, pressed } of historyOf(before)) {
    if (flow !== step.flow || act.kind !== 'send') continue;
    const sender = screens.nodes.find(
      ({ emits, listedIn }) => emits === act.event && listedIn.includes(from.state),
    );
    const opener = pressed ?? sender?.id;
    if (opener)
      for (const dialog of dialogsOpened(screens, from.state, at.state)) openers.set(dialog, opener);
  }
  return focusAfter(screens, before.flow === step.flow ? before.at.state : undefined, step.at.state, openers);
}
