import { puzzles, type StoredPuzzle } from './puzzles.js';

/** The player's attempt at each date's puzzle. */
export function puzzleTries(): Map<string, StoredPuzzle & { isDone: boolean }> {
  return new Map(
    puzzles.all().flatMap((each) => (each.daily ? [[each.daily, { ...each, isDone: !!each.solve }]] : [])),
  );
}
