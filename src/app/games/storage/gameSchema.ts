import * as v from 'valibot';
import { rulesField, wholeNumber } from '../../storage/fields.js';
import { OPPONENT_IDS } from '../../../ai/roster.js';
import { replay, resultOf, seeksSpreadFleet, SIDES } from '../game.js';
import { MODES, type ModeName } from '../modes.js';
import { wasInTime } from '../streak.js';
import { dateOfDaily, gameOf, type GameSummary } from '../summary.js';
import { isRemoval, type Removal, type StoredGame } from './mergeGames.js';

const time = v.pipe(wholeNumber, v.maxValue(8.64e15));
const side = v.picklist(SIDES);
const yes = v.optional(v.literal(true));
const sides = {
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/)),
  mode: v.picklist(Object.keys(MODES) as ModeName[]),
  opponent: v.optional(v.picklist(OPPONENT_IDS)),
  names: v.optional(v.tuple([v.string(), v.string()])),
  namedIn: v.optional(wholeNumber),
  enemyId: v.optional(v.string()),
  revivals: v.optional(wholeNumber),
};

const removal = v.object({
  ...sides,
  result: v.nullable(v.object({ won: v.boolean(), at: v.optional(time) })),
  removedUpTo: v.tuple([time, wholeNumber, wholeNumber]),
} satisfies Record<keyof Removal, unknown>);

const summary = v.object({
  ...sides,
  startedAt: time,
  hints: wholeNumber,
  result: v.nullable(
    v.object({
      at: time,
      won: v.boolean(),
      drawn: yes,
      shots: wholeNumber,
      resigned: v.optional(side),
      onTime: yes,
      onRemoval: yes,
      accuracy: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
      mistakes: v.optional(v.record(v.string(), wholeNumber)),
    }),
  ),
  sender: v.optional(v.object({ name: v.string(), shots: v.optional(wholeNumber), hadHints: yes })),
  autoShots: v.optional(v.array(wholeNumber)),
  mission: v.optional(v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/))),
  mostTurns: v.optional(wholeNumber),
  givenShots: v.optional(wholeNumber),
  scored: v.optional(v.boolean()),
  isSpread: yes,
  rules: rulesField,
  shots: v.string(),
  enemyFleet: v.string(),
  ownFleet: v.optional(v.string()),
  first: v.optional(side),
  seed: v.optional(wholeNumber),
} satisfies Record<keyof GameSummary, unknown>);

/** The same game with the result that its replay gives. Throws if it is illegal. */
export function replayed(game: GameSummary): GameSummary {
  const result = resultOf(replay(gameOf(game)), game.result?.at ?? game.startedAt);
  return { ...game, result: result && { ...game.result, ...result } };
}

/**
 * Migrates a game of version 1 or 2. Those stored every challenge as won, gave an accuracy to a game with no
 * shots, and had no `scored` for a daily.
 */
function upgraded(game: GameSummary): GameSummary {
  const { id, mode, result, sender } = game;
  if (result?.shots === 0) return { ...game, result: { ...result, accuracy: undefined } };
  if (mode === 'daily')
    return { ...game, scored: !id.includes('_') && wasInTime(dateOfDaily(game), result?.at ?? 0) };
  return result && sender?.shots ? replayed(game) : game;
}

/**
 * Whether a game's review needs special handling: a spread fleet, shots fired by the server, or a one-sided salvo.
 * A grade stored for such a game before version 4 may be wrong, so it is worked out again.
 */
export function hasSpecialGrade(game: GameSummary): boolean {
  const isOneSidedSalvo = MODES[game.mode].isOneSided && game.rules.shotsPerTurn;
  return !!(seeksSpreadFleet(game) || game.autoShots?.length || isOneSidedSalvo);
}

function withoutGrade(game: GameSummary): GameSummary {
  return { ...game, result: game.result && { ...game.result, accuracy: undefined, mistakes: undefined } };
}

/** Reads a stored game, or what is left of one, without replaying it. */
export function decodeStoredGame(stored: unknown, version: number): StoredGame {
  const game = v.parse(v.union([removal, summary]), stored);
  const { isOneSided } = MODES[game.mode];
  if (!isOneSided && !(game.mode === 'battle' ? game.opponent : game.names))
    throw new Error('It has no enemy.');
  if (isRemoval(game) || version >= 4) return game;
  const current = version < 3 ? upgraded(game) : game;
  return hasSpecialGrade(current) ? withoutGrade(current) : current;
}
