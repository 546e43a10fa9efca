import { RULES } from 'battleships';
import { AdvisedGame } from '../../ai/adviser/AdvisedGame.js';
import { subscribeToStorage } from '../storage/SafeStorage.js';
import { stopAll } from '../support/stopAll.js';
import { advice } from './adviser.js';

/** The adviser's game as it was left. `start` saves every change and follows other tabs, until its result is called. */
export function openAdviser(): { game: AdvisedGame; start(): () => void } {
  const game = new AdvisedGame(RULES.classic);
  function follow(): void {
    const stored = advice.latest();
    if (stored && JSON.stringify({ ...stored, ...game.save() }) !== JSON.stringify(stored)) game.load(stored);
  }
  const save = (): void => advice.note({ ...game.save(), lettersDown: !!advice.latest()?.lettersDown });
  follow();
  return { game, start: () => stopAll(game.subscribe(save), subscribeToStorage(follow)) };
}
