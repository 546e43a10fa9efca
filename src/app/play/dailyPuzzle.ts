import type { GenerateOptions, Grade } from 'battleships/puzzle';
import { puzzles, type StoredPuzzle } from '../services/storage/puzzles.js';

/** From Sunday. The week grows harder, as a newspaper's does. */
const GRADE_BY_WEEKDAY: Grade[] = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'];

/** What makes a date's puzzle. It must be the same for everyone in every release, and a test pins it. */
export function dailyPuzzleOptions(date: string): GenerateOptions {
  return {
    rows: 10,
    cols: 10,
    grade: GRADE_BY_WEEKDAY[new Date(date).getUTCDay()]!,
    seed: `puzzle of ${date}`,
  };
}

/** The player's attempt at each date's puzzle. */
export function puzzleTries(): Map<string, StoredPuzzle & { isDone: boolean }> {
  return new Map(
    puzzles.all().flatMap((each) => (each.daily ? [[each.daily, { ...each, isDone: !!each.solve }]] : [])),
  );
}
