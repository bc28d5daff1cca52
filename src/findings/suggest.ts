import { distance } from 'fastest-levenshtein';

/** Comparing takes time in the square of the length, and nobody mistypes a name this long. */
const LONGEST_NAME = 200;
const COMPARISONS = 300_000;
let comparisonsLeft = Infinity;

/** The known name that `name` is most likely a slip for, if any is close. */
export function likelyName(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const typed = name.toLowerCase();
  let best: string | undefined;
  let bestDistance = typed.length < 4 ? 2 : Math.max(3, Math.floor(typed.length / 3) + 1);
  for (const candidate of known) {
    comparisonsLeft--;
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const apart = distance(typed, candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** A sentence to append to a message, with its leading space, or nothing. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const likely = comparisonsLeft > 0 ? likelyName(name, known) : undefined;
  return likely === undefined ? '' : ` Did you mean "${likely}"?`;
}

/**
 * Each hint compares every known name, so within `work` only the first faults get one. `work` must be
 * synchronous: then its hints depend on nothing that ran before, on this thread or another.
 */
export function withHintBudget<Result>(work: () => Result): Result {
  const outer = comparisonsLeft;
  comparisonsLeft = COMPARISONS;
  try {
    return work();
  } finally {
    comparisonsLeft = outer;
  }
}
