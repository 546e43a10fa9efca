/** How hard to count. Limits are in steps, never in time, so that every machine gets the same answer. */
export type Effort = {
  /** Layouts are listed one by one if there can be no more than this. */
  readonly exactUpTo: number;
  /** Rounds of pairwise correction. */
  readonly rounds: number;
  /** An explanation of the wounds that is this much less likely than the best is not corrected for clashes. */
  readonly negligible: number;
  /** The most places to weigh in all. */
  readonly steps: number;
};

/** Enough to choose a shot by: more care does not sink fleets sooner. */
export const QUICK: Effort = { exactUpTo: 0, rounds: 1, negligible: 0.5, steps: 500_000 };
/** Enough for odds that are shown. */
export const CAREFUL: Effort = { exactUpTo: 60_000, rounds: 3, negligible: 0.001, steps: 1_500_000 };
