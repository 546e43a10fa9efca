import { checkRange } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { readPuzzleFile } from '../../puzzle/formats/parsePuzzles.js';
import type { GenerateOptions } from '../../puzzle/generate.js';
import { checkPuzzle, GRADES, type Grade, type Puzzle } from '../../puzzle/puzzle.js';
import { PuzzleAttempt, sheetsOf, type AttemptRecord } from '../../puzzle/PuzzleAttempt.js';
import { dailyPuzzleOptions } from '../../ui/puzzle/dailyPuzzleOptions.js';
import { runAttempt } from '../../ui/puzzle/runAttempt.js';
import { today } from '../../ui/today.js';
import { oneOf } from '../checks.js';
import { store, stored } from '../storage.js';

/** Which puzzle to show. */
export type PuzzleChoice = {
  /** A puzzle, or its text in any format that `parsePuzzles` reads. */
  puzzle?: Puzzle | string;
  /** Today's puzzle, which is the same as the site's. */
  daily?: boolean;
  /** The rows and columns of a new puzzle, from 6 to 16. 8 unless said. */
  size?: number;
  /** The grade of a new puzzle. 'easy' unless said. */
  grade?: Grade;
};

/** How a puzzle was solved. */
export type PuzzleResult = {
  readonly puzzle: Puzzle;
  /** From the first mark, while the page was in view. */
  readonly seconds: number;
  /** Each Hint and each Check counts. */
  readonly hints: number;
};

/** A puzzle as it was given, or what makes one. */
export type PuzzleSource = {
  readonly given?: Puzzle;
  readonly warnings?: readonly Phrase[];
  readonly options?: GenerateOptions;
};

function readPuzzle(puzzle: Puzzle | string): PuzzleSource {
  if (typeof puzzle !== 'string') return { given: checkPuzzle(puzzle) };
  const { puzzles, warnings } = readPuzzleFile(puzzle);
  if (puzzles.length !== 1)
    badInput(
      phrase('The text holds {count, plural, other {# puzzles}}. Give just one.', { count: puzzles.length }),
    );
  return { given: puzzles[0], warnings };
}

/** Where the chosen puzzle comes from. A bad choice is refused, and so are two at once. */
export function sourceOf({ puzzle, daily, size, grade }: PuzzleChoice): PuzzleSource {
  const ways = [puzzle !== undefined, daily, size !== undefined || grade !== undefined];
  if (ways.filter(Boolean).length > 1)
    badInput('Give only one of these: a puzzle, daily, or a size and a grade.');
  if (puzzle !== undefined) return readPuzzle(puzzle);
  if (daily) return { options: dailyPuzzleOptions(today()) };
  const side = size ?? 8;
  checkRange('invalid-input', 'The size', side, 6, 16);
  return { options: { rows: side, cols: side, grade: oneOf('The grade', grade ?? 'easy', GRADES) } };
}

type Saved = { source: string; puzzle: Puzzle; record: AttemptRecord };

const idOf = ({ given, options }: PuzzleSource): string => JSON.stringify(given ?? options);

function isSound(record: AttemptRecord): boolean {
  const marks = sheetsOf(record).flatMap((sheet) => sheet.marks);
  return (
    [record.seconds, record.hints, record.solve?.seconds ?? 0].every(Number.isInteger) &&
    marks.every((mark) => ['unknown', 'water', 'ship'].includes(mark))
  );
}

/** The stored attempt, if its puzzle came from this source. */
export function storedAttempt(source: PuzzleSource, storageKey?: string): PuzzleAttempt | undefined {
  return stored(storageKey, (saved: Saved) =>
    saved.source === idOf(source) && isSound(saved.record)
      ? new PuzzleAttempt(saved.puzzle, { record: saved.record })
      : undefined,
  );
}

/** Runs an attempt, stored under the key if there is one. Returns the function that stops it. */
export function startAttempt(
  attempt: PuzzleAttempt,
  source: PuzzleSource,
  storageKey: string | undefined,
  onSolve: (result: PuzzleResult) => void,
): () => void {
  const { puzzle } = attempt.sheet;
  const save = (): void =>
    store(storageKey, { source: idOf(source), puzzle, record: attempt.save() } satisfies Saved);
  save();
  return runAttempt(attempt, {
    save,
    waitsForMark: true,
    onSolve: ({ seconds, hints }) => onSolve({ puzzle, seconds, hints }),
  });
}
