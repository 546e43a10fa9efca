import type { Grade } from 'battleships/puzzle';
import * as v from 'valibot';
import { GRADES, type Mark } from '../../../puzzle/internal.js';
import { isDate } from '../../model/calendar.js';
import { wholeNumber } from './fields.js';
import { Format } from './Format.js';
import { browserStorage } from './SafeStorage.js';

/** How far a puzzle has got. */
export type PuzzleProgress = {
  readonly marks: readonly Mark[];
  readonly seconds: number;
  readonly solved?: boolean;
};

const LETTERS: Record<string, Mark> = { u: 'unknown', w: 'water', s: 'ship' };
const formatMarks = (marks: readonly Mark[]): string => marks.map((mark) => mark[0]).join('');
const marksField = v.pipe(
  v.string(),
  v.regex(/^[uws]{1,400}$/),
  v.transform((text) => [...text].map((letter) => LETTERS[letter]!)),
);

/** Progress on a puzzle, kept under `puzzle:` and the code of its link. */
export const progressFormat: Format<PuzzleProgress> = new Format<PuzzleProgress>({
  what: 'Your progress on a puzzle',
  encode: (progress) => ({ ...progress, marks: formatMarks(progress.marks) }),
  decode: (stored) =>
    v.parse(v.object({ marks: marksField, seconds: wholeNumber, solved: v.optional(v.boolean()) }), stored),
});

/** What else is known of a puzzle. An older build would rewrite its progress without these. */
export type PuzzleNotes = {
  readonly hints: number;
  /** When it was last marked. */
  readonly at?: number;
  readonly grade?: Grade;
  /** The date whose puzzle it is. */
  readonly daily?: string;
  /** All the marks, while some are in pencil. The progress has only the firm ones. */
  readonly pencil?: readonly Mark[];
  /** How things stood before Restart, until the next mark. */
  readonly restarted?: PuzzleProgress;
  /** The first time that it was solved. One from before hints were counted has no count. */
  readonly solve?: { readonly at: number; readonly seconds: number; readonly hints?: number };
};

const notesSchema = v.object({
  hints: wholeNumber,
  at: v.optional(wholeNumber),
  grade: v.optional(v.picklist(GRADES)),
  daily: v.optional(v.pipe(v.string(), v.check(isDate))),
  pencil: v.optional(marksField),
  restarted: v.optional(v.object({ marks: marksField, seconds: wholeNumber })),
  solve: v.optional(v.object({ at: wholeNumber, seconds: wholeNumber, hints: v.optional(wholeNumber) })),
});

/** A puzzle's notes, kept under `notes:` and its code. */
export const notesFormat: Format<PuzzleNotes> = new Format<PuzzleNotes>({
  what: 'Your notes on a puzzle',
  cached: Infinity,
  encode: ({ pencil, restarted, ...rest }) => ({
    ...rest,
    pencil: pencil && formatMarks(pencil),
    restarted: restarted && { ...restarted, marks: formatMarks(restarted.marks) },
  }),
  decode: (stored) => v.parse(notesSchema, stored),
});

/** A puzzle's notes. A solve by an older build is found in its progress. */
export function readNotes(code: string): PuzzleNotes {
  const [notes = { hints: 0 }, progress] = [
    notesFormat.read(`notes:${code}`),
    progressFormat.read(`puzzle:${code}`),
  ];
  return !notes.solve && progress?.solved
    ? { ...notes, solve: { at: notes.at ?? 0, seconds: progress.seconds } }
    : notes;
}

/** Changes some of a puzzle's notes. */
export function changeNotes(code: string, change: Partial<PuzzleNotes>): void {
  notesFormat.write(`notes:${code}`, { ...readNotes(code), ...change });
}

/** The progress on every puzzle that was begun, each with its code. */
export function allProgress(): (PuzzleProgress & { code: string })[] {
  return browserStorage.keys('puzzle:').flatMap((key) => {
    const progress = progressFormat.read(key);
    return progress ? { ...progress, code: key.slice('puzzle:'.length) } : [];
  });
}

/** The puzzle last opened, kept under `last-puzzle`. */
export const lastPuzzleFormat: Format<{ code: string }> = new Format({
  what: 'The note of your last puzzle',
  decode: (stored) => v.parse(v.object({ code: v.string() }), stored),
});
