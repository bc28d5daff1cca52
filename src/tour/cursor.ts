import { endOf, type Context, type Path, type Position } from '../flow/machine.ts';
import type { Flow } from '../flow/model.ts';
import { isAutomatic, stateOf, step } from '../flow/step.ts';

const MOST_HOPS = 50;
/** How many events ahead a failure detour is tried out, which keeps the work linear. */
const LOOK_AHEAD = 20;

/** Where a tour is, and how it moves. It extends `path` in place. */
export class Cursor {
  readonly path: Path;
  readonly #flow: Flow;
  readonly #screens: ReadonlySet<string>;
  readonly #firstValues: Context;
  /** The lengths of the path at the server states that were passed since the last event. */
  #passed: number[] = [];

  constructor(flow: Flow, screens: ReadonlySet<string>, path: Path) {
    this.path = path;
    this.#flow = flow;
    this.#screens = screens;
    this.#firstValues = Object.fromEntries(flow.variables.map(({ name, values }) => [name, values[0]!]));
  }

  get at(): Position {
    return endOf(this.path);
  }

  /** Whether the event was available. A `havoc` variable is as in `wanted`, or else has its first value. */
  send(event: string | null, wanted: Context): boolean {
    const move = step(this.#flow, this.at, event, { ...this.#firstValues, ...wanted });
    if (move) this.path.moves.push(move);
    return move !== undefined;
  }

  /** Passes `always` hops and the `DONE` of server states. */
  settle(wanted: Context): void {
    this.#passed = [];
    while (this.#passed.length < MOST_HOPS && this.#isPassing()) {
      const { length } = this.path.moves;
      if (!this.#hop(wanted)) return;
      this.#passed.push(length);
    }
  }

  /** Whether `always` hops and `DONE` lead to a state that is `sought`. */
  advanceTo(sought: (state: string) => boolean, wanted: Context): boolean {
    for (let hops = 0; !sought(this.at.state); hops++) {
      if (hops === MOST_HOPS || !this.#hop(wanted)) return false;
    }
    return true;
  }

  /** What has been shown cannot be taken back by a detour. */
  forgetPassed(): void {
    this.#passed = [];
  }

  /** Sends each event and settles. Gives the first event that could not be sent. */
  sendAndSettle(events: string[], wanted: Context, goal?: string): string | undefined {
    return events.find((event, index) => {
      const lengths = this.#lengthsHandling(event);
      const ahead = events.slice(index, index + LOOK_AHEAD);
      const arrives = (length: number): boolean => {
        const trial = new Cursor(this.#flow, this.#screens, { start: this.#after(length), moves: [] });
        return trial.sendAndSettle(ahead, wanted) === undefined && trial.at.state === goal;
      };
      const length = (goal && lengths.length > 1 ? lengths.find(arrives) : undefined) ?? lengths[0];
      if (length === undefined) return true;
      this.path.moves.length = length;
      this.send(event, wanted);
      this.settle(wanted);
      return false;
    });
  }

  /** Why settling ended in a state that a tour cannot wait in, if it did. */
  get fault(): string | undefined {
    if (!this.#isPassing()) return undefined;
    const { state } = this.at;
    if (this.#handles(this.at, null) || this.#handles(this.at, 'DONE')) {
      return `The flow is still moving by itself at "${state}" after ${MOST_HOPS} hops.`;
    }
    const waits = stateOf(this.#flow, state).transitions.some(({ event }) => this.#handles(this.at, event));
    return waits ? undefined : `The flow is stuck in "${state}", where nothing can happen.`;
  }

  /** Where the event can be sent from: here, or by a detour from a server state on the way here. */
  #lengthsHandling(event: string): number[] {
    const lengths = [this.path.moves.length, ...(event === 'DONE' ? [] : this.#passed)];
    return lengths.filter((length) => this.#handles(this.#after(length), event));
  }

  #after(length: number): Position {
    return this.path.moves[length - 1]?.to ?? this.path.start;
  }

  #handles(position: Position, event: string | null): boolean {
    return step(this.#flow, position, event) !== undefined;
  }

  #hop(wanted: Context): boolean {
    return this.send(null, wanted) || this.send('DONE', wanted);
  }

  #isPassing(): boolean {
    const state = stateOf(this.#flow, this.at.state);
    const isServer = !state.final && state.invoke?.kind !== 'flow' && !this.#screens.has(state.id);
    return isServer || isAutomatic(state);
  }
}
