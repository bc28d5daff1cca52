// What each control does to the session. The player's own controls name their command in `data-do`.
import type { Context } from '../flow/machine.ts';
import type { Session } from './session.ts';
import { historyOf } from './steps.ts';
import { tellingOf, type Settings } from './view/telling.ts';

/** What the reader meant. `name` and `value` are the control's, or a screen's node and its row for `press`. */
export interface Intent {
  command: string;
  name: string;
  value: string;
  /** Set where moving the focus would get in the way of doing the same again. */
  keepsFocus?: boolean;
}

export const plainIntent = (command: string): Intent => ({ command, name: '', value: '' });

/** A radio's name ends with its variable's, and its value is an index, which keeps the value's type. */
function chosenBy({ step }: Session, { name, value }: Intent): Context {
  const variable = step.flow.variables.find((each) => each.name === name.slice(name.indexOf(':') + 1))!;
  return { [variable.name]: variable.values[Number(value)]! };
}

function press(session: Session, { name, value }: Intent, settings: Settings): void {
  const { controls } = tellingOf(session, settings);
  const control = controls.find(({ node, row }) => node === name && String(row ?? '') === value);
  if (control) session.press(control);
}

/** Each changes the session alone, and at once, so it can be tried out on a fork. */
export const COMMANDS: Record<string, (session: Session, intent: Intent, settings: Settings) => unknown> = {
  press,
  next: (session) => session.next(),
  back: (session) => session.back(),
  restart: (session) => session.restart(),
  send: (session, { value }) => session.do(value ? { kind: 'send', event: value } : { kind: 'hop' }),
  leave: (session) => session.do({ kind: 'leave' }),
  rewind: (session, { value }) => session.goTo(historyOf(session.step)[Number(value)]!),
  scene: (session, { value }) => session.showScene(Number(value)),
  explore: (session) => session.goTo(session.step),
  outcome: (session, intent) => session.choose(chosenBy(session, intent)),
  situation: (session, intent) => session.changeSituation(chosenBy(session, intent)),
};

/** Which of the three buttons is likely to be pressed after `last`. */
export const likelyCommand = (session: Session, last?: Intent): string =>
  last?.command === 'back' && session.canGoBack ? 'back' : session.canGoOn ? 'next' : 'restart';
