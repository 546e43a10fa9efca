// Everything that is too slow for the page's own thread. Each exported function is a task.
import { createRng, type Coord, type OpponentView } from 'battleships';
import { hitOdds, reviewShots } from 'battleships/ai';
import {
  generatePuzzle,
  gradePuzzle,
  solvePuzzle,
  type GenerateOptions,
  type Grade,
  type Puzzle,
} from 'battleships/puzzle';
import { createThinker, type Thinker } from '../../ai/admiral.js';
import type { PastFleets } from '../../ai/habits/trust.js';
import { moveRng } from '../../domain/rng.js';
import type { Check, Hint } from '../../puzzle/advice.js';
import { PuzzleSheet } from '../../puzzle/PuzzleSheet.js';
import type { Mark } from '../../puzzle/search.js';

export { parFor, rateLayout, reviewShots } from 'battleships/ai';
export { parsePuzzles } from 'battleships/puzzle';
export { noticedHabits } from '../../ai/habits/trust.js';

/** A square to fire at, and the odds of every square by its number. */
export type Advice = { at: Coord; odds: number[] };

let latest: { past: string; think: Thinker } | undefined;

/** The Admiral's move in a battle: the same as a `Player` with this seed would make. */
export function admiralMove(view: OpponentView, seed: number, pastFleets: PastFleets): Advice {
  const past = JSON.stringify(pastFleets);
  if (latest?.past !== past) latest = { past, think: createThinker({ pastFleets }) };
  const { at, odds } = latest.think(view, moveRng(seed, view.shots.length));
  return { at, odds: odds() };
}

/** The odds on the enemy grid, and the Admiral's pick. */
export function hint(view: OpponentView): Advice {
  return { at: createThinker()(view, createRng('hint')).at, odds: hitOdds(view).flat() };
}

/** A review's accuracy, without the bulk of its odds. */
export function accuracyOf(view: Pick<OpponentView, 'rules' | 'shots'>): number {
  return reviewShots(view).accuracy;
}

/** A puzzle for each request. */
export function makePuzzles(requests: GenerateOptions[]): ReturnType<typeof generatePuzzle>[] {
  return requests.map(generatePuzzle);
}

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
