import type { Context, Machine, Value } from '../flow/machine.ts';
import type { Budget } from './budget.ts';
import type { Choice, Point } from './members.ts';
import { ALL, NONE, Sets, type ContextSet } from './sets.ts';

/** A variable as a level. Its first `count` values are the declared ones; those it is only given follow. */
export interface Axis extends Choice {
  name: string;
  values: Value[];
  indexes: Map<unknown, number>;
}

/** Turns a machine's variables and values into levels and indexes, and back. */
export class Encoding {
  readonly axes: Axis[];
  readonly named: ReadonlyMap<string, Axis>;
  readonly sets: Sets;

  constructor({ variables, states }: Machine, budget: Budget) {
    this.axes = variables.map(({ name, values }, level) => {
      budget.keep(values.length * 5);
      const indexes = new Map(values.map((value, index) => [value, index]));
      return { name, level, count: values.length, values: [...values], indexes };
    });
    this.named = new Map(this.axes.map((axis) => [axis.name, axis]));
    const admit = (name: string, value: Value): void => {
      const { values, indexes } = this.named.get(name)!;
      if (!indexes.has(value)) indexes.set(value, values.push(value) - 1);
    };
    for (const { name, initial } of variables) if (initial !== undefined) admit(name, initial);
    for (const { set } of states.flatMap((state) => state.transitions)) {
      for (const [name, value] of Object.entries(set ?? {})) admit(name, value);
    }
    this.sets = new Sets(
      this.axes.map(({ values }) => values.length),
      budget,
    );
  }

  /** The part of `below` where the variable has `value`. */
  is({ level, indexes }: Axis, value: unknown, below: ContextSet = ALL): ContextSet {
    const index = indexes.get(value);
    return index === undefined ? NONE : this.sets.range(level, index, index + 1, below);
  }

  /** Where each variable of `values` has its value there, or any declared one if that is `undefined`. */
  where(values: ReadonlyMap<Axis, Value | undefined>): ContextSet {
    return [...values]
      .sort(([a], [b]) => b.level - a.level)
      .reduce(
        (below, [axis, value]) =>
          value === undefined
            ? this.sets.range(axis.level, 0, axis.count, below)
            : this.is(axis, value, below),
        ALL,
      );
  }

  /** The values that a variable has anywhere in `set`. */
  valuesIn(set: ContextSet, { level, values }: Axis): Value[] {
    const { sets } = this;
    const others = sets.levels(this.axes.map((axis) => axis.level).filter((other) => other !== level));
    const runs = sets.runsAt(sets.forget(set, others), level);
    sets.budget.keep(values.length);
    return runs.flatMap((child, at) =>
      at % 2 && child === ALL ? values.slice(runs[at - 3], runs[at - 1]) : [],
    );
  }

  /** The variables of `point`, less those that are the same in `before`. */
  contextOf(point: Point, before?: Point): Context {
    const changed = this.axes.filter(({ level }) => point[level] !== before?.[level]);
    this.sets.budget.keep(changed.length * 6);
    return Object.fromEntries(changed.map(({ name, level, values }) => [name, values[point[level]!]!]));
  }
}
