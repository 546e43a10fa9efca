import type { GenerateOptions, Grade } from 'battleships/puzzle';
import { addDays, dateAt } from '../model/calendar.js';
import { readNotes, type PuzzleNotes } from '../services/storage/puzzles.js';
import { browserStorage } from '../services/storage/SafeStorage.js';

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

/** The player's notes on each date's puzzle. */
export function dailyPuzzles(): Map<string, PuzzleNotes> {
  const notes = browserStorage.keys('notes:').map((key) => readNotes(key.slice('notes:'.length)));
  return new Map(notes.flatMap((each) => (each.daily ? [[each.daily, each]] : [])));
}

/** Whether a date's puzzle was solved in time for the streak: by the end of the next day. */
export function isSolvedInTime({ daily, solve }: PuzzleNotes = { hints: 0 }): boolean {
  return !!daily && !!solve?.at && dateAt(solve.at) <= addDays(daily, 1);
}

/** The days in a row whose puzzles were solved in time. Today need not be one yet. */
export function puzzleStreakOn(today: string): number {
  const puzzles = dailyPuzzles();
  const counts = (date: string): boolean => isSolvedInTime(puzzles.get(date));
  const latest = [1, 0, -1].map((days) => addDays(today, days)).find(counts);
  let days = 0;
  while (latest && counts(addDays(latest, -days))) days++;
  return days;
}
