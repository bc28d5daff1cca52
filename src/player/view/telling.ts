// Puts a session into plain words.
import type { Value } from '../../flow/machine.ts';
import { stateOf } from '../../flow/step.ts';
import type { ScreenData, View } from '../../screens/data.ts';
import { controlTaking } from '../../screens/pressed.ts';
import { controlsAt, hasScreen, localeIndex, type Control } from '../../screens/shown.ts';
import type { PlayerData, PlayerLocale, PlayerVariable, Word } from '../data.ts';
import type { Session } from '../session.ts';
import { stateAt, type Step } from '../steps.ts';
import { isFailure } from '../story.ts';
import { fillIn } from './html.ts';

/** What the reader has set, apart from where they are. */
export interface Settings {
  locale?: string;
  /** The folds that the reader has opened. */
  unfolded: ReadonlySet<string>;
}

export interface Telling extends Settings {
  session: Session;
  language: PlayerLocale;
  say: (word: Word, values?: Record<string, string | number | undefined>) => string;
  /** The screens as they are drawn now. Absent when the step is told without one. */
  screens?: ScreenData;
  view: View;
  controls: Control[];
}

/** A flow's locales are those of its screens, in the same order. */
export const localeOf = ({ locales, screens }: PlayerData, wanted: string | undefined): PlayerLocale =>
  locales[screens ? localeIndex(screens, wanted) : 0]!;

export function tellingOf(session: Session, settings: Settings): Telling {
  const { root, step, scene } = session;
  const wanted = settings.locale ?? (scene && root.tour!.locale);
  const language = localeOf(root, wanted);
  const view = { locale: wanted ?? language.tag, reveal: scene !== undefined };
  const isCard = scene && (scene.intro || scene.card || root.tour!.onDiagram);
  const all = isCard ? undefined : step.flow.screens;
  const screens =
    all && hasScreen(all, step.at.state)
      ? { ...all, nodes: all.nodes.filter(({ id, when }) => !scene || !when || scene.reveal.includes(id)) }
      : undefined;
  return {
    ...settings,
    session,
    language,
    say: (word, values) => fillIn(language.words[word], values),
    screens,
    view,
    controls: screens ? controlsAt(screens, step.flow, step.at, view) : [],
  };
}

/** The control that leads to `outcome`. */
export const controlTo = ({ session, controls }: Telling, { act, moves }: Step): Control | undefined =>
  controlTaking(controls, stateAt(session.step).transitions[moves[0]!.transition]!, act.picks);

/** What happens on the way to `outcome`, in a few words. */
export function nameOfOutcome(telling: Telling, outcome: Step): string {
  const { session, say } = telling;
  const { event, label, say: said } = stateAt(session.step).transitions[outcome.moves[0]!.transition]!;
  const control = controlTo(telling, outcome);
  if (control) return say('press', { name: control.label });
  if (said) return said;
  if (isFailure(outcome.act)) return label ? say('failsWith', { name: label }) : say('fails');
  if (event === null) return say('hop');
  return event === 'DONE' ? say('done') : event === 'NAVIGATE' ? say('navigate') : label!;
}

export function phraseOf({ say }: Telling, variable: PlayerVariable, value: Value): string {
  const phrase = variable.say && Object.hasOwn(variable.say, String(value)) && variable.say[String(value)];
  return phrase || (typeof value === 'boolean' ? say(value ? 'yes' : 'no') : String(value));
}

/** The author's words for a move of a step, by default its last. */
export function reasonFor({ flow, from, moves }: Step, index = moves.length - 1): string | undefined {
  const { state } = moves[index - 1]?.to ?? from;
  return moves[index] && stateOf(flow, state).transitions[moves[index].transition]!.say;
}
