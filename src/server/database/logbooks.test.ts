import { emptyDatabase } from '../testing.js';
import { readLogbook, totalsOf, writeLogbook } from './logbooks.js';
import { LONG_KEYS } from './longKeys.js';
import { openDatabase } from './openDatabase.js';
import { sql } from 'kysely';

const entry = (length, value = '{}') => ({ key: 'k'.repeat(length), value });
let place, database, growths;

beforeEach(async () => {
  [place, growths] = [await emptyDatabase(), []];
  ({ database } = await openDatabase(place, () => {}));
  const row = { id: 'ann', seen_at: 0, revision: 0, digest: 0, entries: 0, bytes: 0 };
  await database.insertInto('players').values(row).execute();
});

afterEach(async () => {
  await database.destroy();
  await place.remove();
});

const bytes = async () => (await totalsOf(database, 'ann')).bytes;
const setBytes = (total) => database.updateTable('players').set({ bytes: total }).execute();
const write = async (...writes) =>
  writeLogbook(database, 'ann', { from: await totalsOf(database, 'ann'), writes }, async (growth) => {
    growths.push(growth);
  });

test('a long key counts six times, and each new row counts against the address', async () => {
  await write(entry(100), entry(1000));
  await write(entry(1000, '{ }'));
  expect([await bytes(), growths]).toEqual([6105, [6504, 1]]);
});

test('a total from before long keys were counted is brought to what it would be now', async () => {
  await write(entry(100), entry(101), entry(1500));
  const total = await bytes();
  await setBytes(102 + 103 + 1502);
  for (const statement of LONG_KEYS) await sql.raw(statement).execute(database);
  expect(await bytes()).toBe(total);
});

test('a logbook that is past its quota takes changes that do not make it larger', async () => {
  await write(entry(1, '11'));
  await setBytes(30_000_000);
  expect((await write(entry(1, '22'), entry(2))).refused).toEqual(['kk']);
  expect((await readLogbook(database, 'ann', 0)).entries).toEqual([entry(1, '22')]);
});
