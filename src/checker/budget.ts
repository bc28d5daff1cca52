/** What one flow may cost the checker. Both are counts, so a flow passes or fails alike on every machine. */
export const BUDGET = {
  /** Operations on sets. */
  work: 12_000_000,
  /** What is kept: diagram nodes, search layers and paths, in units of about eight bytes. */
  size: 20_000_000,
} as const;

export type Limits = Record<keyof typeof BUDGET, number>;

class OverBudget extends Error {}

export class Budget {
  readonly #left: Limits;

  constructor(limits: Limits = BUDGET) {
    this.#left = { ...limits };
  }

  work(amount: number): void {
    if ((this.#left.work -= amount) < 0) throw new OverBudget();
  }

  keep(amount: number): void {
    if ((this.#left.size -= amount) < 0) throw new OverBudget();
  }
}

/** What `task` gives, or nothing if it runs out of budget. */
export function withinBudget<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
