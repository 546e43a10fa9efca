import type { Grade, Puzzle } from 'battleships/puzzle';
import { PuzzleAttempt, sheetsOf } from '../../puzzle/PuzzleAttempt.js';
import { runAttempt } from '../../ui/puzzle/runAttempt.js';
import { today } from '../../ui/today.js';
import { isInTime } from '../games/streak.js';
import { playSound } from '../shell/sounds.js';
import { deviceId } from '../storage/browserState.js';
import { subscribeToStorage } from '../storage/SafeStorage.js';
import { now } from '../support/clock.js';
import { stopAll } from '../support/stopAll.js';
import { puzzles, type StoredPuzzle } from './puzzles.js';

/** An attempt at a puzzle, and the subscribers that time it, save it and sound it. */
export type OpenPuzzle = {
  attempt: PuzzleAttempt;
  /** Returns the function that stops them. The grade is kept with the attempt, once it is known. */
  start(grade?: Grade): () => void;
};

/** Takes up a puzzle where it was left. `date` is the day whose puzzle it is, if it was opened as that. */
export function openPuzzle(puzzle: Puzzle, code: string, date?: string): OpenPuzzle {
  const attempt = new PuzzleAttempt(puzzle, { record: puzzles.get(code), device: deviceId(), now });

  /** A daily is begun by its first mark, and is scored or not for good when it is solved. */
  function asDaily(stored?: StoredPuzzle): Pick<StoredPuzzle, 'daily' | 'scored'> {
    const record = attempt.save();
    const daily = stored?.daily ?? (sheetsOf(record).length > 0 ? date : undefined);
    if (!daily || stored?.solve) return { daily, scored: stored?.scored };
    return {
      daily,
      scored:
        (stored?.daily ? stored.scored : date === today()) && (!record.solve || isInTime(daily, today())),
    };
  }

  function start(grade?: Grade): () => void {
    let isCatchingUp = false;
    function save(): void {
      if (isCatchingUp) return;
      const merged = puzzles.merge(code, { ...attempt.save(), grade, ...asDaily(puzzles.get(code)) });
      isCatchingUp = true;
      attempt.catchUp(merged);
      isCatchingUp = false;
    }
    const saveIfStored = (): unknown => puzzles.get(code) && save();
    saveIfStored();
    return stopAll(
      runAttempt(attempt, { save }),
      subscribeToStorage(saveIfStored),
      attempt.sheet.subscribe(() => attempt.sheet.getSnapshot().solved && playSound('win')),
    );
  }

  return { attempt, start };
}
