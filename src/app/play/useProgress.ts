import type { Puzzle } from 'battleships/puzzle';
import { useEffect, useRef, useState } from 'react';
import { PuzzleSheet } from '../../puzzle/internal.js';
import { stopAll } from '../model/stopAll.js';
import { changeNotes, progressFormat, readNotes, type PuzzleProgress } from '../services/storage/puzzles.js';
import { browserStorage } from '../services/storage/SafeStorage.js';

function openSheet(puzzle: Puzzle, code: string): PuzzleSheet {
  const [marks, { pencil, restarted }] = [progressFormat.read(`puzzle:${code}`)?.marks, readNotes(code)];
  return new PuzzleSheet(puzzle, pencil ?? marks, { firm: pencil && marks, earlier: restarted?.marks });
}

/** A puzzle being solved. */
export type OpenPuzzle = { sheet: PuzzleSheet; seconds: number; restart(): void };

/** A puzzle's sheet and its timer, which runs while the page is in view and the puzzle unsolved. Both are saved. */
export function useProgress(puzzle: Puzzle, code: string): OpenPuzzle {
  const key = `puzzle:${code}`;
  const [sheet] = useState(() => openSheet(puzzle, code));
  const [seconds, setSeconds] = useState(() => progressFormat.read(key)?.seconds ?? 0);
  const elapsed = useRef(seconds);
  const restarting = useRef<PuzzleProgress>(undefined);

  useEffect(() => {
    let isFollowing = false;
    const setTime = (time: number): void => setSeconds((elapsed.current = time));

    function saveProgress(): void {
      const { marks, firm, solved } = sheet.getSnapshot();
      progressFormat.write(key, {
        marks: solved ? marks : (firm ?? marks),
        solved,
        seconds: elapsed.current,
      });
    }

    function onChange(): void {
      if (isFollowing) return;
      const { marks, firm, solved } = sheet.getSnapshot();
      const notes = readNotes(code);
      if (restarting.current) setTime(0);
      else if (String(marks) === String(notes.restarted?.marks)) setTime(notes.restarted!.seconds);
      const solve =
        notes.solve ??
        (solved ? { at: Date.now(), seconds: elapsed.current, hints: notes.hints } : undefined);
      changeNotes(code, {
        at: Date.now(),
        solve,
        pencil: firm && !solved ? marks : undefined,
        restarted: restarting.current,
      });
      saveProgress();
    }

    /** Another tab may have the same puzzle open. Its marks come in as a step that can be undone. */
    function follow(): void {
      const [stored, { pencil }] = [progressFormat.read(key), readNotes(code)];
      if (!stored) return;
      setTime(stored.seconds);
      isFollowing = true;
      if (!stored.solved || !sheet.getSnapshot().solved)
        sheet.restart(pencil ?? stored.marks, pencil && stored.marks);
      isFollowing = false;
    }

    function tick(): void {
      follow();
      if (document.hidden || sheet.getSnapshot().solved) return;
      setTime(elapsed.current + 1);
      // A puzzle that was only looked at stores nothing.
      if (progressFormat.read(key)) saveProgress();
    }

    const timer = setInterval(tick, 1000);
    return stopAll(sheet.subscribe(onChange), browserStorage.subscribe(follow), () => clearInterval(timer));
  }, [sheet, key, code]);

  function restart(): void {
    restarting.current = { marks: sheet.getSnapshot().marks, seconds: elapsed.current };
    sheet.restart();
    restarting.current = undefined;
  }

  return { sheet, seconds, restart };
}
