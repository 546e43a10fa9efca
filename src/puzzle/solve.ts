import { wrongArgument } from '../domain/support/errors.js';
import { knowledgeOf } from './deduction/deduce.js';
import { ALL_TECHNIQUES } from './deduction/supposing.js';
import { applyTechniques } from './deduction/techniques.js';
import { packingSearch } from './packingSearch.js';
import type { Mark } from './pieces.js';
import { checkPuzzle, type Puzzle } from './puzzle.js';
import { search, type SolveResult } from './search.js';
import { weighedSearch } from './weighing/weighedSearch.js';

/** What `solvePuzzle` takes. */
export type SolveOptions = {
  /** Stop at so many. The default of 2 tells none, one and several apart. */
  readonly maxSolutions?: number;
  /** Give up after trying or weighing so many places for ships. 5,000,000 unless said. */
  readonly maxSteps?: number;
};

/** Searching this far is quicker than deducing. */
const STEPS_BEFORE_DEDUCING = 100_000;

/** Packing tends to succeed early or not at all, so most steps are kept for the last search. */
const SHARE_FOR_PACKING = 0.2;
const MOST_STEPS_FOR_PACKING = 10_000_000;

/** The other searches are led by the tallies, so they need the help of packing only where some are hidden. */
function stepsForPacking({ rowTallies, colTallies }: Puzzle, stepsLeft: number): number {
  if (![...rowTallies, ...colTallies].includes(null)) return 0;
  return Math.min(Math.floor(stepsLeft * SHARE_FOR_PACKING), MOST_STEPS_FOR_PACKING);
}

/** A limit may be as high as Infinity. */
function checkLimit(what: string, limit: number, min: number): void {
  if (!(limit >= min)) wrongArgument(`${what} must be a number of at least ${min}`, limit);
}

/** Like `solvePuzzle`, among the solutions that agree with some marks. */
export function solveFrom(
  puzzle: Puzzle,
  marks: readonly Mark[],
  { maxSolutions = 2, maxSteps = 5_000_000 }: SolveOptions = {},
): SolveResult {
  checkLimit('maxSolutions', maxSolutions, 1);
  checkLimit('maxSteps', maxSteps, 0);
  const plain = search(puzzle, maxSolutions, Math.min(maxSteps, STEPS_BEFORE_DEDUCING), marks);
  if (!plain.gaveUp || maxSteps <= STEPS_BEFORE_DEDUCING) return plain;
  const known = knowledgeOf(puzzle, marks);
  applyTechniques(known, ALL_TECHNIQUES);
  if (known.contradiction) return { solutions: [], gaveUp: false };
  const stepsLeft = maxSteps - STEPS_BEFORE_DEDUCING;
  const packingSteps = stepsForPacking(puzzle, stepsLeft);
  const packed = packingSteps > 0 ? packingSearch(puzzle, maxSolutions, packingSteps, known.marks()) : plain;
  if (!packed.gaveUp) return packed;
  // Weighing pays where solutions are hard to come by, and the plain search is quicker at listing many.
  const lastSearch = plain.solutions.length > 1 ? search : weighedSearch;
  const helped = lastSearch(puzzle, maxSolutions, stepsLeft - packingSteps, known.marks());
  return [plain, packed].reduce(
    (best, other) => (other.solutions.length > best.solutions.length ? other : best),
    helped,
  );
}

/** Finds a puzzle's solutions. One solution without `gaveUp` is proved to be the only one, unless only one was asked for. */
export function solvePuzzle(puzzle: Puzzle, options?: SolveOptions): SolveResult {
  return solveFrom(checkPuzzle(puzzle), [], options ?? {});
}
