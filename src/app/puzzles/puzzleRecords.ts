import { refusalOf } from '../../domain/support/errors.js';
import { t } from '../../languages/current.js';
import { decodePuzzle } from '../../puzzle/formats/siteLink.js';
import { sizeOf } from '../../puzzle/puzzle.js';
import { sheetsOf, type Solve } from '../../puzzle/PuzzleAttempt.js';
import { GRADE_TITLES } from '../../ui/puzzle/describeAppraisal.js';
import { formatTime } from '../../ui/words.js';
import { puzzles, type StoredPuzzle } from './puzzles.js';

/** A puzzle that the player has marked, and when they last did. `kind` is such as "Hard, 10×10". */
export type PuzzleRecord = StoredPuzzle & { code: string; kind: string; marked: number; at: number };

/** Every puzzle that was marked, the latest first. */
export function puzzleRecords(): PuzzleRecord[] {
  return puzzles
    .ids()
    .flatMap((code) => {
      const stored = puzzles.get(code);
      const sheet = stored && sheetsOf(stored).at(-1);
      if (!sheet || refusalOf(() => decodePuzzle(code))) return [];
      const puzzle = decodePuzzle(code);
      const { rows, cols } = sizeOf(puzzle);
      const given = puzzle.givens.length + (puzzle.shipSquares?.length ?? 0);
      const marked = sheet.marks.filter((mark) => mark !== 'unknown').length - given;
      return {
        ...stored,
        code,
        kind: t('{grade}, {size} // as in: Hard, 10×10', {
          grade: stored.grade ? GRADE_TITLES[stored.grade] : t('Ungraded // a puzzle'),
          size: `${rows}×${cols}`,
        }),
        marked,
        at: sheet.at,
      };
    })
    .sort((a, b) => (b.solve?.at ?? b.at) - (a.solve?.at ?? a.at));
}

/** The best time for each size and grade. A solve with hints sets none, and nor does a late daily. */
export function bestTimes(records: readonly PuzzleRecord[]): Map<string, number> {
  const best = new Map<string, number>();
  for (const { kind, grade, solve, scored } of records)
    if (grade && scored !== false && solve?.hints === 0)
      best.set(kind, Math.min(solve.seconds, best.get(kind) ?? Infinity));
  return best;
}

/** "6:12", or "6:12, with 2 hints". */
export function describeSolve({ seconds, hints }: Solve): string {
  const time = formatTime(seconds);
  return hints
    ? t('{time}, with {count, plural, one {# hint} other {# hints}}', { time, count: hints })
    : time;
}
