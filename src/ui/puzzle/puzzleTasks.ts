// What is too slow for a page's own thread.
import { generatePuzzle } from '../../puzzle/generate.js';
import { gradePuzzle } from '../../puzzle/deduction/deduce.js';
import { solvePuzzle } from '../../puzzle/solve.js';
import type { Grade, Puzzle } from '../../puzzle/puzzle.js';
import { PuzzleSheet } from '../../puzzle/PuzzleSheet.js';
import type { Check, Hint } from '../../puzzle/advice.js';
import type { Mark } from '../../puzzle/pieces.js';

/** A puzzle's grade, or else how many solutions it has. */
export type Appraisal = { grade: Grade | null; solutions: number; gaveUp: boolean };

/** Appraises a puzzle. */
export function appraisePuzzle(puzzle: Puzzle): Appraisal {
  const grade = gradePuzzle(puzzle);
  if (grade) return { grade, solutions: 1, gaveUp: false };
  const { solutions, gaveUp } = solvePuzzle(puzzle);
  return { grade, solutions: solutions.length, gaveUp };
}

/** The wrong marks on a puzzle. */
export function checkPuzzle(puzzle: Puzzle, marks: readonly Mark[]): Check {
  return new PuzzleSheet(puzzle, marks).check();
}

/** The next step on a puzzle. */
export function puzzleHint(puzzle: Puzzle, marks: readonly Mark[]): Hint {
  return new PuzzleSheet(puzzle, marks).hint();
}

/** The slow work of a puzzle. */
export const PUZZLE_TASKS = { generatePuzzle, appraisePuzzle, checkPuzzle, puzzleHint };
