import type { Puzzle } from 'battleships/puzzle';
import { useEffect, useState } from 'react';
import { PuzzleSheet } from '../../puzzle/internal.js';
import { lastPuzzleFormat, progressFormat } from '../services/storage/puzzles.js';
import { browserStorage } from '../services/storage/SafeStorage.js';

/** A puzzle's sheet and its timer, which runs while the page is in view and the puzzle unsolved. Both are saved. */
export function useProgress(puzzle: Puzzle, code: string): { sheet: PuzzleSheet; seconds: number } {
  const key = `puzzle:${code}`;
  const [sheet] = useState(() => new PuzzleSheet(puzzle, progressFormat.read(key)?.marks));
  const [seconds, setSeconds] = useState(() => progressFormat.read(key)?.seconds ?? 0);

  useEffect(() => {
    lastPuzzleFormat.write('last-puzzle', { code });
    let elapsed = progressFormat.read(key)?.seconds ?? 0;
    function save(): void {
      const { marks, solved } = sheet.getSnapshot();
      progressFormat.write(key, { marks, solved, seconds: elapsed });
    }
    /** Another tab may have the same puzzle open. Its marks come in as a step that can be undone. */
    function follow(): void {
      const stored = progressFormat.read(key);
      if (!stored) return;
      setSeconds((elapsed = Math.max(elapsed, stored.seconds)));
      sheet.restart(stored.marks);
    }
    const timer = setInterval(() => {
      follow();
      if (document.hidden || sheet.getSnapshot().solved) return;
      setSeconds(++elapsed);
      // A puzzle that was only looked at stores nothing.
      if (progressFormat.read(key)) save();
    }, 1000);
    const stops = [sheet.subscribe(save), browserStorage.subscribe(follow), () => clearInterval(timer)];
    return () => stops.forEach((stop) => stop());
  }, [sheet, key, code]);

  return { sheet, seconds };
}
