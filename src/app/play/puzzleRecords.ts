import { refusalOf } from '../../domain/internal.js';
import { sizeOf } from '../../puzzle/internal.js';
import { capitalised, formatTime, plural } from '../model/words.js';
import { decodePuzzle } from '../services/links/puzzleLink.js';
import { allProgress, readNotes, type PuzzleNotes } from '../services/storage/puzzles.js';

/** A puzzle that the player has begun. `kind` is such as "Hard, 10×10". */
export type PuzzleRecord = PuzzleNotes & {
  readonly code: string;
  readonly kind: string;
  readonly marked: number;
  readonly seconds: number;
};

/** Every puzzle that was begun, the latest first. */
export function puzzleRecords(): PuzzleRecord[] {
  return allProgress()
    .flatMap(({ code, marks, seconds }) => {
      if (refusalOf(() => decodePuzzle(code))) return [];
      const [puzzle, notes] = [decodePuzzle(code), readNotes(code)];
      const { rows, cols } = sizeOf(puzzle);
      const marked =
        marks.filter((mark) => mark !== 'unknown').length -
        puzzle.givens.length -
        (puzzle.shipSquares?.length ?? 0);
      return {
        ...notes,
        code,
        kind: `${capitalised(notes.grade ?? 'ungraded')}, ${rows}×${cols}`,
        marked,
        seconds,
      };
    })
    .sort((a, b) => (b.solve?.at ?? b.at ?? 0) - (a.solve?.at ?? a.at ?? 0));
}

/** The best time for each size and grade. A solve with hints sets none. */
export function bestTimes(records: readonly PuzzleRecord[]): Map<string, number> {
  const best = new Map<string, number>();
  for (const { kind, grade, solve } of records)
    if (grade && solve?.hints === 0) best.set(kind, Math.min(solve.seconds, best.get(kind) ?? Infinity));
  return best;
}

/** "6:12", or "6:12, with 2 hints". */
export function describeSolve({ seconds, hints }: NonNullable<PuzzleNotes['solve']>): string {
  return formatTime(seconds) + (hints ? `, with ${plural(hints, 'hint')}` : '');
}
