import { RULES } from 'battleships';
import { AdvisedGame } from '../../ai/adviser/AdvisedGame.js';
import { subscribeToStorage } from '../storage/SafeStorage.js';
import { stopAll } from '../support/stopAll.js';
import { storedAdvice } from './storedAdvice.js';

/**
 * The adviser's game as it was left. `start` begins to save every change and to follow other tabs, and returns the
 * function that stops that.
 */
export function openAdviser(): { game: AdvisedGame; start(): () => void } {
  const game = new AdvisedGame(RULES.classic);
  function follow(): void {
    const stored = storedAdvice.latest();
    if (stored && JSON.stringify({ ...stored, ...game.save() }) !== JSON.stringify(stored)) game.load(stored);
  }
  const save = (): void =>
    storedAdvice.note({ ...game.save(), lettersDown: !!storedAdvice.latest()?.lettersDown });
  follow();
  return { game, start: () => stopAll(game.subscribe(save), subscribeToStorage(follow)) };
}
