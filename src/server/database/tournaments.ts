import { phrase } from '../../domain/support/phrase.js';
import type { ListedTournament } from '../../live/tournaments/view.js';
import { tryAgain } from '../referee/Refused.js';
import { DAY_MS } from '../time.js';
import type { Tournament } from '../tournaments/tournament.js';
import { mayBeCode } from './games.js';
import type { Database } from './schema.js';

const UNBEGUN_MS = 7 * DAY_MS;
const KEPT_MS = 90 * DAY_MS;
const MOST_LISTED = 20;

/** Stores a new tournament. Says false, and does nothing, if its code is taken. */
export async function insertTournament(
  database: Database,
  id: string,
  tournament: Tournament,
  now: number,
): Promise<boolean> {
  const { code, number, title, stage } = tournament;
  const { numInsertedOrUpdatedRows } = await database
    .insertInto('tournaments')
    .values({
      id,
      code,
      number,
      title,
      stage,
      tournament: JSON.stringify(tournament),
      expires_at: now + UNBEGUN_MS,
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}

/** The tournament with this id, unless there is none or it has expired. If `known` is still the latest, it is not read again. */
export async function findTournament(
  database: Database,
  id: string,
  now: number,
  known?: Tournament,
): Promise<Tournament | undefined> {
  if (!mayBeCode(id)) return undefined;
  const row = await database
    .selectFrom('tournaments')
    .select((row) =>
      row
        .case()
        .when('number', '!=', known?.number ?? -1)
        .then(row.ref('tournament'))
        .end()
        .as('tournament'),
    )
    .where('id', '=', id)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  const stored = row && (row.tournament === null ? known : JSON.parse(row.tournament));
  if (stored?.version > 2)
    throw tryAgain(phrase('This tournament needs a newer server. Try again in a moment.'));
  // Version 1 had no names that wait, so all of its names count as shown.
  return stored?.version === 1 ? { ...stored, version: 2 } : stored;
}

/** The id that a code stands for. It lapses a day after the end, so that there are few codes to be guessed. */
export async function idForCode(database: Database, code: string, now: number): Promise<string | undefined> {
  const row = await database
    .selectFrom('tournaments')
    .select(['id', 'stage', 'expires_at'])
    .where('code', '=', code.toUpperCase().replace(/[^A-Z]/g, ''))
    .executeTakeFirst();
  return row && row.expires_at > now + (row.stage === 'over' ? KEPT_MS - DAY_MS : 0) ? row.id : undefined;
}

/** Stores the next state of a tournament. Says false, and does nothing, if another change came first. */
export async function swapTournament(
  database: Database,
  id: string,
  old: Tournament,
  next: Tournament,
  now: number,
): Promise<boolean> {
  const { number, stage } = next;
  const isRenewed = stage !== 'waiting' && old.stage !== 'over';
  const { numUpdatedRows } = await database
    .updateTable('tournaments')
    .set({ number, stage, tournament: JSON.stringify(next), ...(isRenewed && { expires_at: now + KEPT_MS }) })
    .where('id', '=', id)
    .where('number', '=', old.number)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The ids of the tournaments that have begun, and are not over. */
export async function runningTournaments(database: Database): Promise<string[]> {
  const running = database
    .selectFrom('tournaments')
    .select('id')
    .where('stage', 'in', ['playing', 'stopping']);
  return (await running.execute()).map(({ id }) => id);
}

/** Notes that a player hosts a tournament or has entered it, so that it can be found from them. */
export async function addMember(database: Database, player: string, tournament: string): Promise<void> {
  await database
    .insertInto('tournament_members')
    .values({ player, tournament })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Forgets which tournaments a player is in. */
export async function removeMember(database: Database, ids: readonly string[]): Promise<void> {
  await database.deleteFrom('tournament_members').where('player', 'in', ids).execute();
}

/** A player's tournaments: first those that are not over, and then the latest. */
export function listTournaments(
  database: Database,
  ids: readonly string[],
  most: number = MOST_LISTED,
): Promise<ListedTournament[]> {
  const theirs = database.selectFrom('tournament_members').select('tournament').where('player', 'in', ids);
  return database
    .selectFrom('tournaments')
    .select(['id', 'title', 'stage'])
    .where('id', 'in', theirs)
    .orderBy((row) => row('stage', '=', 'over'))
    .orderBy('expires_at', 'desc')
    .limit(most)
    .$castTo<ListedTournament>()
    .execute();
}

/** Deletes the tournaments that have expired, and their games. */
export async function deleteExpiredTournaments(database: Database, now: number): Promise<void> {
  const expired = await database
    .selectFrom('tournaments')
    .select('id')
    .where('expires_at', '<=', now)
    .execute();
  for (const { id } of expired) {
    await database.deleteFrom('games').where('tournament', '=', id).execute();
    await database.deleteFrom('tournament_members').where('tournament', '=', id).execute();
    await database.deleteFrom('tournaments').where('id', '=', id).execute();
  }
}
