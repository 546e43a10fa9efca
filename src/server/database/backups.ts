import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { databaseIn, lockFolder, lockIn } from './dataFolder.js';
import { loadSqlite } from './drivers.js';
import { openDatabase } from './openDatabase.js';
import { checkPages } from './sqlite/upkeep.js';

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

/** Checks a database, and writes it as of one moment to a new file that needs no -wal. Gives the number of games. */
async function copyWhole(from: string, to: string): Promise<number> {
  const Sqlite = await loadSqlite();
  const source = new Sqlite(`${pathToFileURL(from).href}?mode=ro`, { timeout: 5000 });
  try {
    let games: unknown;
    try {
      checkPages(source, 'integrity_check');
      const valueOf = (query: string): unknown => source.prepare(query).pluck().all()[0];
      // SQLite reads the missing end of a last page as zeros.
      if (fs.statSync(from).size % Number(valueOf('pragma page_size')) > 0)
        throw new Error('it is cut short');
      if (!valueOf("select 1 from kysely_migration where name = '001 live games'"))
        throw new Error('it has no tables of ours');
      games = valueOf('select count(*) from games');
    } catch (error) {
      throw new Error(`${NOT_WHOLE} (${(error as Error).message})`);
    }
    fs.writeFileSync(to, '', { mode: 0o600 });
    source.prepare('vacuum into ?').run([to]);
    flush(to);
    return Number(games);
  } finally {
    source.close();
  }
}

/** Does some work in a new folder beside a file, from where a draft can be renamed into place. */
async function withDrafts<T>(file: string, work: (drafts: string) => Promise<T>): Promise<T> {
  const drafts = fs.mkdtempSync(`${file}.draft-`);
  return work(drafts).finally(() => fs.rmSync(drafts, { recursive: true, force: true }));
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
    const games = await copyWhole(databaseIn(folder), databaseIn(drafts));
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

/** Makes a backup the database of a data folder that no server is using. `kept` is where the old one now is. */
export async function restore(folder: string, file: string): Promise<{ games: number; kept?: string }> {
  if (!fs.statSync(file).isFile()) throw new Error(NOT_WHOLE);
  const unlock = await lockFolder(folder);
  return withDrafts(databaseIn(folder), async (drafts) => {
    // Opening the backup itself could write beside it. A copy of a whole data folder has its last moves in its -wal.
    for (const end of ['', '-wal'].filter((each) => fs.existsSync(file + each))) {
      fs.copyFileSync(file + end, databaseIn(drafts) + end);
      fs.chmodSync(databaseIn(drafts) + end, 0o600);
    }
    const draft = join(drafts, 'whole.sqlite');
    const games = await copyWhole(databaseIn(drafts), draft);
    // This fails if a server could not start on it, as when a newer version made it.
    const trial = fs.mkdtempSync(join(drafts, 'trial-'));
    fs.copyFileSync(draft, databaseIn(trial));
    await (await openDatabase({ data: trial }, () => {})).database.destroy();
    // After `sudo battleships restore`, the server's own user must still be able to write.
    const { uid, gid } = fs.statSync(fs.existsSync(databaseIn(folder)) ? databaseIn(folder) : folder);
    if (process.getuid?.() === 0) for (const path of [draft, lockIn(folder)]) fs.chownSync(path, uid, gid);
    return { games, kept: replaceDatabase(folder, draft) };
  }).finally(unlock);
}
