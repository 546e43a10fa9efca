import { accessSync, constants, mkdirSync } from 'node:fs';
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { databaseIn, lockFolder } from '../dataFolder.js';
import { loadSqlite } from '../drivers.js';
import { tryWriting, type Database } from '../schema.js';
import { CHECK } from './SqliteFile.js';
import { ThreadDriver } from './ThreadDriver.js';

/** More than a move writes, so that a disk with no room for a move has none for this. */
const TRIAL_BYTES = 32_768;

/** Opens a folder's SQLite file. Given `tidyMs`, it locks the folder, and erases deleted data at that interval. */
export async function openSqlite(
  folder: string,
  tidyMs?: number,
): Promise<{ database: Database; probe(): Promise<void> }> {
  await loadSqlite(); // this says what to install, where the thread would only fail
  const path = databaseIn(folder);
  mkdirSync(folder, { recursive: true });
  const unlock = tidyMs ? await lockFolder(folder) : undefined;
  const database: Database = new Kysely({
    dialect: {
      createDriver: () => new ThreadDriver({ path, tidyMs }, unlock),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (each) => new SqliteIntrospector(each),
    },
  });
  return {
    database,
    async probe() {
      await tryWriting(database, TRIAL_BYTES);
      accessSync(path, constants.W_OK);
      await sql.raw(CHECK).execute(database);
    },
  };
}
