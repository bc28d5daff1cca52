// The types of `flowbook/player`. This file imports nothing, since the package's .d.ts is made from it alone.

/** The value of each of a flow's variables. */
export type Situation = Readonly<Record<string, string | number | boolean>>;

export interface PlayerMove {
  /** `null` for an `always` hop. */
  event: string | null;
  state: string;
  context: Situation;
}

export interface StepDetail {
  /** The id of the flow that `state` belongs to. It differs from the player's own inside an invoked flow. */
  flow: string;
  state: string;
  context: Situation;
  /** The moves that led here from the step before: an event and the hops after it. */
  moves: PlayerMove[];
  /** Every state of `flow` that was passed on the way, ending with `state`. */
  trail: string[];
  /** `start` when the flow has loaded, `link` for a link or the `state` attribute, else `move`. */
  cause: 'start' | 'link' | 'move';
  /** The step of the tour, counted from 1, while the tour is on. */
  tourStep?: number;
}

export interface DelurioPlayer extends HTMLElement {
  /** The URL of a `player.json`. */
  src: string | null;
  /** In place of `src`, the id of a flow on the site that `player.js` came from. */
  flow: string | null;
  mode: 'play' | 'tour' | null;
  /** Reads the current state. Setting it plays the shortest way to that state. */
  state: string | null;
  locale: string | null;
  theme: 'light' | 'dark' | 'auto' | null;
  /** Settles once the flow is shown, with `false` if it could not be loaded. */
  readonly ready: Promise<boolean>;
  /** The situation and the path so far, as the `play=…` text that follows the `#` of a link. */
  readonly link: string | undefined;
  /** Plays a link: a whole URL, its hash, or the value of `link`. */
  open(link: string): Promise<void>;
  /** Sends an event, with the outcome of any `havoc`. Gives `false` where it is not available. */
  send(event: string, outcomes?: Situation): boolean;
  next(): boolean;
  back(): boolean;
  restart(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'delurio-player': DelurioPlayer;
  }
  interface GlobalEventHandlersEventMap {
    'delurio-step': CustomEvent<StepDetail>;
    'delurio-end': CustomEvent<StepDetail>;
  }
}
