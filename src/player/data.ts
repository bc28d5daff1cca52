// What `player.json` holds: the machine, and the words and screens that the player shows for it.
import type { Machine, State, Transition, Variable } from '../flow/machine.ts';
import type { Ending } from '../flow/model.ts';
import type { ScreenData } from '../screens/data.ts';
import type { Scene } from '../tour/model.ts';
import type { playerWords } from '../words/player.ts';
import type { Act } from './run.ts';

/** Raised whenever an older `player.js` could not play the data. */
export const DATA_VERSION = 1;

export type Word = keyof typeof playerWords extends infer Key
  ? Key extends `player.${infer Name}`
    ? Name
    : never
  : never;

export interface PlayerTransition extends Transition {
  say?: string;
  /** The event in plain words, where there is no `say`. */
  label?: string;
}

export interface PlayerState extends State {
  transitions: PlayerTransition[];
  title: string;
  description?: string;
  /** The part of the description that is a runbook's command. */
  command?: string;
  /** `src` is the address of the invoked flow's data, when it is published. */
  invoke?: { kind: 'action' | 'flow' | 'external'; title?: string; name?: string; src?: string };
  ending?: Ending;
  answer?: [label: string, text: string][];
  writes?: boolean;
  /** The shortest way here: an index into `routes`. */
  way?: number;
}

export interface PlayerVariable extends Variable {
  title: string;
}

export interface PlayerLocale {
  tag: string;
  words: Record<Word, string>;
  changes?: string;
}

export interface PlayerTour {
  title: string;
  audience?: string;
  appName?: string;
  locale?: string;
  /** Set when the tour tells of states and shows no screens. */
  onDiagram?: boolean;
  scenes: (Scene & { route: number })[];
}

/** Addresses are relative to the data's own, or are `#id` for an element of the page that holds the text. */
export interface PlayerData extends Machine {
  version: number;
  id: string;
  title: string;
  /** The language of the flow's own prose, which need not be that of its screens. */
  lang: string;
  variables: PlayerVariable[];
  states: PlayerState[];
  /** Every way through the flow that is known, as a tree of acts. A start has the parent -1. */
  routes: [parent: number, act: Act][];
  story?: number;
  /** The default comes first. */
  locales: PlayerLocale[];
  screens?: ScreenData;
  /** The addresses of the screens' stylesheet, and of the one with their `@font-face` rules. */
  styles?: string;
  fonts?: string;
  tour?: PlayerTour;
}
