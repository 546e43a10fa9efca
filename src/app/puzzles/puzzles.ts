import type { Grade } from 'battleships/puzzle';
import * as v from 'valibot';
import { phrase } from '../../domain/support/phrase.js';
import type { Mark } from '../../puzzle/pieces.js';
import { GRADES } from '../../puzzle/puzzle.js';
import type { AttemptRecord } from '../../puzzle/PuzzleAttempt.js';
import { Collection } from '../storage/Collection.js';
import { wholeNumber } from '../storage/fields.js';
import { higher, later, mergeByKey } from '../storage/merging.js';
import { formerDevice, PerDevice } from '../storage/PerDevice.js';
import { isDate } from '../support/calendar.js';

/** An attempt at a puzzle, and what the site knows of it besides. */
export type StoredPuzzle = AttemptRecord & {
  readonly grade?: Grade;
  /** The date whose puzzle it is, and whether it counts for the streak, as a daily fleet's `scored` does. */
  readonly daily?: string;
  readonly scored?: boolean;
};

const LETTERS: Record<string, Mark> = { u: 'unknown', w: 'water', s: 'ship' };

/** Marks, as a letter for each square. */
export const marksField: v.GenericSchema<string, Mark[]> = v.pipe(
  v.string(),
  v.regex(/^[uws]{1,400}$/),
  v.transform((text) => [...text].map((letter) => LETTERS[letter]!)),
);
const step = { marks: marksField, firm: v.nullish(marksField) };
const schema = v.object({
  sheets: v.record(
    v.string(),
    v.object({
      ...step,
      at: wholeNumber,
      beforeRestart: v.optional(v.object(step)),
      againFrom: v.optional(wholeNumber),
    }),
  ),
  seconds: wholeNumber,
  hints: wholeNumber,
  solve: v.optional(v.object({ at: wholeNumber, seconds: wholeNumber, hints: v.optional(wholeNumber) })),
  grade: v.optional(v.picklist(GRADES)),
  daily: v.optional(v.pipe(v.string(), v.check(isDate))),
  scored: v.optional(v.boolean()),
} satisfies Record<keyof StoredPuzzle, unknown>);

/** Version 1 has one sheet. The rest is in its notes, which `migrations.ts` merges in. */
function fromVersion1(stored: unknown): StoredPuzzle {
  const { marks, seconds, solved } = v.parse(
    v.object({ ...step, seconds: wholeNumber, solved: v.optional(v.boolean()) }),
    stored,
  );
  const sheets = { [formerDevice(marks)]: { marks, at: 0 } };
  return { sheets, seconds, hints: 0, solve: solved ? { at: 0, seconds } : undefined };
}

function mergePuzzles(a: StoredPuzzle, b: StoredPuzzle): StoredPuzzle {
  // The first solve stands, and one whose time is known is better known.
  const first = higher(a, b, ({ solve, scored }) => [
    Number(!!solve),
    Number(!!solve?.at),
    -(solve?.at ?? 0),
    Number(!!scored),
  ]);
  return {
    sheets: mergeByKey(a.sheets, b.sheets, later),
    seconds: Math.max(a.seconds, b.seconds),
    hints: Math.max(a.hints, b.hints),
    solve: first.solve,
    grade: a.grade ?? b.grade,
    daily: a.daily ?? b.daily,
    scored: first.scored,
  };
}

/** Each puzzle that was opened, by the code of its link. */
export const puzzles: Collection<StoredPuzzle> = new Collection<StoredPuzzle>({
  key: 'puzzle:',
  what: phrase('Your progress on a puzzle could not be read.'),
  decode: (stored, version) => (version < 3 ? fromVersion1(stored) : v.parse(schema, stored)),
  encode: (puzzle) =>
    JSON.parse(
      JSON.stringify(puzzle, (_, value) =>
        Array.isArray(value) ? value.map((mark) => mark[0]).join('') : value,
      ),
    ),
  merge: mergePuzzles,
  // Without this, each tick of the clock would be a change to send to the server.
  shared: (puzzle) => ({ ...puzzle, seconds: puzzle.seconds - (puzzle.seconds % 10) }),
});

/** What makes a booklet. The same order gives the same puzzles, so its answers can be printed again. */
export type BookletOrder = { rows: number; cols: number; grade: Grade; count: number; seed: number };

const upTo = (most: number): v.GenericSchema<number> => v.pipe(wholeNumber, v.maxValue(most));

/** The booklet last made. */
export const lastBooklet: PerDevice<BookletOrder> = new PerDevice<BookletOrder>({
  key: 'booklet',
  what: phrase('The note of your last booklet could not be read.'),
  decode: (stored) =>
    v.parse(
      v.object({
        rows: upTo(16),
        cols: upTo(16),
        grade: v.picklist(GRADES),
        count: upTo(24),
        seed: wholeNumber,
      }),
      stored,
    ),
});
