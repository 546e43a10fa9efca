import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { Kysely, SqliteDialect } from 'kysely';
import type Sqlite from 'libsql';
import { databaseIn, lockFolder } from './dataFolder.js';
import { loadSqlite } from './drivers.js';
import { preparer } from './preparer.js';
import { tryWriting, type Database } from './schema.js';

const WAIT = 'busy_timeout = 1000';
const SETTINGS = [WAIT, 'journal_mode = wal', 'synchronous = full', 'secure_delete = on'];
/** Once an hour, at the usual pace. */
const TIDIES_PER_REWRITE = 1800;
/** More than a move writes, so that a disk with no room for a move has none for this. */
const TRIAL_BYTES = 32_768;
/** Reading the whole file holds up every game, so it is followed by a rest this many times as long. */
const REST = 200;
/** Reading or rewriting a larger file than this would hold every game up for over a tenth of a second. */
const SMALL_BYTES = 16_000_000;

/** Throws unless every page of the database, or of one table, is in order. */
export function checkPages(
  file: Sqlite.Database,
  how: 'quick_check' | 'integrity_check',
  table?: string,
): void {
  const [verdict] = file
    .prepare(`pragma ${how}(${table ?? 1})`)
    .pluck()
    .all();
  if (verdict !== 'ok') throw new Error('the database is damaged');
}

/** Gives a check that these are still the same files. Writes to a deleted file succeed, and are lost. */
function watchFiles(paths: string[]): () => void {
  const idOf = (path: string): unknown => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const ids = paths.map(idOf);
  return () => {
    const gone = paths.find((path, i) => idOf(path) !== ids[i]);
    if (gone) throw new Error(`${gone} has been deleted or replaced: restart the server`);
  };
}

/** Gives a check for damage, which repeats its last verdict while it rests. */
function watchPages(file: Sqlite.Database, isSmall: () => boolean): () => void {
  let [restUntil, damage]: [number, unknown] = [0, undefined];
  return () => {
    const began = performance.now();
    if (began >= restUntil) {
      try {
        // Pages in memory would hide what has happened to those on the disk.
        file.exec('pragma shrink_memory');
        checkPages(file, 'quick_check', isSmall() ? undefined : 'games');
        damage = undefined;
      } catch (error) {
        damage = error;
      }
      restUntil = began + REST * (performance.now() - began);
    }
    if (damage) throw damage;
  };
}

/**
 * Empties the -wal file, which holds old copies of rows. During a backup that is left for next time.
 * `secure_delete` misses the odd copy that a row left behind when it moved, and only a rewrite erases those.
 */
function erase(file: Sqlite.Database, rewrite: boolean): void {
  const steps = [
    'pragma busy_timeout = 0',
    ...(rewrite ? ['vacuum'] : []),
    'pragma wal_checkpoint(truncate)',
    `pragma ${WAIT}`,
  ];
  for (const step of steps) {
    try {
      file.exec(step);
    } catch {
      // Nothing is lost, and the health check reports a disk that fails.
    }
  }
}

/** Opens a folder's SQLite file. Given `tidyMs`, it holds the folder, and so often erases what was deleted. */
export async function openSqlite(
  folder: string,
  tidyMs?: number,
): Promise<{ database: Database; probe(): Promise<void> }> {
  const Sqlite = await loadSqlite();
  const path = databaseIn(folder);
  mkdirSync(folder, { recursive: true });
  const unlock = tidyMs ? await lockFolder(folder) : undefined;
  let file: Sqlite.Database;
  try {
    file = new Sqlite(path);
    for (const setting of SETTINGS) file.exec(`pragma ${setting}`);
    // The first read makes the -wal file.
    file.prepare('select 1 from sqlite_schema').all();
  } catch (error) {
    unlock?.();
    throw error;
  }
  const isSmall = (): boolean => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) < SMALL_BYTES;
  let tidies = 0;
  const timer = tidyMs
    ? setInterval(() => erase(file, tidies++ % TIDIES_PER_REWRITE === 0 && isSmall()), tidyMs).unref()
    : undefined;
  const connection = {
    prepare: preparer(file, watchFiles([path, `${path}-wal`])),
    get inTransaction() {
      return file.inTransaction;
    },
    close() {
      clearInterval(timer);
      if (tidyMs) erase(file, true);
      file.close();
      unlock?.();
    },
  };
  const database: Database = new Kysely({ dialect: new SqliteDialect({ database: connection }) });
  const checkForDamage = watchPages(file, isSmall);
  return {
    database,
    async probe() {
      await tryWriting(database, TRIAL_BYTES);
      accessSync(path, constants.W_OK);
      checkForDamage();
    },
  };
}
