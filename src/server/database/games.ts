import { randomBytes } from 'node:crypto';
import { hasWinner, withClockStarted, type LiveGame } from '../referee/liveGame.js';
import { tryAgain } from '../referee/Refused.js';
import type { Database, Tables } from './schema.js';

const INVITATION_MS = 7 * 86_400_000;
const IDLE_GAME_MS = 30 * 86_400_000;

type Row = Tables['games'];

function rowOf(game: LiveGame, now: number): Omit<Row, 'code'> {
  return {
    number: game.number,
    game: JSON.stringify(game),
    expires_at: now + (game.sides[1] ? IDLE_GAME_MS : INVITATION_MS),
  };
}

function gameIn(row: Row): LiveGame {
  const stored = JSON.parse(row.game);
  if (stored.version > 2) throw tryAgain('This game needs a newer server. Try again in a moment.');
  if (stored.version === 2) return stored;
  // Version 1 had a clock only for the turns of a timed battle. The others run from the last move.
  const game: LiveGame = { ...stored, version: 2, withAnyone: false, calledOffBy: null };
  const lacksClock = game.deadline === null && game.sides[1] && !hasWinner(game);
  return lacksClock ? withClockStarted(game, row.expires_at - IDLE_GAME_MS) : game;
}

/** Stores a new game, and gives its code. */
export async function insertGame(database: Database, game: LiveGame, now: number): Promise<string> {
  const code = randomBytes(10).toString('hex');
  await database
    .insertInto('games')
    .values({ code, ...rowOf(game, now) })
    .execute();
  return code;
}

/** The game of each of these codes, unless there is none or it has expired. */
export async function findGames(
  database: Database,
  codes: readonly string[],
  now: number,
): Promise<(LiveGame | undefined)[]> {
  // PostgreSQL fails on some characters, and on an empty list.
  const wellFormed = codes.filter((code) => /^[\da-f]+$/.test(code));
  const rows =
    wellFormed.length === 0
      ? []
      : await database
          .selectFrom('games')
          .selectAll()
          .where('code', 'in', wellFormed)
          .where('expires_at', '>', now)
          .execute();
  const games = new Map(rows.map((row) => [row.code, gameIn(row)]));
  return codes.map((code) => games.get(code));
}

/** Stores the next state of a game. Says false, and does nothing, if another change came first. */
export async function swapGame(
  database: Database,
  code: string,
  old: LiveGame,
  next: LiveGame,
  now: number,
): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable('games')
    .set(rowOf(next, now))
    .where('code', '=', code)
    .where('number', '=', old.number)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Deletes the games that have been idle too long. */
export async function deleteExpiredGames(database: Database, now: number): Promise<void> {
  await database.deleteFrom('games').where('expires_at', '<=', now).execute();
}
