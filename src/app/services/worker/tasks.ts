// Everything that is too slow for the page's own thread. Each exported function is a task.
import type { Coord, OpponentView, Placement, Rules } from 'battleships';
import type { LayoutRating, Review } from 'battleships/ai';
import { generatePuzzle, parsePuzzles, type GenerateOptions, type Puzzle } from 'battleships/puzzle';
import {
  admiralsMean,
  advise,
  createThinker,
  lessonsFrom,
  rateWithProgress,
  reviewWithProgress,
  type Chances,
  type Lesson,
  type PastFleets,
  type Thinker,
} from '../../../ai/internal.js';
import { badInput, rngFor } from '../../../domain/internal.js';
import { reportProgress } from './progress.js';

export { noticedHabits } from '../../../ai/internal.js';
export { appraisePuzzle, checkPuzzle, puzzleHint } from '../../../widgets/internal.js';

/** A square to fire at, and the odds of every square by its number. */
export type Advice = Chances & { at: Coord };

let latest: { past: string; think: Thinker } | undefined;

/** The Admiral's move in a battle: the same as a `Player` with this seed would make. */
export function admiralMove(view: OpponentView, seed: number | string, pastFleets: PastFleets): Advice {
  const past = JSON.stringify(pastFleets);
  if (latest?.past !== past) latest = { past, think: createThinker({ pastFleets }) };
  const { at, chances } = latest.think(view, rngFor(seed, view));
  return { at, ...chances() };
}

/** The odds on the enemy grid, and the Admiral's pick of so many squares. */
export function hint(view: OpponentView, count: number): Chances & { squares: Coord[] } {
  return advise(view, count);
}

/** The shots that the Admiral takes to sink a fleet, on average. */
export function par(rules: Rules, fleet: readonly Placement[]): number {
  return Math.round(admiralsMean(rules, fleet, reportProgress));
}

/** How long a layout lasts. */
export function rateLayout(rules: Rules, fleet: readonly Placement[]): LayoutRating {
  return rateWithProgress(rules, fleet, reportProgress);
}

/** A review, with its mistakes by kind. */
export type Coaching = Review & { lessons: Lesson[] };

/** One side's shots, reviewed. */
export function reviewShots(
  view: Pick<OpponentView, 'rules' | 'shots'>,
  unjudged?: readonly number[],
): Coaching {
  const review = reviewWithProgress(view, reportProgress, unjudged);
  return { ...review, lessons: lessonsFrom(view.rules, review.shots) };
}

/** A review without the bulk of its odds. */
export function gradeShots(
  view: Pick<OpponentView, 'rules' | 'shots'>,
  unjudged?: readonly number[],
): Pick<Coaching, 'accuracy' | 'luck' | 'lessons'> {
  const { accuracy, luck, lessons } = reviewShots(view, unjudged);
  return { accuracy, luck, lessons };
}

/** A puzzle for each request. */
export function makePuzzles(requests: GenerateOptions[]): ReturnType<typeof generatePuzzle>[] {
  return requests.map((request, i) => {
    reportProgress(i / requests.length);
    return generatePuzzle(request);
  });
}

const MOST_LISTED = 200;

/** What a file holds. Only its first puzzles come back, or a huge one would stall the page on arrival. */
export function readPuzzles(text: string): {
  count: number;
  first: readonly Puzzle[];
  warnings: readonly string[];
} {
  const { puzzles, warnings } = parsePuzzles(text);
  return { count: puzzles.length, first: puzzles.slice(0, MOST_LISTED), warnings };
}

/** One puzzle of a file. */
export function puzzleIn(text: string, index: number): Puzzle {
  return parsePuzzles(text).puzzles[index] ?? badInput(`The file has no puzzle ${index + 1}.`);
}
