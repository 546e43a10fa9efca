import * as v from 'valibot';
import type { Mark } from '../../../puzzle/internal.js';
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

/** Progress on a puzzle, kept under `puzzle:` and the code of its link. */
export const progressFormat: Format<PuzzleProgress> = new Format({
  what: 'Your progress on a puzzle',
  encode: (progress) => ({ ...progress, marks: progress.marks.map((mark) => mark[0]).join('') }),
  decode(stored) {
    const { marks, ...rest } = v.parse(
      v.object({
        marks: v.pipe(v.string(), v.regex(/^[uws]{1,400}$/)),
        seconds: wholeNumber,
        solved: v.optional(v.boolean()),
      }),
      stored,
    );
    return { marks: [...marks].map((letter) => LETTERS[letter]!), ...rest };
  },
});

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
