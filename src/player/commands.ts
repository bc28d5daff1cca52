// What each of the player's own controls does. A control names its command in `data-do`.
import type { Context } from '../flow/machine.ts';
import type { Session } from './session.ts';
import { historyOf } from './steps.ts';

export interface Pressed {
  name: string;
  value: string;
}

/** A radio's name ends with its variable's, and its value is an index, which keeps the value's type. */
function chosenBy({ step }: Session, { name, value }: Pressed): Context {
  const variable = step.flow.variables.find((each) => each.name === name.slice(name.indexOf(':') + 1))!;
  return { [variable.name]: variable.values[Number(value)]! };
}

export const COMMANDS: Record<string, (session: Session, pressed: Pressed) => unknown> = {
  next: (session) => session.next(),
  back: (session) => session.back(),
  restart: (session) => session.restart(),
  send: (session, { value }) => session.do(value ? { kind: 'send', event: value } : { kind: 'hop' }),
  enter: (session) => session.enter(),
  leave: (session) => session.do({ kind: 'leave' }),
  rewind: (session, { value }) => session.goTo(historyOf(session.step)[Number(value)]!),
  scene: (session, { value }) => session.showScene(Number(value)),
  explore: (session) => session.goTo(session.step),
  outcome: (session, pressed) => session.choose(chosenBy(session, pressed)),
  situation: (session, pressed) => session.changeSituation(chosenBy(session, pressed)),
};
