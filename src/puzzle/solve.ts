import { wrongArgument } from '../domain/internal.js';
import { knowledgeOf } from './deduction/deduce.js';
import { climb } from './deduction/ladder.js';
import { RUNGS } from './deduction/supposing.js';
import { checkPuzzle, type Puzzle } from './puzzle.js';
import { search, type Mark, type SolveResult } from './search.js';

/** What `solvePuzzle` takes. */
export type SolveOptions = {
  /** Stop at so many. The default of 2 tells none, one and several apart. */
  readonly maxSolutions?: number;
  /** Give up after trying so many ships. 5,000,000 unless said. */
  readonly maxSteps?: number;
};

/** Searching this far is quicker than deducing. */
const STEPS_BEFORE_DEDUCING = 100_000;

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
  climb(known, RUNGS);
  if (known.contradiction) return { solutions: [], gaveUp: false };
  const helped = search(puzzle, maxSolutions, maxSteps - STEPS_BEFORE_DEDUCING, known.marks());
  return helped.solutions.length < plain.solutions.length ? plain : helped;
}

/** Finds a puzzle's solutions. One solution without `gaveUp` is proved to be the only one, unless only one was asked for. */
export function solvePuzzle(puzzle: Puzzle, options?: SolveOptions): SolveResult {
  return solveFrom(checkPuzzle(puzzle), [], options ?? {});
}
