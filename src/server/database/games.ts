import { randomBytes } from 'node:crypto';
import { CompiledQuery } from 'kysely';
import type { LiveGame } from '../referee/liveGame.js';
import { DAY_MS } from '../time.js';
import type { Database, Tables } from './schema.js';
import { formatGame, parseGame } from './storedGame.js';

const INVITATION_MS = 7 * DAY_MS;
const IDLE_GAME_MS = 30 * DAY_MS;
/** Longer than its tournament is kept, with which it is deleted. */
const TOURNAMENT_GAME_MS = 100 * DAY_MS;

type Row = Tables['games'];

/** Expired games are deleted this many at a time, or the first sweep after a long stop would hold up every game. */
const DELETED_AT_ONCE = 500;

const keptMs = ({ tournament, sides }: LiveGame): number =>
  tournament ? TOURNAMENT_GAME_MS : sides[1] ? IDLE_GAME_MS : INVITATION_MS;

const playersIn = ({ sides, calledOffBy, invited }: LiveGame): Pick<Row, 'player_0' | 'player_1'> => ({
  player_0: sides[0].player,
  player_1: sides[1]?.player ?? (calledOffBy === null ? invited : null),
});

function rowOf(game: LiveGame, now: number): Omit<Row, 'code' | 'watch_code'> {
  return {
    number: game.number,
    game: formatGame(game),
    expires_at: now + keptMs(game),
    ...playersIn(game),
    deadline: game.deadline,
    tournament: game.tournament ?? null,
  };
}

/** 80 random bits, for a link. */
export const newCode = (): string => randomBytes(10).toString('hex');

/** Whether some text has the form of a code. Other text is not looked up, since PostgreSQL fails on some characters. */
export const mayBeCode = (text: string): boolean => /^[\da-f]+$/.test(text);

/** Stores a new game, and gives its code. */
export async function insertGame(
  database: Database,
  game: LiveGame,
  now: number,
  code: string = newCode(),
): Promise<string> {
  await database
    .insertInto('games')
    .values({ code, ...rowOf({ ...game, movedAt: now }, now) })
    .execute();
  return code;
}

/** The game with this code, unless there is none or it has expired. If it is still as `known` has it, that is given. */
export async function findGame(
  database: Database,
  code: string,
  now: number,
  known?: LiveGame,
): Promise<LiveGame | undefined> {
  if (!mayBeCode(code)) return undefined;
  const row = await database
    .selectFrom('games')
    .select(['number', 'game', 'expires_at'])
    .where('code', '=', code)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  if (row && row.number === known?.number) return known;
  return row && { ...parseGame(row.game, (game) => row.expires_at - keptMs(game)), number: row.number };
}

/** The games in which any of these ids has a seat or is invited: first those that have a clock, and then the latest. */
export function listGames(
  database: Database,
  ids: readonly string[],
  now: number,
): Promise<Pick<Row, 'code' | 'number' | 'deadline' | 'player_0' | 'player_1'>[]> {
  return database
    .selectFrom('games')
    .select(['code', 'number', 'deadline', 'player_0', 'player_1'])
    .where((row) => row.or([row('player_0', 'in', ids), row('player_1', 'in', ids)]))
    .where('expires_at', '>', now)
    .orderBy((row) => row('deadline', 'is', null))
    .orderBy('expires_at', 'desc')
    .execute();
}

/** The games in which one of these players has a seat, and the other has a seat or is invited. */
export async function gamesBetween(
  database: Database,
  ids: readonly string[],
  otherIds: readonly string[],
  now: number,
): ReturnType<typeof listGames> {
  const areThey = (a: string | null, b: string | null): boolean =>
    ids.includes(a ?? '') && otherIds.includes(b ?? '');
  return (await listGames(database, ids, now)).filter(
    ({ player_0, player_1 }) => areThey(player_0, player_1) || areThey(player_1, player_0),
  );
}

/** The games of a tournament that are under way. */
export function deadlinesIn(
  database: Database,
  tournament: string,
): Promise<Pick<Row, 'code' | 'deadline'>[]> {
  return database
    .selectFrom('games')
    .select(['code', 'deadline'])
    .where('tournament', '=', tournament)
    .where('deadline', 'is not', null)
    .execute();
}

/** The code by which a game can be watched. It is not the invitation's, which must show a third person nothing. */
export async function watchCodeOf(database: Database, code: string): Promise<string> {
  const { watch_code } = await database
    .updateTable('games')
    .set((row) => ({ watch_code: row.fn.coalesce('watch_code', row.val(newCode())) }))
    .where('code', '=', code)
    .returning('watch_code')
    .executeTakeFirstOrThrow();
  return watch_code!;
}

/** The game that a code lets anyone watch. A tournament's games are watched by their own codes. */
export async function codeWatchedBy(database: Database, code: string): Promise<string | undefined> {
  if (!mayBeCode(code)) return undefined;
  const found = await database
    .selectFrom('games')
    .select('code')
    .where((row) => row('watch_code', '=', code).or(row('code', '=', code).and('tournament', 'is not', null)))
    .executeTakeFirst();
  return found?.code;
}

// Every shot runs this, and building it with Kysely took a tenth of a shot's time. The players are left out unless
// they change, since a column that is set has its index rewritten.
const SET = 'update games set number = $1, game = $2, expires_at = $3, deadline = $4';
const SWAP = `${SET} where code = $5 and number = $6 and expires_at > $7`;
const SWAP_WITH_PLAYERS = `${SET}, player_0 = $5, player_1 = $6 where code = $7 and number = $8 and expires_at > $9`;

/** Stores the next state of a game. Says false, and does nothing, if another change came first. */
export async function swapGame(
  database: Database,
  code: string,
  old: LiveGame,
  next: LiveGame,
  now: number,
): Promise<boolean> {
  const { number, game, expires_at, deadline, player_0, player_1 } = rowOf(next, now);
  const before = playersIn(old);
  const values = [number, game, expires_at, deadline];
  const guards = [code, old.number, now];
  const { numAffectedRows } = await database.executeQuery(
    player_0 === before.player_0 && player_1 === before.player_1
      ? CompiledQuery.raw(SWAP, [...values, ...guards])
      : CompiledQuery.raw(SWAP_WITH_PLAYERS, [...values, player_0, player_1, ...guards]),
  );
  return numAffectedRows! > 0;
}

/** Deletes the games that have been idle too long. */
export async function deleteExpiredGames(database: Database, now: number): Promise<void> {
  const expired = database
    .selectFrom('games')
    .select('code')
    .where('expires_at', '<=', now)
    .limit(DELETED_AT_ONCE);
  await database.deleteFrom('games').where('code', 'in', expired).execute();
  await database
    .deleteFrom('phrases')
    .where('said_at', '<=', now - IDLE_GAME_MS)
    .execute();
}
