import * as v from 'valibot';
import { OPPONENT_IDS } from '../../model/cast.js';
import {
  battleRecord,
  HUNT_MODES,
  replay,
  resultOf,
  sideOf,
  SIDES,
  targetFleetOf,
  type GameSummary,
  type SavedGame,
} from '../../model/game.js';
import {
  formatFleet,
  formatRules,
  formatSquares,
  parseFleet,
  parseSquares,
  rulesField,
  wholeNumber,
} from './fields.js';
import { Format } from './Format.js';

const time = v.pipe(wholeNumber, v.maxValue(8.64e15));
const side = v.picklist(SIDES);
const shared = {
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/)),
  startedAt: time,
  hints: wholeNumber,
  result: v.nullable(
    v.object({
      at: time,
      won: v.boolean(),
      shots: wholeNumber,
      resigned: v.optional(side),
      accuracy: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    }),
  ),
  rules: rulesField,
  enemyFleet: v.string(),
  shots: v.string(),
};
const schema = v.union([
  v.object({
    mode: v.literal('battle'),
    ...shared,
    opponent: v.picklist(OPPONENT_IDS),
    ownFleet: v.string(),
    first: side,
    seed: wholeNumber,
  }),
  v.object({ mode: v.picklist(HUNT_MODES), ...shared }),
]);

function parseGame(stored: v.InferOutput<typeof schema>): SavedGame {
  const { id, startedAt, hints, result, rules } = stored;
  const particulars = { id, startedAt, hints, result };
  const [enemyFleet, shots] = [parseFleet(stored.enemyFleet, rules), parseSquares(stored.shots)];
  switch (stored.mode) {
    case 'battle': {
      const { mode, opponent, seed } = stored;
      const [ownFleet, first] = [parseFleet(stored.ownFleet, rules), sideOf(stored.first)];
      const resigned = result?.resigned ? sideOf(result.resigned) : null;
      const record = battleRecord({ rules, ownFleet, enemyFleet, seed, first, shots, resigned });
      return { ...particulars, mode, opponent, record };
    }
    case 'daily':
    case 'challenge':
    case 'practice':
      return { ...particulars, mode: stored.mode, record: { version: 1, rules, ships: enemyFleet, shots } };
  }
}

function formatGame(game: SavedGame): object {
  const { record, ...rest } = game;
  const shared = {
    ...rest,
    rules: formatRules(record.rules),
    enemyFleet: formatFleet(targetFleetOf(game)),
    shots: formatSquares(record.shots),
  };
  switch (game.mode) {
    case 'battle': {
      const [player, computer] = game.record.players;
      return {
        ...shared,
        ownFleet: formatFleet(player.ships),
        first: SIDES[game.record.first],
        seed: computer.seed,
      };
    }
    case 'daily':
    case 'challenge':
    case 'practice':
      return shared;
  }
}

const ABOUT = {
  what: 'A saved game',
  versionOf: ({ result }: SavedGame | GameSummary) => (result?.resigned ? 2 : 1),
};

/** A whole game. Reading one replays it, and the replay has the last word on how it ended. */
export const gameFormat: Format<SavedGame> = new Format<SavedGame>({
  ...ABOUT,
  encode: formatGame,
  decode(stored) {
    const game = parseGame(v.parse(schema, stored));
    const result = resultOf(replay(game), game.result?.at ?? game.startedAt);
    return { ...game, result: result && { ...game.result, ...result } };
  },
});

/** The same stored value, read only as far as a list needs. */
export const summaryFormat: Format<GameSummary> = new Format<GameSummary>({
  ...ABOUT,
  cached: Infinity,
  decode(stored) {
    const game = v.parse(schema, stored);
    return { ...game, hasShots: game.shots !== '' };
  },
});
