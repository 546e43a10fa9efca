import type { BattleRecord } from 'battleships';
import * as v from 'valibot';
import { OPPONENT_IDS } from '../../model/cast.js';
import {
  battleRecord,
  HUNT_MODES,
  isDuel,
  namesIn,
  replay,
  resultOf,
  sideOf,
  SIDES,
  summaryOf,
  targetFleetOf,
  type GameSummary,
  type Names,
  type SavedGame,
} from '../../model/game.js';
import {
  formatFleet,
  formatRules,
  formatSquares,
  namesField,
  parseFleet,
  parseSquares,
  rulesField,
  versionOfRules,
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
    v.pipe(
      v.object({
        at: time,
        won: v.boolean(),
        shots: wholeNumber,
        resigned: v.optional(side),
        onTime: v.optional(v.literal(true)),
        accuracy: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
        mistakes: v.optional(v.record(v.string(), wholeNumber)),
      }),
      // A game with no shots was once stored with an accuracy of 100%.
      v.transform(({ accuracy, ...result }) =>
        result.shots > 0 && accuracy !== undefined ? { ...result, accuracy } : result,
      ),
    ),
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
  v.object({
    mode: v.picklist(['pass', 'live']),
    ...shared,
    names: namesField,
    ownFleet: v.string(),
    first: side,
  }),
  v.object({
    mode: v.picklist(HUNT_MODES),
    ...shared,
    sender: v.optional(v.object({ name: v.string(), shots: v.optional(wholeNumber) })),
  }),
]);

function parseGame(stored: v.InferOutput<typeof schema>): SavedGame {
  const { id, startedAt, hints, result, rules } = stored;
  const particulars = { id, startedAt, hints, result };
  const [enemyFleet, shots] = [parseFleet(stored.enemyFleet, rules), parseSquares(stored.shots)];
  const resigned = result?.resigned ? sideOf(result.resigned) : null;
  const twoSided = ({
    ownFleet,
    first,
    ...more
  }: {
    ownFleet: string;
    first: 'me' | 'enemy';
    seed?: number;
    names?: Names;
  }): BattleRecord =>
    battleRecord({
      ...more,
      rules,
      ownFleet: parseFleet(ownFleet, rules),
      enemyFleet,
      first: sideOf(first),
      shots,
      resigned,
    });
  switch (stored.mode) {
    case 'battle':
      return { ...particulars, mode: stored.mode, opponent: stored.opponent, record: twoSided(stored) };
    case 'pass':
    case 'live':
      return { ...particulars, mode: stored.mode, record: twoSided(stored) };
    case 'daily':
    case 'challenge':
    case 'practice':
      return {
        ...particulars,
        mode: stored.mode,
        ...(stored.sender && { sender: stored.sender }),
        record: { version: 1, rules, ships: enemyFleet, shots },
      };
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
  const twoSided = ({ players, first }: BattleRecord): object => ({
    ...shared,
    ownFleet: formatFleet(players[0].ships),
    first: SIDES[first],
  });
  switch (game.mode) {
    case 'battle':
      return { ...twoSided(game.record), seed: game.record.players[1].seed };
    case 'pass':
    case 'live':
      return { ...twoSided(game.record), names: namesIn(game.record) };
    case 'daily':
    case 'challenge':
    case 'practice':
      return shared;
  }
}

/** The oldest format version that can say all of a game. */
export function versionOfGame(game: GameSummary): 1 | 2 {
  const isNew = isDuel(game) || (game.mode === 'battle' ? game.opponent === 'ensign' : !!game.sender);
  return isNew || game.result?.resigned ? 2 : versionOfRules(game.rules);
}

const what = 'A saved game';

/** A whole game. Reading one replays it, and the replay has the last word on how it ended. */
export const gameFormat: Format<SavedGame> = new Format<SavedGame>({
  what,
  versionOf: (game) => versionOfGame(summaryOf(game)),
  encode: formatGame,
  decode(stored) {
    const game = parseGame(v.parse(schema, stored));
    const result = resultOf(replay(game), game.result?.at ?? game.startedAt);
    return { ...game, result: result && { ...game.result, ...result } };
  },
});

/** The same stored value, read only as far as a list needs. */
export const summaryFormat: Format<GameSummary> = new Format<GameSummary>({
  what,
  versionOf: versionOfGame,
  cached: Infinity,
  decode(stored) {
    const game = v.parse(schema, stored);
    return { ...game, hasShots: game.shots !== '' };
  },
});
