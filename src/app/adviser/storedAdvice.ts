import * as v from 'valibot';
import { AdvisedGame, type AdvisedRecord } from '../../ai/adviser/AdvisedGame.js';
import { phrase } from '../../domain/support/phrase.js';
import { rulesField, wholeNumber } from '../storage/fields.js';
import { PerDevice } from '../storage/PerDevice.js';

/** The adviser's game, and which way round its board is drawn. */
export type StoredAdvice = AdvisedRecord & { readonly lettersDown: boolean };

const square = v.object({ row: wholeNumber, col: wholeNumber });
const size = v.pipe(wholeNumber, v.minValue(1));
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
});

/**
 * Versions 1 and 2 stored only the volley that was being entered. Earlier volleys are assumed to have had the same
 * size.
 */
function fromOpenVolley(
  { rules, answers }: v.InferOutput<typeof schema>,
  stored: unknown,
): Pick<AdvisedRecord, 'volleys' | 'shipsAfloat'> {
  const { volley } = v.parse(v.object({ volley: v.object({ from: wholeNumber, size }) }), stored);
  const [from, each] = rules.volleys
    ? [Math.min(volley.from, answers.length), volley.size]
    : [answers.length, 1];
  const sizes = [
    from % each,
    ...Array<number>(Math.floor(from / each)).fill(each),
    answers.length > from ? each : 0,
  ];
  return {
    volleys: sizes.filter(Boolean),
    shipsAfloat: rules.shotsPerTurn === 'afloat' ? volley.size : rules.fleet.length,
  };
}

/** The collection that stores the adviser's game. */
export const storedAdvice: PerDevice<StoredAdvice> = new PerDevice<StoredAdvice>({
  key: 'adviser',
  what: phrase('The adviser’s game could not be read.'),
  decode(stored, version) {
    const told = v.parse(schema, stored);
    const volleys =
      version < 3
        ? fromOpenVolley(told, stored)
        : v.parse(v.object({ volleys: v.array(size), shipsAfloat: size }), stored);
    new AdvisedGame(told.rules).load({ ...told, ...volleys });
    return { ...told, ...volleys };
  },
});
