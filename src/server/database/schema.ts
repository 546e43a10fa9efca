import { randomBytes } from 'node:crypto';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';

/** The tables. Times are in milliseconds since 1970. */
export type Tables = {
  /** One row, which the health check writes. */
  health: { id: number; filler: string };
  games: { code: string; number: number; game: string; expires_at: number };
  /** Each server, and when it last said that it was running. */
  servers: { id: string; seen_at: number };
  /** One row: all the time for which players could not move, and when that was last added to. */
  downtime: { total_ms: number; counted_at: number };
  /** A row for each socket that watches a seat. */
  watchers: { socket: string; server: string; code: string; side: number };
  /** A row for each socket that waits to play anyone. `code` is set once it is paired. */
  seekers: {
    socket: string;
    server: string;
    secret_hash: string;
    person: string;
    since: number;
    code: string | null;
  };
};

/** The database, whichever kind it is. */
export type Database = Kysely<Tables>;

// A double holds a time exactly, and both drivers give it back as a number.
const TABLES = [
  'create table games (code text primary key, number integer not null, game text not null, expires_at double precision not null)',
  'create index games_by_expiry on games (expires_at)',
  'create table watchers (socket text primary key, server text not null, code text not null, side integer not null, expires_at double precision not null)',
  'create index watchers_by_game on watchers (code)',
  'create table seekers (secret_hash text primary key, person text not null, code text, seen_at double precision not null)',
];

const SERVERS_AND_DOWNTIME = [
  'create table servers (id text primary key, seen_at double precision not null)',
  // The last move, which is 30 days before its game expires, is the last sign of the server being upgraded.
  "insert into servers select 'upgraded', expires_at - 2592000000 from games order by expires_at desc limit 1",
  'create table downtime (total_ms double precision not null, counted_at double precision not null)',
  'insert into downtime values (0, 0)',
  'drop table watchers',
  'create table watchers (socket text primary key, server text not null, code text not null, side integer not null)',
  'create index watchers_by_game on watchers (code)',
  'drop table seekers',
  'create table seekers (socket text primary key, server text not null, secret_hash text not null, person text not null, since double precision not null, code text)',
];

/** The adapter that links servers cleans this table out, whether or not it has used it. */
const FOR_THE_ADAPTER =
  'create table socket_io_attachments (id bigserial unique, created_at timestamptz default now(), payload bytea)';

/** Brings the tables up to date. Several servers may do so at once. */
export async function migrate(database: Database, isPostgres: boolean): Promise<void> {
  const running = (...statements: string[]): Migration => ({
    async up(db) {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  });
  // Add new ones at the end, and never change one that has been released.
  const migrations = {
    '001 live games': running(...TABLES, ...(isPostgres ? [FOR_THE_ADAPTER] : [])),
    '002 servers and downtime': running(...SERVERS_AND_DOWNTIME),
    '003 health': running('create table if not exists health (id integer primary key, filler text not null)'),
  };
  const { error } = await new Migrator({
    db: database,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new Error('a newer version of Battleships has used this database');
  if (error) throw error;
}

/** Fails unless games may be changed, and a write of this size can be committed. */
export async function tryWriting(database: Database, bytes: number): Promise<void> {
  await database.updateTable('games').set({ code: '' }).where('code', '=', '').execute();
  // SQLite would skip the pages that had not changed.
  const filler = randomBytes(bytes / 2).toString('hex');
  await database
    .insertInto('health')
    .values({ id: 1, filler })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ filler }))
    .execute();
}
