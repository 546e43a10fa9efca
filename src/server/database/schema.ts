import { Migrator, sql, type Kysely, type Migration } from 'kysely';

/** The tables. Times are in milliseconds since 1970. */
export type Tables = {
  games: { code: string; number: number; game: string; expires_at: number };
  /** A row for each socket that watches a seat. Its server renews it, so those of a dead server lapse. */
  watchers: { socket: string; server: string; code: string; side: number; expires_at: number };
  /** People who will play anyone. `code` is set once they are paired. */
  seekers: { secret_hash: string; person: string; code: string | null; seen_at: number };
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
  const migrations = { '001 live games': running(...TABLES, ...(isPostgres ? [FOR_THE_ADAPTER] : [])) };
  const { error } = await new Migrator({
    db: database,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new Error('a newer version of Battleships has used this database');
  if (error) throw error;
}
