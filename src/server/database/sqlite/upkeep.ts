// Checking a SQLite file for damage, and erasing what was deleted from it.
import { statSync } from 'node:fs';
import type Sqlite from 'libsql';

/** How long a statement waits for another process, such as a backup, to let go of the file. */
export const WAIT = 'busy_timeout = 1000';
/** Reading the whole file holds up every game, so it is followed by a rest this many times as long. */
const REST = 200;
/** Reading or rewriting a larger file than this would hold every game up for over a tenth of a second. */
const SMALL_BYTES = 16_000_000;
const LATEST_GAMES =
  'select sum(length(game)) from (select game from games order by expires_at desc limit 50)';

const isSmall = (path: string): boolean =>
  (statSync(path, { throwIfNoEntry: false })?.size ?? 0) < SMALL_BYTES;

/** Throws unless every page of the database is in order. */
function checkPages(file: Sqlite.Database, how: 'quick_check' | 'integrity_check'): void {
  const [verdict] = file.prepare(`pragma ${how}(1)`).pluck().all();
  if (verdict !== 'ok') throw new Error('the database is damaged');
}

/** Gives a check that these are still the same files. Writes to a deleted file succeed, and are lost. */
export function watchFiles(paths: string[]): () => void {
  const idOf = (path: string): unknown => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const ids = paths.map(idOf);
  return () => {
    const gone = paths.find((path, i) => idOf(path) !== ids[i]);
    if (gone) throw new Error(`${gone} has been deleted or replaced: restart the server`);
  };
}

/** Gives a check for damage, which repeats its last verdict while it rests. Of a large file it reads only a sample. */
export function watchPages(file: Sqlite.Database, path: string): () => void {
  let [restUntil, damage]: [number, unknown] = [0, undefined];
  return () => {
    const began = performance.now();
    if (began >= restUntil) {
      try {
        // Pages in memory would hide what has happened to those on the disk.
        file.exec('pragma shrink_memory');
        if (isSmall(path)) checkPages(file, 'quick_check');
        else file.exec(LATEST_GAMES);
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
 * `secure_delete` misses the odd copy that a row left behind when it moved. Only a rewrite erases those,
 * and only a small file can be rewritten quickly.
 */
export function erase(file: Sqlite.Database, path: string, mayRewrite: boolean): void {
  const steps = [
    'pragma busy_timeout = 0',
    ...(mayRewrite && isSmall(path) ? ['vacuum'] : []),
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
