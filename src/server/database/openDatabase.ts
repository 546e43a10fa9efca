import type { Pool } from 'pg';
import { openPostgres } from './postgres.js';
import { migrate, type BeforeUpgrade, type Database } from './schema.js';
import { openSqlite } from './sqlite/openSqlite.js';

/** Where games are kept: in PostgreSQL if there is an address, and otherwise in SQLite in a folder. */
export type DatabaseOptions = { readonly data: string; readonly database?: string };

/** Writes one line of the server's log. */
export type Logger = (line: string) => void;

/**
 * Opens the database, and brings its tables up to date. `probe` fails if a move could not be stored.
 * A server passes `serving`, and then has a SQLite folder to itself until the database is destroyed.
 */
export async function openDatabase(
  { data, database: address, beforeUpgrade }: DatabaseOptions & { beforeUpgrade?: BeforeUpgrade },
  log: Logger,
  serving?: { tidyMs: number },
): Promise<{ database: Database; pool?: Pool; probe(): Promise<void> }> {
  if (address) return openPostgres(address, log, beforeUpgrade);
  const opened = await openSqlite(data, serving?.tidyMs);
  try {
    await migrate(opened.database, false, beforeUpgrade);
  } catch (error) {
    await opened.database.destroy();
    throw error;
  }
  return opened;
}
