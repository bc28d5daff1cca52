import type { Analysis } from '../checker/analysis.ts';
import type { Machine, Move, Path, Position } from '../flow/machine.ts';
import type { PlayerData } from './data.ts';
import { actsOf, type Act } from './run.ts';

/** A way, as what follows the route `after`. */
interface Tail extends Path {
  after: number;
  end: Position;
}

const ROOT = -1;

/** Collects ways through a flow. They share their beginnings, so together they grow only with the flow. */
export class RouteTree {
  readonly routes: PlayerData['routes'] = [];
  readonly #machine: Machine;
  readonly #indexes = new Map<string, number>();

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  /** Gives the index of the path's last act. */
  add(path: Path, after = ROOT): number {
    return actsOf(this.#machine, path, after !== ROOT).reduce((parent, act) => {
      const route: PlayerData['routes'][number] = [parent, this.#brief(act)];
      const key = JSON.stringify(route);
      if (!this.#indexes.has(key)) this.#indexes.set(key, this.routes.push(route) - 1);
      return this.#indexes.get(key)!;
    }, after);
  }

  /** Gives the route to each reachable state. An event begins an act, so only what follows the last one is run. */
  addWays({ steps, ends }: Analysis['ways']): Map<string, number> {
    const tails: Tail[] = [];
    const routeTo = (step: number): number => this.add(tails[step]!, tails[step]!.after);
    for (const { state, changes, move } of steps) {
      const before = move && tails[move.from]!;
      const end = { state, context: { ...before?.end.context, ...changes } };
      if (!before) {
        tails.push({ after: ROOT, start: end, moves: [], end });
        continue;
      }
      const last: Move = { transition: move.transition, event: move.event, to: end };
      tails.push(
        move.event === null
          ? { ...before, moves: [...before.moves, last], end }
          : { after: routeTo(move.from), start: before.end, moves: [last], end },
      );
    }
    return new Map(Object.entries(ends).map(([state, step]) => [state, routeTo(step)]));
  }

  /** A free variable starts with its first value unless told otherwise. */
  #brief(act: Act): Act {
    const picks = this.#machine.variables.flatMap(({ name, values, initial }) => {
      const isImplied = act.kind === 'start' && initial === undefined && act.picks![name] === values[0];
      return Object.hasOwn(act.picks!, name) && !isImplied ? [[name, act.picks![name]]] : [];
    });
    return { ...act, picks: picks.length > 0 ? Object.fromEntries(picks) : undefined };
  }
}
