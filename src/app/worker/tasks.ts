import { createRng, type Coord, type OpponentView } from 'battleships';
import { hitOdds, parFor, rateLayout, reviewShots } from 'battleships/ai';
import {
  generatePuzzle,
  gradePuzzle,
  parsePuzzles,
  solvePuzzle,
  type GenerateOptions,
  type Grade,
  type Puzzle,
} from 'battleships/puzzle';
import { createThinker, type Thinker } from '../../ai/admiral.js';
import { noticedHabits, type PastFleets } from '../../ai/habits/trust.js';
import { moveRng } from '../../domain/rng.js';
import type { Check, Hint } from '../../puzzle/advice.js';
import { PuzzleSheet } from '../../puzzle/PuzzleSheet.js';
import type { Mark } from '../../puzzle/search.js';

/** A square to fire at, and the odds of every square by its number. */
export type Advice = { at: Coord; odds: number[] };

let latest: { past: string; think: Thinker } | undefined;

/** Everything that is too slow for the page's own thread. */
export const tasks = {
  /** The Admiral's move in a battle: the same as a `Player` with this seed would make. */
  admiralMove(view: OpponentView, seed: number, pastFleets: PastFleets): Advice {
    const past = JSON.stringify(pastFleets);
    if (latest?.past !== past) latest = { past, think: createThinker({ pastFleets }) };
    const { at, odds } = latest.think(view, moveRng(seed, view.shots.length));
    return { at, odds: odds() };
  },
  hint: (view: OpponentView): Advice => ({
    at: createThinker()(view, createRng('hint')).at,
    odds: hitOdds(view).flat(),
  }),
  noticedHabits,
  reviewShots,
  accuracyOf: (view: Parameters<typeof reviewShots>[0]): number => reviewShots(view).accuracy,
  parFor,
  rateLayout,
  parsePuzzles,
  makePuzzles: (requests: GenerateOptions[]): ReturnType<typeof generatePuzzle>[] =>
    requests.map(generatePuzzle),
  /** A puzzle's grade, or else how many solutions it has. */
  appraisePuzzle(puzzle: Puzzle): { grade: Grade | null; solutions: number; gaveUp: boolean } {
    const grade = gradePuzzle(puzzle);
    if (grade) return { grade, solutions: 1, gaveUp: false };
    const { solutions, gaveUp } = solvePuzzle(puzzle);
    return { grade, solutions: solutions.length, gaveUp };
  },
  checkPuzzle: (puzzle: Puzzle, marks: readonly Mark[]): Check => new PuzzleSheet(puzzle, marks).check(),
  puzzleHint: (puzzle: Puzzle, marks: readonly Mark[]): Hint => new PuzzleSheet(puzzle, marks).hint(),
};

/** The worker's interface. */
export type Tasks = typeof tasks;
