import { createRng } from '../domain/support/rng.js';
import type { Placement } from '../domain/types.js';
import { Packer, spareArea, type Orientation } from './Packer.js';
import { piecesOf, type Mark } from './pieces.js';
import { sizeOf, type Puzzle } from './puzzle.js';
import type { SolveResult } from './search.js';
import { startOf, talliesAddUp } from './searchStart.js';

const ORIENTATIONS: readonly Orientation[] = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  transposed: (bits & 1) > 0,
  flipRows: (bits & 2) > 0,
  flipCols: (bits & 4) > 0,
}));

const STEPS_OF_FIRST_RUN = 1000;
const GROWTH_PER_RUN = 1.05;

/**
 * Finds solutions by packing, which suits a tight fleet. An early mistake can cost a run all its steps, so it starts
 * again from each corner in turn, with a longer run each time. Any run that gets to its end has met every solution.
 */
export function packingSearch(
  puzzle: Puzzle,
  maxSolutions: number,
  maxSteps: number,
  known: readonly Mark[] = [],
): SolveResult {
  if (spareArea(puzzle) < 0 || !talliesAddUp(puzzle)) return { solutions: [], gaveUp: false };
  const start = startOf(puzzle, known);
  const packers = ORIENTATIONS.map((orientation) => new Packer(puzzle, start, orientation));
  const rng = createRng('packing');
  // Runs may find the same layout, with its ships in another order.
  const found = new Map<string, Placement[]>();
  const keep = (layout: Placement[]): boolean =>
    found.set(piecesOf(layout, sizeOf(puzzle)).join(), layout).size >= maxSolutions;
  let isDone = false;
  for (let run = 0, stepsLeft = maxSteps; !isDone && stepsLeft > 0; run++) {
    const steps = Math.min(stepsLeft, Math.round(STEPS_OF_FIRST_RUN * GROWTH_PER_RUN ** run));
    isDone = packers[run % packers.length]!.run(steps, rng, keep) || found.size >= maxSolutions;
    stepsLeft -= steps;
  }
  return { solutions: [...found.values()], gaveUp: !isDone };
}
