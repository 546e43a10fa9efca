import type { Lesson } from '../../../ai/internal.js';
import { isOwnGame } from '../../model/game.js';
import { readGame, writeGame } from './games.js';

/** Keeps a finished game's accuracy and mistakes with it, so that the logbook need not review it again. */
export function noteReview(
  id: string,
  { accuracy, lessons }: { accuracy: number; lessons: readonly Lesson[] },
): void {
  const game = readGame(id);
  const mistakes = Object.fromEntries(lessons.map(({ kind, shots }) => [kind, shots.length]));
  if (game?.result?.shots && isOwnGame(game))
    writeGame({ ...game, result: { ...game.result, accuracy, mistakes } });
}
