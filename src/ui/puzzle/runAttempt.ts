import { sheetsOf, type AttemptRecord, type PuzzleAttempt } from '../../puzzle/PuzzleAttempt.js';

type Options = {
  /** Stores the attempt. It is called after every change. */
  save(): void;
  /** Called when the puzzle is solved for the first time. */
  onSolve?(record: AttemptRecord): void;
  /** Holds the clock until the first mark, for a page that has other things to read. */
  waitsForMark?: boolean;
};

/** Runs an attempt's clock while the page is in view, and saves each change. Returns the function that stops both. */
export function runAttempt(attempt: PuzzleAttempt, { save, onSolve, waitsForMark }: Options): () => void {
  const timer = setInterval(() => {
    const isWaiting = waitsForMark && sheetsOf(attempt.save()).length === 0;
    if (!document.hidden && !isWaiting) attempt.tick();
  }, 1000);
  let wasSolved = !!attempt.save().solve;
  const unsubscribe = attempt.subscribe(() => {
    save();
    if (wasSolved || !attempt.save().solve) return;
    wasSolved = true;
    onSolve?.(attempt.save());
  });
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
