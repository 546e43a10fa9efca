import { RULES } from 'battleships';
import { AdvisedGame } from '../../domain/AdvisedGame.js';
import { stopAll } from '../model/stopAll.js';
import { advice } from '../services/storage/adviser.js';
import { subscribeToStorage } from '../services/storage/SafeStorage.js';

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
