import type { Expression } from '../expression/expression.ts';
import type { Machine, Path } from '../flow/machine.ts';
import { Budget, withinBudget, type Limits } from './budget.ts';
import { Relation, type Edge, type Trail } from './relation.ts';
import { NONE, type ContextSet, type Sets } from './sets.ts';

/** Some configurations: the contexts of each state. */
export type Region = Map<string, ContextSet>;

/** The configurations first found at one depth, by state, with the edges that found them. */
type Layer = Map<string, { set: ContextSet; via: Edge[] }>;

const ENTRY_COST = 40;

/** Every reachable configuration of a machine, held symbolically. It lives only while its flow loads. */
export class StateSpace {
  readonly relation: Relation;
  readonly sets: Sets;
  /** The reachable states, in order of depth. */
  readonly reached: Region = new Map();
  readonly layers: Layer[] = [];
  readonly #depths = new Map<string, number[]>();
  readonly #trails = new Map<string, Trail>();

  constructor(relation: Relation) {
    this.relation = relation;
    this.sets = relation.sets;
    let layer: Layer = new Map([[relation.machine.initial, { set: relation.starts, via: [] }]]);
    for (; layer.size > 0; layer = this.#layerAfter(layer)) {
      for (const [state, { set, via }] of layer) {
        this.sets.budget.keep(2 * ENTRY_COST + via.length);
        this.reached.set(state, this.sets.or(this.at(state), set));
        this.#depths.getOrInsert(state, []).push(this.layers.length);
      }
      this.layers.push(layer);
    }
  }

  /** The contexts in which `state` is reached. */
  at(state: string): ContextSet {
    return this.reached.get(state) ?? NONE;
  }

  /**
   * The path that breadth-first search gives to the first configuration of `state` where `condition` holds.
   * Gives nothing if there is none, or if the budget runs out.
   */
  earliest(state: string, condition?: Expression): Path | undefined {
    const { relation } = this;
    return withinBudget(() => {
      const trail = this.firstIn(new Map([[state, relation.conditions.at(state, condition).holds]]));
      return trail && relation.pathOf(trail);
    });
  }

  /** The first configuration of `region` in search order, with the way that the search found it. */
  firstIn(region: Region): Trail | undefined {
    const { sets } = this;
    let depth = Infinity;
    let nearest: Region = new Map();
    for (const [state, set] of region) {
      if (sets.and(set, this.at(state)) === NONE) continue;
      const foundAt = (each: number): ContextSet => sets.and(set, this.layers[each]!.get(state)!.set);
      const depths = this.#depths.get(state)!;
      sets.budget.work(1 + depths.length / 8);
      const first = depths.find((each) => foundAt(each) !== NONE)!;
      if (first < depth) [depth, nearest] = [first, new Map()];
      if (first === depth) nearest.set(state, foundAt(first));
    }
    return nearest.size > 0 ? this.#firstInLayer(depth, nearest) : undefined;
  }

  #layerAfter(layer: Layer): Layer {
    const { relation, sets } = this;
    const arrivals = new Map<string, { found: ContextSet[]; via: Edge[] }>();
    for (const [state, { set }] of layer) {
      for (const edge of relation.from(state).edges) {
        const fresh = sets.minus(relation.after(edge, set), this.at(edge.target));
        if (fresh === NONE) continue;
        const { found, via } = arrivals.getOrInsertComputed(edge.target, () => ({ found: [], via: [] }));
        found.push(fresh);
        via.push(edge);
      }
    }
    return new Map([...arrivals].map(([state, { found, via }]) => [state, { set: sets.union(found), via }]));
  }

  /**
   * The first of some configurations of a layer is the first successor, among them, of the first of their
   * parents. So go back to the starts, or to a question already answered, and then forwards.
   */
  #firstInLayer(depth: number, region: Region): Trail {
    const pending: { key: string; region: Region }[] = [];
    let trail: Trail | undefined;
    for (; ; region = this.#parentsOf(depth--, region)) {
      const key = `${depth} ${JSON.stringify([...region])}`;
      trail = this.#trails.get(key);
      if (trail) break;
      this.sets.budget.keep(ENTRY_COST + key.length);
      if (depth === 0) {
        trail = this.relation.firstStart(region.get(this.relation.machine.initial)!);
        this.#trails.set(key, trail);
        break;
      }
      pending.push({ key, region });
    }
    for (const step of pending.reverse()) {
      trail = this.relation.firstSuccessor(trail, (edge) => step.region.get(edge.target))!;
      this.#trails.set(step.key, trail);
    }
    return trail;
  }

  #parentsOf(depth: number, region: Region): Region {
    const parents: Region = new Map();
    for (const [state, set] of region) {
      for (const edge of this.layers[depth]!.get(state)!.via) {
        const found = this.relation.before(edge, set, this.layers[depth - 1]!.get(edge.source)!.set);
        if (found !== NONE) parents.set(edge.source, this.sets.or(parents.get(edge.source) ?? NONE, found));
      }
    }
    return parents;
  }
}

/** Gives nothing when the machine passes the checker's budget. */
export const explore = (machine: Machine, limits?: Limits): StateSpace | undefined =>
  withinBudget(() => new StateSpace(new Relation(machine, new Budget(limits))));
