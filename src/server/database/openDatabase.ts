import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import type { Pool } from 'pg';
import { migrate, type Database } from './schema.js';

/** Where games are kept: in PostgreSQL if there is an address, and otherwise in SQLite in a folder. */
export type DatabaseOptions = { readonly data: string; readonly database?: string };

/** Writes one line of the server's log. */
export type Logger = (line: string) => void;

/** Thrown when the package for a database is not installed. */
export class MissingDriver extends Error {}

function explainMissing(name: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw error.code?.endsWith('MODULE_NOT_FOUND')
      ? new MissingDriver(`live play needs one more package: run "npm install ${name}" beside battleships`)
      : error;
  };
}

async function openSqlite(folder: string): Promise<Database> {
  const { default: Sqlite } = await import('libsql').catch(explainMissing('libsql'));
  mkdirSync(folder, { recursive: true });
  const database = new Sqlite(join(folder, 'battleships.sqlite'));
  // A commit then outlives a killed process. A power cut can lose the last few, but damages nothing.
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = normal');
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

async function openPool(connectionString: string, log: Logger): Promise<Pool> {
  const { default: pg } = await import('pg').catch(explainMissing('pg'));
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000 });
  // Unheard, a dropped connection would end the process. The pool repeats what its idle clients say.
  pool.on('connect', (client) =>
    client.on('error', (error) => log(`fault: the database connection failed: ${error.message}`)),
  );
  pool.on('error', () => {});
  return pool;
}

/** Opens the database, and brings its tables up to date. */
export async function openDatabase(
  { data, database: address }: DatabaseOptions,
  log: Logger,
): Promise<{ database: Database; pool?: Pool }> {
  const pool = address ? await openPool(address, log) : undefined;
  const database: Database = pool
    ? new Kysely({ dialect: new PostgresDialect({ pool }) })
    : await openSqlite(data);
  try {
    await migrate(database, !!pool);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return { database, pool };
}
