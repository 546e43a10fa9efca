import type { GenerateOptions } from '../../puzzle/generate.js';
import type { Grade } from '../../puzzle/puzzle.js';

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
