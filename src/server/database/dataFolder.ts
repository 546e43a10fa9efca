import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadSqlite } from './drivers.js';

/** The SQLite file of a data folder. */
export const databaseIn = (folder: string): string => join(folder, 'battleships.sqlite');

/** The empty file on which a data folder's lock is held. */
export const lockIn = (folder: string): string => join(folder, 'battleships.lock');

/**
 * Makes the folder if need be and takes it, or throws if it is taken. Gives the way to let it go.
 * The lock is SQLite's own, which the system drops when a process ends, however it ends.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const Sqlite = await loadSqlite();
  mkdirSync(folder, { recursive: true });
  const lock = new Sqlite(lockIn(folder));
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
  } catch (error) {
    lock.close();
    throw (error as { code?: string }).code === 'SQLITE_BUSY'
      ? new Error(`a Battleships server is already using ${folder}: stop it first`)
      : error;
  }
  return () => lock.close();
}
