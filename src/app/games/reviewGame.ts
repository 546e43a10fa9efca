import type { Review } from 'battleships/ai';
import { spreadFor } from '../../ai/hiding/spread.js';
import { lessonsFrom, type Lesson } from '../../ai/review/coach.js';
import type { OnProgress } from '../../ai/review/progress.js';
import { reviewWithProgress } from '../../ai/review/reviewShots.js';
import { oneSidedRules } from '../../domain/rules/turns.js';
import { autoShotsBy, isOneSided, replay, seeksSpreadFleet, type SavedGame } from './game.js';

/** A review, with its mistakes by kind. */
export type Coaching = Review & { lessons: Lesson[] };

/** One side's shots in a saved game, reviewed. The ending, the review and the rank all take their grade from here. */
export function reviewGame(game: SavedGame, side: 'me' | 'enemy' = 'me', onProgress?: OnProgress): Coaching {
  const end = replay(game);
  const { shots } = side === 'me' ? end.enemy : end.own;
  const rules = isOneSided(game) ? oneSidedRules(game.record.rules) : game.record.rules;
  const isSpread = side === 'me' && seeksSpreadFleet(game);
  const unjudged = autoShotsBy(game, end, side);
  const review = reviewWithProgress(
    { rules, shots },
    onProgress,
    unjudged,
    isSpread ? spreadFor(rules) : undefined,
  );
  return { ...review, lessons: lessonsFrom(rules, review.shots, { isSpread }) };
}
