import type { Puzzle } from 'battleships/puzzle';
import { useEffect, useState } from 'react';
import { PuzzleSheet } from '../../puzzle/PuzzleSheet.js';
import { lastPuzzleFormat, progressFormat } from '../storage/puzzles.js';

/** A puzzle's sheet and its timer, which runs while the page is in view and the puzzle unsolved. Both are saved. */
export function useProgress(puzzle: Puzzle, code: string): { sheet: PuzzleSheet; seconds: number } {
  const key = `puzzle:${code}`;
  const [sheet] = useState(() => new PuzzleSheet(puzzle, progressFormat.read(key)?.marks));
  const [seconds, setSeconds] = useState(() => progressFormat.read(key)?.seconds ?? 0);

  useEffect(() => {
    lastPuzzleFormat.write('last-puzzle', { code });
    let elapsed = progressFormat.read(key)?.seconds ?? 0;
    const timer = setInterval(() => {
      if (document.hidden || sheet.getSnapshot().solved) return;
      setSeconds(++elapsed);
      // The stored marks may be another tab's newer ones. A puzzle that was only looked at stores nothing.
      const stored = progressFormat.read(key);
      if (stored) progressFormat.write(key, { ...stored, seconds: elapsed });
    }, 1000);
    const unsubscribe = sheet.subscribe(() =>
      progressFormat.write(key, { marks: sheet.getSnapshot().marks, seconds: elapsed }),
    );
    return () => {
      clearInterval(timer);
      unsubscribe();
    };
  }, [sheet, key, code]);

  return { sheet, seconds };
}
