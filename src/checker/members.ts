// Finding single contexts in a set. None of this makes a node.
import { ALL, NONE, type ContextSet, type Sets } from './sets.ts';

/** One context: the index of each level's value. */
export type Point = readonly number[];

/** A level that is free to take its first `count` values. */
export interface Choice {
  level: number;
  count: number;
}

export function contains(sets: Sets, set: ContextSet, point: Point): boolean {
  while (set > ALL) {
    const level = sets.levelOf(set);
    const runs = sets.runsAt(set, level);
    let at = 0;
    while (runs[at]! <= point[level]!) at += 2;
    sets.budget.work(1 + at / 32);
    set = runs[at + 1]!;
  }
  return set === ALL;
}

/** Some member whose every level lies from `lowest` to `highest`. */
function memberBetween(sets: Sets, set: ContextSet, lowest: Point, highest: Point): Point | undefined {
  const point = [...lowest];
  const tried = new Set([NONE]);
  const descend = (node: ContextSet): boolean => {
    if (node === ALL) return true;
    if (tried.has(node)) return false;
    const level = sets.levelOf(node);
    const runs = sets.runsAt(node, level);
    sets.budget.work(1 + runs.length / 32);
    for (let at = 0; at < runs.length; at += 2) {
      const value = Math.max(runs[at - 2] ?? 0, lowest[level]!);
      if (value > highest[level]!) break;
      if (value >= runs[at]! || !descend(runs[at + 1]!)) continue;
      point[level] = value;
      return true;
    }
    tried.add(node);
    return false;
  };
  sets.budget.work(1 + point.length / 16);
  return descend(set) ? point : undefined;
}

/**
 * The first member that differs from `base` only in `choices`, of which the first changes slowest. Values
 * are tried in rising order, after the one in `base` if `baseFirst`.
 */
export function firstMember(
  sets: Sets,
  set: ContextSet,
  base: Point,
  choices: readonly Choice[],
  baseFirst = false,
): Point | undefined {
  const lowest = [...base];
  const highest = [...base];
  for (const { level, count } of choices) [lowest[level], highest[level]] = [0, count - 1];
  const first = memberBetween(sets, set, lowest, highest);
  if (!first) return undefined;
  let member = first;

  const moveInto = (level: number, from: number, to: number): boolean => {
    [lowest[level], highest[level]] = [from, to];
    if (member[level]! >= from && member[level]! <= to) return true;
    const other = memberBetween(sets, set, lowest, highest);
    member = other ?? member;
    return other !== undefined;
  };
  for (const { level, count } of choices) {
    const current = base[level]!;
    if (baseFirst && current < count && moveInto(level, current, current)) continue;
    for (let from = 0; from < member[level]!;) {
      const middle = (from + member[level]! - 1) >> 1;
      if (!moveInto(level, from, middle)) from = middle + 1;
    }
    lowest[level] = highest[level] = member[level]!;
  }
  return member;
}
