import type { Rules } from 'battleships';
import * as v from 'valibot';
import { readAnswers, type SpokenAnswer } from '../../../domain/internal.js';
import { formatRules, rulesField, versionOfRules, wholeNumber } from './fields.js';
import { Format } from './Format.js';

/** A game on a real board, as far as the adviser has been told of it. */
export type AdvisedGame = {
  readonly rules: Rules;
  readonly answers: readonly SpokenAnswer[];
  readonly lettersDown: boolean;
  /** Under rules with volleys: the answers that came before this one, and its size. */
  readonly volley: { readonly from: number; readonly size: number };
};

const square = v.object({ row: wholeNumber, col: wholeNumber });
const schema = v.object({
  rules: rulesField,
  answers: v.array(
    v.object({
      at: square,
      result: v.picklist(['miss', 'hit', 'sunk']),
      ship: v.optional(v.object({ length: v.number(), name: v.string() })),
      place: v.optional(v.object({ at: square, direction: v.picklist(['horizontal', 'vertical']) })),
    }),
  ),
  lettersDown: v.boolean(),
  volley: v.object({ from: wholeNumber, size: v.pipe(wholeNumber, v.minValue(1)) }),
});

/** The adviser's game, kept under `adviser`. */
export const advisedFormat: Format<AdvisedGame> = new Format<AdvisedGame>({
  what: 'The adviser’s game',
  versionOf: ({ rules }) => versionOfRules(rules),
  encode: (game) => ({ ...game, rules: formatRules(game.rules) }),
  decode(stored) {
    const game = v.parse(schema, stored);
    readAnswers(game.rules, game.answers);
    return game;
  },
});
