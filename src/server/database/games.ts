import { randomBytes } from 'node:crypto';
import type { LiveGame } from '../liveGame.js';
import { Refused } from '../Refused.js';
import type { Database, Tables } from './schema.js';

const DAY_MS = 86_400_000;

function rowOf(game: LiveGame, now: number): Omit<Tables['games'], 'code'> {
  return {
    number: game.number,
    game: JSON.stringify(game),
    expires_at: now + (game.sides[1] ? 30 : 7) * DAY_MS,
  };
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

/** The game with this code, unless it has expired. */
export async function findGame(database: Database, code: string, now: number): Promise<LiveGame | undefined> {
  if (!/^[\da-f]+$/.test(code)) return undefined;
  const row = await database
    .selectFrom('games')
    .select('game')
    .where('code', '=', code)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  const game: LiveGame | undefined = row && JSON.parse(row.game);
  if (game && game.version > 1)
    throw new Refused('fault', 'This game needs a newer server. Try again in a moment.');
  return game;
}

/** Stores the next state of a game, or with null deletes it. Says false, and does nothing, if another change came first. */
export async function swapGame(
  database: Database,
  code: string,
  old: LiveGame,
  next: LiveGame | null,
  now: number,
): Promise<boolean> {
  const rows = next
    ? (
        await database
          .updateTable('games')
          .set(rowOf(next, now))
          .where('code', '=', code)
          .where('number', '=', old.number)
          .executeTakeFirstOrThrow()
      ).numUpdatedRows
    : (
        await database
          .deleteFrom('games')
          .where('code', '=', code)
          .where('number', '=', old.number)
          .executeTakeFirstOrThrow()
      ).numDeletedRows;
  return rows > 0;
}

/** Deletes the games that have been idle too long. */
export async function deleteExpiredGames(database: Database, now: number): Promise<void> {
  await database.deleteFrom('games').where('expires_at', '<=', now).execute();
}
