import type { Grade } from 'battleships/puzzle';
import * as v from 'valibot';
import { GRADES } from '../../../puzzle/internal.js';
import { wholeNumber } from './fields.js';
import { Format } from './Format.js';

/** What makes a booklet. The same order gives the same puzzles, so its answers can be printed again. */
export type BookletOrder = {
  readonly rows: number;
  readonly cols: number;
  readonly grade: Grade;
  readonly count: number;
  readonly seed: number;
};

const upTo = (most: number): v.GenericSchema<number> => v.pipe(wholeNumber, v.maxValue(most));

/** The booklet last made, kept under `booklet`. */
export const bookletFormat: Format<BookletOrder> = new Format<BookletOrder>({
  what: 'The note of your last booklet',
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
