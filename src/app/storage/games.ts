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

/** A battle against the computer, as it is kept. */
export type SavedBattle = BattleRecord & {
  readonly id: string;
  readonly mode: 'battle';
  readonly opponent: OpponentId;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** Null until the last shot. */
  readonly endedAt: number | null;
};

const schema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  mode: v.literal('battle'),
  opponent: v.picklist(OPPONENT_IDS),
  startedAt: wholeNumber,
  endedAt: v.nullable(wholeNumber),
  rules: rulesField,
  ownFleet: v.string(),
  enemyFleet: v.string(),
  first: v.picklist(['me', 'enemy']),
  seed: wholeNumber,
  shots: v.string(),
});

const format = new Format<SavedBattle>({
  what: 'A saved game',
  version: 1,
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

const keyOf = (id: string): string => `game:${id}`;

/** An id that no other game has. */
export function newGameId(): string {
  return Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}

/** The saved game with this id. */
export function readGame(id: string): SavedBattle | undefined {
  return format.read(keyOf(id));
}

/** Saves a game under a key of its own, so that tabs with different games never meet. */
export function writeGame(game: SavedBattle): boolean {
  return format.write(keyOf(game.id), game);
}

/** Deletes a saved game. */
export function removeGame(id: string): void {
  format.remove(keyOf(id));
}
