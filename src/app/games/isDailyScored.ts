import type { SavedGame } from './game.js';
import { isInTime } from './streak.js';
import { dateOfDaily } from './summary.js';

/**
 * Whether a daily fleet counts for the streak if it is played today. Its first shot must be fired on its own day:
 * opening it is not enough.
 */
export function isDailyScored(game: SavedGame, isEnding: boolean, today: string): boolean {
  if (game.result) return !!game.scored;
  if (game.record.shots.length === 0) return dateOfDaily(game) === today;
  return !!game.scored && (!isEnding || isInTime(dateOfDaily(game), today));
}
