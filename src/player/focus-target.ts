import type { Mark } from '../screens/data.ts';
import { dialogsOpened, focusAfter } from '../screens/focus.ts';
import type { Intent } from './commands.ts';
import { historyOf, type Step } from './steps.ts';

/** When `step` is shown in place of `before`: the node that the format gives the focus to, else the pressed one. */
export function focusTarget(before: Step, step: Step, intent: Intent): Mark | undefined {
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
  const left = before.flow === step.flow ? before.at.state : undefined;
  const node = focusAfter(screens, left, step.at.state, openers);
  if (node) return { node };
  return intent.command === 'press' ? { node: intent.name, row: Number(intent.value) } : undefined;
}
