import { statSync } from 'node:fs';
import { sql } from 'kysely';
import { bannedIds } from '../database/bans.js';
import { databaseIn } from '../database/dataFolder.js';
import type { DatabaseOptions } from '../database/openDatabase.js';
import type { Database } from '../database/schema.js';
import { countServers } from './handOver.js';

/** What a server holds. `bytes` is the size of the whole database, and `servers` counts those that are running. */
export type Stats = Record<
  | 'players'
  | 'banned'
  | 'devices'
  | 'games'
  | 'gamesUnderWay'
  | 'tournaments'
  | 'tournamentsUnderWay'
  | 'logbookBytes'
  | 'bytes'
  | 'servers',
  number
>;

type Total = { total: unknown };

/** PostgreSQL gives a large number as text. */
const totalOf = async (query: { execute(): Promise<Total[]> }): Promise<number> =>
  Number((await query.execute())[0]!.total);

async function sizeOf(database: Database, { data, database: address }: DatabaseOptions): Promise<number> {
  if (address) return totalOf(database.selectNoFrom(sql`pg_database_size(current_database())`.as('total')));
  const log = statSync(`${databaseIn(data)}-wal`, { throwIfNoEntry: false });
  return statSync(databaseIn(data)).size + (log?.size ?? 0);
}

/** Counts what a database holds. */
export async function statsOf(database: Database, place: DatabaseOptions, now: number): Promise<Stats> {
  const count = database.fn.countAll().as('total');
  const games = database.selectFrom('games').select(count).where('expires_at', '>', now);
  const tournaments = database.selectFrom('tournaments').select(count).where('expires_at', '>', now);
  const players = database.selectFrom('players');
  return {
    players: await totalOf(players.select(count)),
    banned: await totalOf(players.select(count).where('id', 'in', bannedIds(database))),
    devices: await totalOf(database.selectFrom('devices').select(count).where('player', 'is not', null)),
    games: await totalOf(games),
    gamesUnderWay: await totalOf(games.where('deadline', 'is not', null)),
    tournaments: await totalOf(tournaments),
    tournamentsUnderWay: await totalOf(tournaments.where('stage', 'in', ['playing', 'stopping'])),
    logbookBytes: await totalOf(players.select(({ fn }) => fn.sum('bytes').as('total'))),
    bytes: await sizeOf(database, place),
    servers: await countServers(database, now),
  };
}
