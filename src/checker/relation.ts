// What `step` does to one configuration, done to sets of them.
import type { Machine, Move, Path, Position, Transition, Value } from '../flow/machine.ts';
import { isAutomatic, stateOf } from '../flow/step.ts';
import type { Budget } from './budget.ts';
import { Conditions } from './conditions.ts';
import { Encoding, type Axis } from './encoding.ts';
import { contains, firstMember, type Point } from './members.ts';
import { ALL, NONE, type ContextSet, type Sets } from './sets.ts';

/** A transition that some context enables. */
export interface Edge extends Pick<Transition, 'event' | 'target'> {
  source: string;
  index: number;
  /** Where it is the first alternative of its event that holds. */
  enabled: ContextSet;
  set: [level: number, value: number][];
  havoc: Axis[];
  writtenLevels: ContextSet;
  /** What the written variables can be afterwards. */
  outcome: ContextSet;
}

/** A path, held by its end, so that paths share their beginnings. */
export interface Trail {
  state: string;
  point: Point;
  last?: { from: Trail; edge: Edge };
}

const STEP_COST = 30;

export class Relation {
  readonly machine: Machine;
  readonly encoding: Encoding;
  readonly sets: Sets;
  readonly conditions: Conditions;
  readonly starts: ContextSet;
  readonly #outgoing = new Map<string, { edges: Edge[]; faulty: ContextSet }>();

  constructor(machine: Machine, budget: Budget) {
    this.machine = machine;
    this.encoding = new Encoding(machine, budget);
    this.sets = this.encoding.sets;
    this.conditions = new Conditions(this.encoding, machine.guards);
    const initials = this.encoding.axes.map(
      (axis) => [axis, machine.variables[axis.level]!.initial] as const,
    );
    this.starts = this.encoding.where(new Map(initials));
  }

  /** A state's edges in search order, and where trying their guards reaches a fault. */
  from(source: string): { edges: Edge[]; faulty: ContextSet } {
    if (this.#outgoing.has(source)) return this.#outgoing.get(source)!;
    const { sets } = this;
    const state = stateOf(this.machine, source);
    const automatic = isAutomatic(state);
    const undecided = new Map<string | null, ContextSet>();
    const outgoing = { edges: [] as Edge[], faulty: NONE };
    for (const [index, transition] of state.transitions.entries()) {
      const { event, target, guard } = transition;
      const open = undecided.get(event) ?? ALL;
      if (state.final || automatic !== (event === null) || open === NONE) continue;
      const { holds, faulty } = this.conditions.at(source, guard);
      const enabled = sets.and(open, holds);
      undecided.set(event, sets.minus(open, holds));
      outgoing.faulty = sets.or(outgoing.faulty, sets.and(open, faulty));
      if (enabled === NONE) continue;
      outgoing.edges.push({ source, index, event, target, enabled, ...this.#effectOf(transition) });
    }
    this.#outgoing.set(source, outgoing);
    return outgoing;
  }

  /** Where `edge` leads from `set`. */
  after(edge: Edge, set: ContextSet): ContextSet {
    const { sets } = this;
    sets.budget.work(1);
    return sets.and(sets.forget(sets.and(set, edge.enabled), edge.writtenLevels), edge.outcome);
  }

  /** The part of `among` from which `edge` can lead into `set`. */
  before(edge: Edge, set: ContextSet, among: ContextSet): ContextSet {
    const { sets } = this;
    sets.budget.work(1);
    return sets.and(
      sets.and(among, edge.enabled),
      sets.forget(sets.and(set, edge.outcome), edge.writtenLevels),
    );
  }

  /** The first start in `set`, which holds some starts and nothing else. */
  firstStart(set: ContextSet): Trail {
    const everyValue = this.sets.widths.map((count, level) => ({ level, count }));
    const point = firstMember(this.sets, set, [], everyValue)!;
    this.sets.budget.keep(STEP_COST + point.length);
    return { state: this.machine.initial, point };
  }

  /** The first successor that lies in the set `wanted` for its edge. `keepValues` tries current values first. */
  firstSuccessor(
    from: Trail,
    wanted: (edge: Edge) => ContextSet | undefined,
    keepValues = false,
  ): Trail | undefined {
    const { sets } = this;
    const { edges } = this.from(from.state);
    sets.budget.work(edges.length / 8);
    for (const edge of edges) {
      const set = wanted(edge) ?? NONE;
      if (set === NONE || !contains(sets, edge.enabled, from.point)) continue;
      const assigned = [...from.point];
      for (const [level, value] of edge.set) assigned[level] = value;
      const point = firstMember(sets, set, assigned, edge.havoc, keepValues);
      if (!point) continue;
      const isSame = point.every((value, level) => value === from.point[level]);
      sets.budget.keep(STEP_COST + (isSame ? 0 : point.length));
      return { state: edge.target, point: isSame ? from.point : point, last: { from, edge } };
    }
    return undefined;
  }

  pathOf(end: Trail): Path {
    const trails = [end];
    for (let { last } = end; last; { last } = last.from) trails.push(last.from);
    this.sets.budget.keep(trails.length * STEP_COST);
    const start = trails.pop()!;
    let position: Position = { state: start.state, context: this.encoding.contextOf(start.point) };
    const path: Path = { start: position, moves: [] };
    path.moves = trails.reverse().map(({ state, point, last }): Move => {
      const context = point === last!.from.point ? position.context : this.encoding.contextOf(point);
      position = { state, context };
      return { transition: last!.edge.index, event: last!.edge.event, to: position };
    });
    return path;
  }

  #effectOf({ set = {}, havoc = [] }: Transition): Pick<Edge, 'set' | 'havoc' | 'writtenLevels' | 'outcome'> {
    const { encoding, sets } = this;
    const assigned = Object.entries(set).map(([name, value]) => [encoding.named.get(name)!, value] as const);
    const freed = havoc.map((name) => encoding.named.get(name)!);
    const written = new Map<Axis, Value | undefined>(assigned);
    for (const axis of freed) written.set(axis, undefined);
    sets.budget.keep(STEP_COST + assigned.length * 8 + freed.length);
    return {
      set: assigned.map(([{ level, indexes }, value]) => [level, indexes.get(value)!]),
      havoc: freed,
      writtenLevels: sets.levels([...written.keys()].map(({ level }) => level).sort((a, b) => a - b)),
      outcome: encoding.where(written),
    };
  }
}
