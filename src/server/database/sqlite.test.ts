import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { emptyDatabase, serveApart, storeGame, until } from '../testing.js';
import { groupCommits } from './groupCommits.js';
import { openDatabase } from './openDatabase.js';

let place;
beforeEach(async () => (place = await emptyDatabase(false)));
afterEach(() => place.remove());

const serving = async (tidyMs = 1e6) => (await openDatabase(place, () => {}, { tidyMs })).database;
const onDisk = () =>
  readdirSync(place.data)
    .map((name) => readFileSync(`${place.data}/${name}`, 'latin1'))
    .join();

test('commits wait for the disk', async () => {
  const database = await serving();
  expect((await sql`pragma synchronous`.execute(database)).rows).toEqual([{ synchronous: 2 }]);
  await database.destroy();
});

test('a write that follows one that found the file locked is really committed', async () => {
  const [database, other] = [await serving(), new Sqlite(`${place.data}/battleships.sqlite`)];
  await sql`pragma busy_timeout = 0`.execute(database);
  other.exec('begin immediate');
  await expect(database.deleteFrom('games').execute()).rejects.toThrow('locked');
  await expect(database.transaction().execute((each) => each.deleteFrom('games').execute())).rejects.toThrow(
    'locked',
  );
  other.exec('rollback');
  await storeGame(database, 'a');
  await expect(storeGame(database, 'a')).rejects.toThrow('UNIQUE');
  await storeGame(database, 'b');
  expect(other.prepare('select code from games order by code').pluck().all()).toEqual(['a', 'b']);
  other.close();
  await database.destroy();
});

test('a folder has one server, and is free once that has crashed or closed', async () => {
  const first = await serveApart({ ...place, site: place.data });
  const refusal = await serving().catch(String);
  await first.kill();
  expect(refusal).toContain(`a Battleships server is already using ${place.data}`);
  const second = await serving();
  await expect(serving()).rejects.toThrow('already using');
  await second.destroy();
  await (await serving()).destroy();
});

test('a game that is deleted or overwritten is soon unreadable, while the server runs', async () => {
  const database = await serving(100);
  await storeGame(database, 'first', 'Zebedee');
  await until(() => readFileSync(`${place.data}/battleships.sqlite-wal`).length === 0);
  await storeGame(database, 'long', 'Zebedee '.repeat(3000));
  await storeGame(database, 'other', 'Kept');
  await database.deleteFrom('games').where('code', '=', 'first').execute();
  await database.updateTable('games').set({ game: '{}' }).where('code', '=', 'long').execute();
  expect(onDisk()).toContain('Zebedee');
  await until(() => !onDisk().includes('Zebedee'));
  expect(onDisk()).toContain('Kept');
  await database.destroy();
});

test('the fragments that games leave as they grow and move are erased too', async () => {
  const database = await serving();
  const gameOf = (i, size) => (i % 2 ? 'Kept' : 'Zebedee').padEnd(size, i % 2 ? '.' : 'Zebedee');
  await database.transaction().execute(async (each) => {
    for (let i = 0; i < 300; i++) await storeGame(each, String(i), gameOf(i, 300));
    for (const [i, size] of fc.sample(fc.noBias(fc.tuple(fc.nat(299), fc.nat(800))), 3000))
      await each
        .updateTable('games')
        .set({ game: gameOf(i, size) })
        .where('code', '=', String(i))
        .execute();
  });
  await database.deleteFrom('games').where('game', 'like', 'Z%').execute();
  await database.destroy();
  expect([onDisk().includes('Kept'), onDisk().includes('Zebedee')]).toEqual([true, false]);
});

test('writes that come together are stored together, each with its own result, or not at all', async () => {
  const database = await serving();
  const commit = groupCommits(database);
  const store = (code) => commit((each) => storeGame(each, code).then(() => code));
  expect(await Promise.all(['a', 'b'].map(store))).toEqual(['a', 'b']);
  expect((await Promise.allSettled(['c', 'a'].map(store))).map(({ status }) => status)).toEqual([
    'rejected',
    'rejected',
  ]);
  await store('d');
  expect(await database.selectFrom('games').select('code').orderBy('code').execute()).toEqual(
    [...'abd'].map((code) => ({ code })),
  );
  await database.destroy();
});
