import type { Rules } from 'battleships';
import * as v from 'valibot';
import { replayBattle, type BattleRecord } from '../../domain/records.js';
import { OPPONENT_IDS, type OpponentId } from '../characters/cast.js';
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
import { browserShelf } from './Shelf.js';

/** How a game ended. It is stored so that games can be listed without replaying each. */
export type Result = { readonly at: number; readonly won: boolean; readonly shots: number };

type Particulars = {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly hints: number;
  /** Null until the last shot. */
  readonly result: Result | null;
};

/** A battle against the computer, as it is kept. */
export type SavedBattle = Particulars &
  BattleRecord & { readonly mode: 'battle'; readonly opponent: OpponentId };

/** A game as far as a list needs it: its fleets and shots are still text, and have not been replayed. */
export type Entry = Omit<SavedBattle, 'ownFleet' | 'enemyFleet' | 'shots'> &
  Record<'ownFleet' | 'enemyFleet' | 'shots', string> & { rules: Rules };

const schema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  mode: v.literal('battle'),
  opponent: v.picklist(OPPONENT_IDS),
  startedAt: wholeNumber,
  hints: wholeNumber,
  result: v.nullable(v.object({ at: wholeNumber, won: v.boolean(), shots: wholeNumber })),
  rules: rulesField,
  ownFleet: v.string(),
  enemyFleet: v.string(),
  first: v.picklist(['me', 'enemy']),
  seed: wholeNumber,
  shots: v.string(),
});

const ABOUT = { what: 'A saved game', version: 1 };
const entries = new Format<Entry>({ ...ABOUT, decode: (stored) => v.parse(schema, stored) });

const format = new Format<SavedBattle>({
  ...ABOUT,
  encode: (game) => ({
    ...game,
    rules: formatRules(game.rules),
    ownFleet: formatFleet(game.ownFleet),
    enemyFleet: formatFleet(game.enemyFleet),
    shots: formatSquares(game.shots),
  }),
  decode(stored) {
    const fields = v.parse(schema, stored);
    const game = {
      ...fields,
      ownFleet: parseFleet(fields.ownFleet, fields.rules),
      enemyFleet: parseFleet(fields.enemyFleet, fields.rules),
      shots: parseSquares(fields.shots),
    };
    replayBattle(game);
    return game;
  },
});

const PREFIX = 'game:';

/** An id that no other game has. Ids sort in the order that their games began. */
export function newGameId(): string {
  return (
    Date.now().toString(36).padStart(9, '0') + crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)
  );
}

/** The ids of the saved games, newest first. */
export function gameIds(): string[] {
  return browserShelf
    .keys(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .sort()
    .reverse();
}

/** The list entry of the saved game with this id. */
export function readEntry(id: string): Entry | undefined {
  return entries.read(PREFIX + id);
}

/** The saved game with this id. */
export function readGame(id: string): SavedBattle | undefined {
  return format.read(PREFIX + id);
}

/** Saves a game under a key of its own, so that tabs with different games never meet. */
export function writeGame(game: SavedBattle): boolean {
  return format.write(PREFIX + game.id, game);
}

/** Deletes a saved game. */
export function removeGame(id: string): void {
  format.remove(PREFIX + id);
}
