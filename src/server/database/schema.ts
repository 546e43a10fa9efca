import { randomBytes } from 'node:crypto';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { LONG_KEYS } from './longKeys.js';

/** The tables. Times are in milliseconds since 1970. */
export type Tables = {
  /** One row, which the health check writes. */
  health: { id: number; filler: string };
  /** The players and the deadline repeat what is in `game`, for searches. */
  games: {
    code: string;
    number: number;
    game: string;
    expires_at: number;
    player_0: string | null;
    player_1: string | null;
    deadline: number | null;
    tournament: string | null;
    /** The code by which it can be watched, once a player has asked for one. */
    watch_code: string | null;
  };
  /** `id` is in its link, and `code` is read out. The title and the stage repeat what is in `tournament`. */
  tournaments: {
    id: string;
    code: string;
    number: number;
    title: string;
    stage: string;
    tournament: string;
    expires_at: number;
  };
  /** The hosts and the entrants, for searches. */
  tournament_members: { player: string; tournament: string };
  /** The last chat line that was said to a seat that nobody watched. */
  phrases: { code: string; side: number; phrase: string; said_at: number };
  /** Each player, with the revision and the totals of their logbook. */
  players: { id: string; seen_at: number; revision: number; digest: number; entries: number; bytes: number };
  /** Every id that a player has had. Linking two players leaves one, with the ids of both. */
  player_ids: { id: string; player: string; made_at: number };
  /** A device with no player has been dropped, and has yet to be told. `push` is JSON. */
  devices: {
    secret_hash: string;
    id: string;
    player: string | null;
    name: string;
    seen_at: number;
    push: string | null;
  };
  logbooks: { player: string; key: string; revision: number; value: string };
  device_links: { hash: string; short_hash: string; device: string; name: string | null; expires_at: number };
  blocks: { player: string; blocked: string; name: string };
  /** Each device that was dropped, player who was erased and tournament that was closed. A pending one waits for a server. */
  revocations: { kind: 'device' | 'player' | 'tournament'; id: string; made_at: number; is_pending: number };
  /** Each id of a player who is or was banned. A pending one may still be in games. */
  bans: { id: string; is_banned: number; changed_at: number; is_pending: number };
  /** One row: the key pair with which notifications are signed. */
  push_keys: { id: number; public_key: string; private_key: string };
  /** Each server, and when it last said that it was running. */
  servers: { id: string; seen_at: number };
  /** One row: all the time for which players could not move, and when that was last added to. */
  downtime: { total_ms: number; counted_at: number };
  /** A row for each socket that watches a seat, or is in the audience of a game or a tournament. */
  watchers: { socket: string; server: string; code: string; side: number; is_hidden: number };
  /** A row for each socket that waits to play anyone. `code` is set once it is paired. */
  seekers: {
    socket: string;
    server: string;
    player: string;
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

const PLAYERS = [
  'alter table games add column player_0 text',
  'alter table games add column player_1 text',
  'alter table games add column deadline double precision',
  'create index games_by_player_0 on games (player_0)',
  'create index games_by_player_1 on games (player_1)',
  'alter table watchers add column is_hidden integer not null default 0',
  'alter table seekers rename column secret_hash to player',
  'create table phrases (code text not null, side integer not null, phrase text not null, said_at double precision not null, primary key (code, side))',
  'create table players (id text primary key, seen_at double precision not null, revision double precision not null, digest double precision not null, entries integer not null, bytes integer not null)',
  'create index players_by_visit on players (seen_at)',
  'create table player_ids (id text primary key, player text not null, made_at double precision not null)',
  'create index player_ids_by_player on player_ids (player)',
  'create table devices (secret_hash text primary key, id text not null unique, player text, name text not null, seen_at double precision not null, push text)',
  'create index devices_by_player on devices (player)',
  'create index devices_by_visit on devices (seen_at)',
  'create table logbooks (player text not null, key text not null, revision double precision not null, value text not null, primary key (player, key))',
  'create index logbooks_by_revision on logbooks (player, revision)',
  'create table device_links (hash text primary key, short_hash text not null unique, device text not null, name text, expires_at double precision not null)',
  'create table blocks (player text not null, blocked text not null, name text not null, primary key (player, blocked))',
  'create table push_keys (id integer primary key, public_key text not null, private_key text not null)',
];

const TOURNAMENTS = [
  'alter table games add column tournament text',
  'alter table games add column watch_code text',
  'create index games_by_tournament on games (tournament, deadline) where tournament is not null',
  'create index games_by_watch_code on games (watch_code) where watch_code is not null',
  'create table tournaments (id text primary key, code text not null unique, number integer not null, title text not null, stage text not null, expires_at double precision not null, tournament text not null)',
  'create index tournaments_by_stage on tournaments (stage)',
  'create index tournaments_by_expiry on tournaments (expires_at)',
  'create table tournament_members (player text not null, tournament text not null, primary key (player, tournament))',
  'create index tournament_members_by_tournament on tournament_members (tournament)',
];

const REVOCATIONS = [
  'create table revocations (id text not null, kind text not null, made_at double precision not null, is_pending integer not null, primary key (id, kind))',
  'create index revocations_by_age on revocations (made_at)',
  'create index revocations_by_pending on revocations (is_pending)',
  "insert into revocations select id, 'device', seen_at, 0 from devices where player is null",
  'create index blocks_by_blocked on blocks (blocked)',
  'delete from blocks where not exists (select 1 from player_ids where id = blocked)',
];

const BANS = [
  'create table bans (id text primary key, is_banned integer not null, changed_at double precision not null, is_pending integer not null)',
];

/** The adapter that links servers cleans this table out, whether or not it has used it. */
const FOR_THE_ADAPTER =
  'create table socket_io_attachments (id bigserial unique, created_at timestamptz default now(), payload bytea)';

/** The names of a database's tables, whichever version made it. */
export async function tablesIn(database: Database): Promise<string[]> {
  const tables = await database.introspection.getTables({ withInternalKyselyTables: true });
  return tables.map(({ name }) => name);
}

/** Is called before any table is made or changed, and may throw to prevent that. */
export type BeforeUpgrade = (database: Database) => Promise<void>;

/** Brings the tables up to date. Several servers may do so at once. */
export async function migrate(
  database: Database,
  isPostgres: boolean,
  beforeUpgrade?: BeforeUpgrade,
): Promise<void> {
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
    '004 players': running(...PLAYERS),
    '005 tournaments': running(...TOURNAMENTS),
    '006 revocations': running(...REVOCATIONS),
    '007 long keys': running(...LONG_KEYS),
    '008 bans': running(...BANS),
  };
  const migrator = new Migrator({ db: database, provider: { getMigrations: async () => migrations } });
  if (beforeUpgrade && (await migrator.getMigrations()).some(({ executedAt }) => !executedAt))
    await beforeUpgrade(database);
  const { error } = await migrator.migrateToLatest();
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
