// Sets of contexts as reduced, ordered, multi-valued decision diagrams. A level is a variable, and a value is
// its index. Neighbouring values with the same child share one run, so wide variables cost little.
import type { Budget } from './budget.ts';

/** The number of a node. Equal sets have equal numbers. */
export type ContextSet = number;
export const NONE: ContextSet = 0;
export const ALL: ContextSet = 1;

/** Pairs of the value that a run ends before, and its child. */
type Runs = number[];

const [AND, OR, MINUS, FORGET] = [0, 1, 2, 3];
const CACHE_ENTRIES = 500_000;
const NODE_COST = 16;
const OPERATION_COST = 3;

/** One number for an operation and its operands. It is small while they are, which makes it a quick key. */
const operationKey = (operation: number, a: number, b: number): number =>
  (a < b ? b * b + a : a * a + a + b) * 4 + operation;

function hashOf(level: number, runs: Readonly<Runs>): number {
  let hash = level;
  for (const entry of runs) hash = Math.imul(hash ^ (hash >>> 15) ^ entry, 0x9e3779b1);
  return hash >>> 2;
}

export class Sets {
  /** How many values each level has. */
  readonly widths: readonly number[];
  readonly budget: Budget;
  readonly #levels: number[];
  readonly #runs: Runs[] = [[], []];
  /** Each node by its hash, or by the next number that was free. */
  readonly #unique = new Map<number, ContextSet>();
  readonly #cache = new Map<number, ContextSet>();

  constructor(widths: readonly number[], budget: Budget) {
    this.widths = widths;
    this.budget = budget;
    this.#levels = [widths.length, widths.length];
  }

  levelOf(set: ContextSet): number {
    return this.#levels[set]!;
  }

  /** The runs of `set` as seen from `level`, which it may skip. */
  runsAt(set: ContextSet, level: number): Readonly<Runs> {
    return this.#levels[set] === level ? this.#runs[set]! : [this.widths[level]!, set];
  }

  /** The children must lie below `level`, and the last run must end at its width. Runs may be empty. */
  node(level: number, given: Readonly<Runs>): ContextSet {
    this.budget.work(given.length / 2);
    const runs: Runs = [];
    for (let at = 0; at < given.length; at += 2) {
      if (given[at] === (at === 0 ? 0 : given[at - 2])) continue;
      if (runs.length > 0 && runs.at(-1) === given[at + 1]) runs[runs.length - 2] = given[at]!;
      else runs.push(given[at]!, given[at + 1]!);
    }
    if (runs.length === 2) return runs[1]!;
    let key = hashOf(level, runs);
    let set = this.#unique.get(key);
    while (set !== undefined && !this.#isNode(set, level, runs)) set = this.#unique.get(++key);
    if (set === undefined) {
      this.budget.keep(NODE_COST + runs.length * 2);
      set = this.#levels.push(level) - 1;
      this.#runs.push(runs.slice());
      this.#unique.set(key, set);
    }
    return set;
  }

  /** The part of `below` where `level` has a value from `from` up to, but not including, `to`. */
  range(level: number, from: number, to: number, below: ContextSet = ALL): ContextSet {
    return this.node(level, [from, NONE, to, below, this.widths[level]!, NONE]);
  }

  and(a: ContextSet, b: ContextSet): ContextSet {
    if (a === NONE || b === ALL || a === b) return a;
    return b === NONE || a === ALL ? b : this.#combine(AND, Math.min(a, b), Math.max(a, b));
  }

  or(a: ContextSet, b: ContextSet): ContextSet {
    if (a === ALL || b === NONE || a === b) return a;
    return b === ALL || a === NONE ? b : this.#combine(OR, Math.min(a, b), Math.max(a, b));
  }

  minus(a: ContextSet, b: ContextSet): ContextSet {
    if (a === NONE || b === ALL || a === b) return NONE;
    return b === NONE ? a : this.#combine(MINUS, a, b);
  }

  /** Joins by halves, since adding many sets one at a time takes quadratic work. */
  union(sets: readonly ContextSet[], from = 0, to = sets.length): ContextSet {
    if (to - from < 2) return sets[from] ?? NONE;
    const middle = (from + to) >> 1;
    return this.or(this.union(sets, from, middle), this.union(sets, middle, to));
  }

  /** Names some levels, given in rising order, for `forget`. The result is a chain of nodes and no real set. */
  levels(rising: readonly number[]): ContextSet {
    return rising.reduceRight((below, level) => this.range(level, 0, 1, below), ALL);
  }

  /** `set` with the variables of `levels` free to have any value. */
  forget(set: ContextSet, levels: ContextSet): ContextSet {
    if (set <= ALL) return set;
    const level = this.levelOf(set);
    while (this.levelOf(levels) < level) levels = this.#runs[levels]![1]!;
    if (levels === ALL) return set;
    const key = operationKey(FORGET, set, levels);
    const known = this.#cache.get(key);
    if (known !== undefined) return known;
    const runs = this.#runs[set]!.map((entry, at) => (at % 2 ? this.forget(entry, levels) : entry));
    if (this.levelOf(levels) > level) return this.#remember(key, this.node(level, runs));
    this.budget.work(runs.length / 2);
    return this.#remember(key, this.union(runs.filter((_, at) => at % 2)));
  }

  /** The number of contexts in all of `sets`, each counted on its own. */
  count(sets: Iterable<ContextSet>): bigint {
    const everything = this.widths.reduce((product, width) => product * BigInt(width), 1n);
    const counts = new Map<ContextSet, bigint>().set(NONE, 0n).set(ALL, everything);
    const countOf = (set: ContextSet): bigint => {
      if (counts.has(set)) return counts.get(set)!;
      const runs = this.#runs[set]!;
      let sum = 0n;
      for (let at = 0; at < runs.length; at += 2) {
        sum += BigInt(runs[at]! - (runs[at - 2] ?? 0)) * countOf(runs[at + 1]!);
      }
      return counts.set(set, sum / BigInt(runs.at(-2)!)).get(set)!;
    };
    return [...sets].reduce((sum, set) => sum + countOf(set), 0n);
  }

  #isNode(set: ContextSet, level: number, runs: Readonly<Runs>): boolean {
    const own = this.#runs[set]!;
    return (
      this.#levels[set] === level &&
      own.length === runs.length &&
      own.every((entry, at) => entry === runs[at])
    );
  }

  #combine(operation: number, a: ContextSet, b: ContextSet): ContextSet {
    const key = operationKey(operation, a, b);
    const known = this.#cache.get(key);
    if (known !== undefined) return known;
    const level = Math.min(this.levelOf(a), this.levelOf(b));
    const left = this.runsAt(a, level);
    const right = this.runsAt(b, level);
    const runs: Runs = [];
    for (let i = 0, j = 0; i < left.length;) {
      const end = Math.min(left[i]!, right[j]!);
      const x = left[i + 1]!;
      const y = right[j + 1]!;
      runs.push(
        end,
        operation === AND ? this.and(x, y) : operation === OR ? this.or(x, y) : this.minus(x, y),
      );
      if (left[i] === end) i += 2;
      if (right[j] === end) j += 2;
    }
    return this.#remember(key, this.node(level, runs));
  }

  #remember(key: number, set: ContextSet): ContextSet {
    this.budget.work(OPERATION_COST);
    if (this.#cache.size >= CACHE_ENTRIES) this.#cache.clear();
    this.#cache.set(key, set);
    return set;
  }
}
