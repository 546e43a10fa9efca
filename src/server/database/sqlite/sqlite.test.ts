import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { emptyDatabase, serveApart, storeGame, until } from '../../testing.js';
import { openDatabase } from '../openDatabase.js';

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

const codesIn = async (database) =>
  (await database.selectFrom('games').select('code').orderBy('code').execute())
    .map(({ code }) => code)
    .join('');

test('of writes that come together, one that is refused takes no other with it', async () => {
  const database = await serving();
  const outcomes = await Promise.allSettled([...'abac'].map((code) => storeGame(database, code)));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect(await codesIn(database)).toBe('abc');
  await database.destroy();
});

test('when the disk fills, no write that was lost is answered as stored', async () => {
  const database = await serving();
  await sql`pragma max_page_count = 100`.execute(database);
  const sizes = { a: 10, b: 1e6, c: 10 };
  const outcomes = await Promise.allSettled(
    Object.entries(sizes).map(([code, size]) => storeGame(database, code, 'x'.repeat(size))),
  );
  const answered = Object.keys(sizes).filter((_, i) => outcomes[i].status === 'fulfilled');
  expect([answered.includes('b'), await codesIn(database)]).toEqual([false, answered.join('')]);
  await database.destroy();
});

test('a transaction is unseen until it commits, and one that fails undoes nobody else’s write', async () => {
  const database = await serving();
  let outside;
  const failing = database.transaction().execute(async (each) => {
    await storeGame(each, 'a');
    outside = storeGame(database, 'b').then(() => codesIn(database));
    await storeGame(each, 'c');
    await storeGame(each, 'a');
  });
  await expect(failing).rejects.toThrow('UNIQUE');
  expect(await outside).toBe('b');
  await database.destroy();
});

test('a slow statement leaves the thread that plays free', async () => {
  const database = await serving();
  const other = new Sqlite(`${place.data}/battleships.sqlite`);
  other.exec('begin immediate');
  const waiting = storeGame(database, 'a');
  await sleep(50);
  other.exec('rollback');
  await waiting;
  expect(await codesIn(database)).toBe('a');
  other.close();
  await database.destroy();
});

test('a file that is no database is refused, and the folder is let go', async () => {
  writeFileSync(`${place.data}/battleships.sqlite`, 'not a database '.repeat(100));
  await expect(serving()).rejects.toThrow('not a database');
  await expect(serving()).rejects.toThrow('not a database');
});
