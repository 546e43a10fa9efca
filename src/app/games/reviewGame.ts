import type { Review } from 'battleships/ai';
import { spreadFor } from '../../ai/hiding/spread.js';
import { lessonsFrom, type Lesson } from '../../ai/review/coach.js';
import type { OnProgress } from '../../ai/review/progress.js';
import { reviewMoves, type ReviewedMove } from '../../ai/review/reviewMoves.js';
import { gradeOf } from '../../ai/review/reviewShots.js';
import { oneSidedRules } from '../../domain/rules/turns.js';
import { autoShotsBy, isOneSided, replay, seeksSpreadFleet, type SavedGame } from './game.js';

/** Reviewed moves, with their grade and their mistakes by kind. */
export type Coaching = Pick<Review, 'accuracy' | 'luck'> & { moves: ReviewedMove[]; lessons: Lesson[] };

/** One side's moves in a saved game, reviewed. The ending, the review and the rank all take their grade from here. */
export function reviewGame(game: SavedGame, side: 'me' | 'enemy' = 'me', onProgress?: OnProgress): Coaching {
  const end = replay(game);
  const rules = isOneSided(game) ? oneSidedRules(game.record.rules) : game.record.rules;
  const spread = side === 'me' && seeksSpreadFleet(game) ? spreadFor(rules) : undefined;
  const given = Array.from({ length: game.givenShots ?? 0 }, (_, i) => i);
  const moves = reviewMoves(
    { ...(side === 'me' ? end.enemy : end.own), rules },
    { onProgress, unjudged: [...given, ...autoShotsBy(game, end, side)], placeWeights: spread },
  );
  return { ...gradeOf(moves), moves, lessons: lessonsFrom(rules, moves, { spread }) };
}
