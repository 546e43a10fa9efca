import type { OpponentView, OwnerView, Rules } from 'battleships';
import * as v from 'valibot';
import {
  hashText,
  replayBattle,
  replayHunt,
  sameCoord,
  type HuntRecord,
  type PlayedRecord,
} from '../../../domain/internal.js';
import { OPPONENT_IDS, type OpponentId } from '../../model/cast.js';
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
import { browserStorage } from './SafeStorage.js';

/** How a game ended. It is stored so that games can be listed without replaying each. */
export type Result = {
  readonly at: number;
  readonly won: boolean;
  readonly shots: number;
  /** Filled in once the game has been reviewed. */
  readonly accuracy?: number;
};

/** A battle against the computer: all that a replay needs. */
export type PlayedBattle = PlayedRecord & {
  readonly mode: 'battle';
  readonly opponent: OpponentId;
  readonly hints: number;
};
/** A one-sided game: a day's fleet, a friend's, or a second try from a review. */
export type PlayedHunt = HuntRecord & {
  readonly mode: 'daily' | 'challenge' | 'practice';
  readonly hints: number;
};
/** A game of either kind. */
export type PlayedGame = PlayedBattle | PlayedHunt;

type Particulars = {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** Null until the last shot. */
  readonly result: Result | null;
};

/** A battle as it is kept. */
export type SavedBattle = PlayedBattle & Particulars;
/** A one-sided game as it is kept. */
export type SavedHunt = PlayedHunt & Particulars;
/** Any game as it is kept. */
export type SavedGame = SavedBattle | SavedHunt;

/** A game as far as a list needs it: its fleets and shots are still text, and have not been replayed. */
export type Entry = Particulars & { rules: Rules; hints: number; enemyFleet: string; shots: string } & (
    | Pick<SavedHunt, 'mode'>
    | (Pick<SavedBattle, 'mode' | 'opponent' | 'first' | 'seed'> & { ownFleet: string })
  );

const time = v.pipe(wholeNumber, v.maxValue(8.64e15));
const shared = {
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/)),
  startedAt: time,
  hints: wholeNumber,
  result: v.nullable(
    v.object({
      at: time,
      won: v.boolean(),
      shots: wholeNumber,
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
    first: v.picklist(['me', 'enemy']),
    seed: wholeNumber,
  }),
  v.object({ mode: v.picklist(['daily', 'challenge', 'practice']), ...shared }),
]);

/** The end of a game's record: the boards fired at by each side, and who won. Throws if the record is illegal. */
export function replay(game: PlayedGame): {
  won: boolean | null;
  enemy: OpponentView | OwnerView;
  own?: OwnerView;
} {
  if (game.mode !== 'battle') {
    const board = replayHunt(game);
    return board.isGameOver()
      ? { won: true, enemy: board.ownerView() }
      : { won: null, enemy: board.opponentView() };
  }
  const { winner, own, enemy, revealed } = replayBattle(game).me.getSnapshot();
  return { won: winner && winner === 'me', enemy: revealed ?? enemy, own };
}

function decodeGame(stored: unknown): SavedGame {
  const entry = v.parse(schema, stored);
  const parsed = { enemyFleet: parseFleet(entry.enemyFleet, entry.rules), shots: parseSquares(entry.shots) };
  const game =
    entry.mode === 'battle'
      ? { ...entry, ...parsed, ownFleet: parseFleet(entry.ownFleet, entry.rules) }
      : { ...entry, ...parsed };
  // The replay has the last word on how it ended.
  const { won, enemy } = replay(game);
  return {
    ...game,
    result: won === null ? null : { at: game.startedAt, ...game.result, won, shots: enemy.shots.length },
  };
}

const ABOUT = { what: 'A saved game', version: 1 };
const entries = new Format<Entry>({
  ...ABOUT,
  cached: Infinity,
  decode: (stored) => v.parse(schema, stored),
});

/** A whole game, kept under `game:` and its id. */
export const gameFormat: Format<SavedGame> = new Format({
  ...ABOUT,
  decode: decodeGame,
  encode: (game) => ({
    ...game,
    rules: formatRules(game.rules),
    ownFleet: game.mode === 'battle' ? formatFleet(game.ownFleet) : undefined,
    enemyFleet: formatFleet(game.enemyFleet),
    shots: formatSquares(game.shots),
  }),
});

const PREFIX = 'game:';

/** An id that no other game has. Such ids sort in the order that their games began. */
export function newGameId(): string {
  return (
    Date.now().toString(36).padStart(9, '0') + crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)
  );
}

/** Parts an id from the suffix of another game that began as the same one. */
export const FORK = '_';

/** The id of the game that this one branched from, or its own. */
export function baseId(id: string): string {
  return id.split(FORK)[0]!;
}

/** The game under an id of its own, for when another has gone a different way under the same one. */
export function forked<Game extends SavedGame>(game: Game): Game {
  const suffix = hashText(`${formatFleet(game.enemyFleet)} ${formatSquares(game.shots)}`) >>> 0;
  return { ...game, id: `${baseId(game.id).slice(0, 50)}${FORK}${suffix.toString(36)}` };
}

/** The ids of the saved games that begin with this, from last to first. */
export function gameIds(start = ''): string[] {
  return browserStorage
    .keys(PREFIX + start)
    .map((key) => key.slice(PREFIX.length))
    .sort()
    .reverse();
}

/** The list entry of the saved game with this id. */
export function readEntry(id: string): Entry | undefined {
  return entries.read(PREFIX + id);
}

/** The list entries of all saved games. */
export function allEntries(): Entry[] {
  return gameIds().flatMap((id) => readEntry(id) ?? []);
}

/** The saved game with this id. */
export function readGame(id: string): SavedGame | undefined {
  return gameFormat.read(PREFIX + id);
}

/** Saves a game under a key of its own, so that tabs with different games never meet. */
export function writeGame(game: SavedGame): boolean {
  return gameFormat.write(PREFIX + game.id, game);
}

/** Deletes a saved game. */
export function removeGame(id: string): void {
  gameFormat.remove(PREFIX + id);
}

/** Whether a game with these shots has gone through all of those. */
export function beginsWith(shots: SavedGame['shots'], start: SavedGame['shots']): boolean {
  return start.every((at, i) => sameCoord(at, shots[i]));
}

/** Whether the logbook lists a game: it must have begun, and not be practice. */
export function isInLogbook({ mode, shots }: SavedGame | Entry): boolean {
  return mode !== 'practice' && shots.length > 0;
}
