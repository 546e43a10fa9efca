// Everything that is too slow for the page's own thread. Each exported function is a task.
import type { Move, OpponentView, Placement, Rules } from 'battleships';
import type { LayoutRating } from 'battleships/ai';
import { generatePuzzle, parsePuzzles, type GenerateOptions, type Puzzle } from 'battleships/puzzle';
import { createThinker, type Thinker } from '../../ai/admiral.js';
import { advise } from '../../ai/advise.js';
import { noticedHabits, type PastFleets } from '../../ai/habits/habitWeights.js';
import type { Learner } from '../../ai/roster.js';
import { noticedSearch } from '../../ai/hiding/noticedSearch.js';
import { spreadFor } from '../../ai/hiding/spread.js';
import type { Chances } from '../../ai/odds/chances.js';
import type { PastGame } from '../../ai/opponents.js';
import { admiralsMean, rateWithProgress } from '../../ai/review/rateLayout.js';
import { badInput } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { rngFor } from '../../domain/views/chooseSquares.js';
import { readPuzzleFile } from '../../puzzle/formats/parsePuzzles.js';
import type { SavedGame } from '../games/game.js';
import { reviewGame, type Coaching } from '../games/reviewGame.js';
import { reportProgress } from '../../ui/worker/progress.js';

export { hideFleet } from 'battleships/ai';
export { appraisePuzzle, checkPuzzle, puzzleHint } from '../../ui/puzzle/puzzleTasks.js';

/** What a learner has noticed of the player's fleets and, if it is the Corsair, of their shots. */
export function dossier(
  learner: Learner,
  rules: Rules,
  past: readonly PastGame[],
): ReturnType<typeof noticedHabits> & { search?: ReturnType<typeof noticedSearch> } {
  const [fleets, shots] = [past.map((game) => game.fleet), past.map((game) => game.shots)];
  const habits = noticedHabits(rules, fleets, learner);
  return learner === 'corsair' ? { ...habits, search: noticedSearch(rules, shots) } : habits;
}

/** A move, and the odds of every square by its number. */
export type Advice = Chances & { at: Move };

let latest: { past: string; think: Thinker } | undefined;

/** The Admiral's or the Corsair's move in a battle: the same as a `Player` with this seed would make. */
export function admiralMove(
  view: OpponentView,
  seed: number | string,
  pastFleets: PastFleets,
  learner: Learner,
): Advice {
  const past = JSON.stringify([learner, pastFleets]);
  if (latest?.past !== past) latest = { past, think: createThinker(learner, pastFleets) };
  const { at, chances } = latest.think(view, rngFor(seed, view));
  return { at, ...chances() };
}

/** The odds on the enemy grid, and the Admiral's pick of so many squares. A lone one may have a weapon. */
export function hint(view: OpponentView, count: number, isSpread = false): Chances & { squares: Move[] } {
  return advise(view, count, isSpread ? spreadFor(view.rules) : undefined);
}

/** The shots that the Admiral takes to sink a fleet, on average. */
export function par(rules: Rules, fleet: readonly Placement[]): number {
  return Math.round(admiralsMean(rules, fleet, reportProgress));
}

/** How long a layout lasts. */
export function rateLayout(rules: Rules, fleet: readonly Placement[]): LayoutRating {
  return rateWithProgress(rules, fleet, reportProgress);
}

/** One side's shots in a game, reviewed. */
export function review(game: SavedGame, side: 'me' | 'enemy'): Coaching {
  return reviewGame(game, side, reportProgress);
}

/** A review without the bulk of its odds. */
export function grade(
  game: SavedGame,
  side: 'me' | 'enemy',
): Pick<Coaching, 'accuracy' | 'luck' | 'lessons'> {
  const { accuracy, luck, lessons } = review(game, side);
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
const MOST_WARNINGS = 1000;

/** What a file holds. Only its first puzzles and warnings come back, or a huge one would stall the page on arrival. */
export function readPuzzles(text: string): {
  count: number;
  first: readonly Puzzle[];
  warningCount: number;
  warnings: readonly Phrase[];
} {
  const { puzzles, warnings } = readPuzzleFile(text);
  return {
    count: puzzles.length,
    first: puzzles.slice(0, MOST_LISTED),
    warningCount: warnings.length,
    warnings: warnings.slice(0, MOST_WARNINGS),
  };
}

/** One puzzle of a file. */
export function puzzleIn(text: string, index: number): Puzzle {
  return (
    parsePuzzles(text).puzzles[index] ??
    badInput(phrase('The file has no puzzle {number}.', { number: index + 1 }))
  );
}
