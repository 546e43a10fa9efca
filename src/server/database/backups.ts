import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CompiledQuery } from 'kysely';
import { databaseIn, lockFolder, lockIn } from './dataFolder.js';
import { loadSqlite } from './drivers.js';
import { openDatabase } from './openDatabase.js';
import { carryOver, revokedIn, type Revoked } from './revocations.js';
import type { Database } from './schema.js';
import { openSqlite } from './sqlite/openSqlite.js';

const NOT_WHOLE = 'it is not a whole Battleships database';

/** Waits until a file, or a folder's list of files, is on the disk. Windows cannot do so for a folder. */
function flush(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const descriptor = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Runs a statement, and gives its rows. */
type Ask = (query: string, parameters?: unknown[]) => Promise<unknown[]>;

const asking =
  (database: Database): Ask =>
  async (query, parameters) =>
    (await database.executeQuery(CompiledQuery.raw(query, parameters))).rows;

/** Checks a database, and writes it as of one moment to a new file that needs no -wal. Gives the number of games. */
async function copyWhole(ask: Ask, from: string, to: string): Promise<number> {
  const valueOf = async (query: string): Promise<unknown> => Object.values((await ask(query))[0] ?? {})[0];
  const { size } = fs.statSync(from);
  let games: unknown;
  try {
    if ((await valueOf('pragma integrity_check(1)')) !== 'ok') throw new Error('the database is damaged');
    // SQLite reads the missing end of a last page as zeros.
    if (size % Number(await valueOf('pragma page_size')) > 0) throw new Error('it is cut short');
    if (!(await valueOf("select 1 from kysely_migration where name = '001 live games'")))
      throw new Error('it has no tables of ours');
    games = await valueOf('select count(*) from games');
  } catch (error) {
    throw new Error(`${NOT_WHOLE} (${(error as Error).message})`);
  }
  fs.writeFileSync(to, '', { mode: 0o600 });
  await ask('vacuum into ?', [to]);
  flush(to);
  return Number(games);
}

/** Does some work in a new folder beside a file, from where a draft can be renamed into place. */
async function withDrafts<T>(file: string, work: (drafts: string) => Promise<T>): Promise<T> {
  const drafts = fs.mkdtempSync(`${file}.draft-`);
  return work(drafts).finally(() => fs.rmSync(drafts, { recursive: true, force: true, maxRetries: 5 }));
}

/** Copies a data folder's database to a file, whole or not at all, even while it is served. Gives the number of games. */
export async function backUp(folder: string, file: string): Promise<number> {
  if (!fs.existsSync(databaseIn(folder)))
    throw new Error('it holds no database: name the folder with --data');
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error(`${file} is not a file`);
  const target = old ? fs.realpathSync(file) : join(fs.realpathSync(dirname(file)), basename(file));
  const home = fs.realpathSync(folder);
  const ownFiles = [lockIn(home), ...['', '-wal', '-shm', '-journal'].map((end) => databaseIn(home) + end)];
  if (ownFiles.includes(target)) throw new Error(`${file} is one of the database's own files`);
  if (fs.statSync(`${target}-wal`, { throwIfNoEntry: false })?.size)
    throw new Error(`${file}-wal would be replayed over the backup: choose another name`);

  return withDrafts(target, async (drafts) => {
    const Sqlite = await loadSqlite();
    const source = new Sqlite(`${pathToFileURL(databaseIn(folder)).href}?mode=ro`, { timeout: 5000 });
    const ask: Ask = async (query, parameters = []) => source.prepare(query).all(parameters);
    const games = await copyWhole(ask, databaseIn(folder), databaseIn(drafts)).finally(() => source.close());
    fs.renameSync(databaseIn(drafts), target);
    flush(dirname(target));
    return games;
  });
}

/** Puts a draft in place of a folder's database. Gives the folder in which the old one is kept, if there was one. */
function replaceDatabase(folder: string, draft: string): string | undefined {
  const path = databaseIn(folder);
  const [hasFile, hasLog] = [fs.existsSync(path), fs.existsSync(`${path}-wal`)];
  const kept = hasFile || hasLog ? fs.mkdtempSync(join(folder, 'replaced-')) : undefined;
  const keptLog = `${databaseIn(kept ?? folder)}-wal`;
  try {
    if (hasFile) {
      fs.copyFileSync(path, databaseIn(kept!));
      fs.chmodSync(databaseIn(kept!), 0o600);
      flush(databaseIn(kept!));
    }
    for (const end of ['-shm', '-journal']) fs.rmSync(path + end, { force: true });
    // The old log must be gone before the new file arrives, or it would be replayed over it.
    if (hasLog) fs.renameSync(`${path}-wal`, keptLog);
    if (kept) [kept, folder].forEach(flush);
    fs.renameSync(draft, path);
  } catch (error) {
    if (hasLog && fs.existsSync(keptLog)) fs.renameSync(keptLog, `${path}-wal`);
    if (kept) fs.rmSync(kept, { recursive: true });
    throw error;
  }
  flush(folder);
  return kept;
}

/**
 * Does some work on a copy of a database, since opening the file itself could write to it or beside it.
 * It is opened on a thread, whose end really closes it: Windows cannot move or delete a file that is open.
 */
async function withCopyOf<T>(
  file: string,
  drafts: string,
  work: (database: Database, path: string) => Promise<T>,
): Promise<T> {
  return withDrafts(databaseIn(drafts), async (folder) => {
    // A copy of a whole data folder has its last moves in its -wal.
    for (const end of ['', '-wal'].filter((each) => fs.existsSync(file + each))) {
      fs.copyFileSync(file + end, databaseIn(folder) + end);
      fs.chmodSync(databaseIn(folder) + end, 0o600);
    }
    const { database } = await openSqlite(folder);
    return work(database, databaseIn(folder)).finally(() => database.destroy());
  });
}

/** Brings a draft up to date. This fails if a server could not start on it, as when a newer version made it. */
async function prepare(drafts: string, revoked?: Revoked): Promise<void> {
  const { database } = await openDatabase({ data: drafts }, () => {});
  try {
    if (revoked) await carryOver(database, revoked);
    await asking(database)('pragma wal_checkpoint(truncate)');
  } finally {
    await database.destroy();
  }
  flush(databaseIn(drafts));
}

/** `kept` is where the old database now is. `unread` is why its drops and erasures were not carried over. */
type Restored = { games: number; kept?: string; unread?: string };

/** Makes a backup the database of a data folder that no server is using. What was dropped, erased, closed or banned there stays so. */
export async function restore(folder: string, file: string): Promise<Restored> {
  if (!fs.statSync(file).isFile()) throw new Error(NOT_WHOLE);
  const unlock = await lockFolder(folder);
  const old = databaseIn(folder);
  return withDrafts(old, async (drafts) => {
    const draft = databaseIn(drafts);
    const games = await withCopyOf(file, drafts, (copy, path) => copyWhole(asking(copy), path, draft));
    let [revoked, unread]: [Revoked?, string?] = [];
    try {
      if (fs.existsSync(old)) revoked = await withCopyOf(old, drafts, revokedIn);
    } catch (error) {
      unread = (error as Error).message;
    }
    await prepare(drafts, revoked);
    // After `sudo battleships restore`, the server's own user must still be able to write.
    const { uid, gid } = fs.statSync(fs.existsSync(old) ? old : folder);
    if (process.getuid?.() === 0) for (const path of [draft, lockIn(folder)]) fs.chownSync(path, uid, gid);
    return { games, kept: replaceDatabase(folder, draft), unread };
  }).finally(unlock);
}
