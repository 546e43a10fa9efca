// What is too slow for a page's own thread.
import { generatePuzzle, gradePuzzle, solvePuzzle, type Grade, type Puzzle } from '../../puzzle/index.js';
import { PuzzleSheet, type Check, type Hint, type Mark } from '../../puzzle/internal.js';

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
