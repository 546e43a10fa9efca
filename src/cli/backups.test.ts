import fs from 'node:fs';
import Sqlite from 'libsql';
import { openDatabase } from '../server/database/openDatabase.js';
import { storeGame } from '../server/testing.js';
import { battleships } from './battleships.js';
import { read, run, scratchFolder } from './testing.js';

const at = scratchFolder();
const command = (name, file, data = 'data') => run(battleships, [name, at(file), '--data', at(data)]);
const open = async (data) => (await openDatabase({ data: at(data) }, () => {}, { tidyMs: 1e6 })).database;
const filesIn = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(at(folder))
      .filter((name) => !/lock$|shm$/.test(name))
      .map((name) => [name, fs.readFileSync(at(folder, name), 'base64')]),
  );

async function gamesIn(data) {
  const database = await open(data);
  const rows = await database.selectFrom('games').select('code').orderBy('code').execute();
  await database.destroy();
  return rows.map(({ code }) => code);
}

let served, backedUp;
const { env } = process;

// A server holds "data". The backup has game a, and "crashed" is the folder as a crash left it, with b in its -wal.
beforeEach(async () => {
  jest.replaceProperty(process, 'env', { ...env, DATABASE_URL: '' });
  served = await open('data');
  await storeGame(served, 'a', 'x'.repeat(20_000));
  backedUp = await command('backup', 'copy');
  await storeGame(served, 'b');
  fs.cpSync(at('data'), at('crashed'), { recursive: true });
});
afterEach(() => served.destroy());

test('a backup made while serving is one private file, from which a new folder can be made', async () => {
  expect(backedUp).toEqual({ status: 0, out: `Backed up 1 live game to ${at('copy')}.\n`, err: '' });
  expect([fs.readdirSync(at()), fs.statSync(at('copy')).mode & 0o777]).toEqual([
    ['copy', 'crashed', 'data'],
    0o600,
  ]);
  expect((await command('backup', 'copy')).out).toContain('2 live games');
  expect((await command('restore', 'copy', 'new')).out).toBe(`Restored 2 live games to ${at('new')}.\n`);
  expect(await gamesIn('new')).toEqual(['a', 'b']);
});

test('a restore after a crash is not undone by the old -wal, and can itself be undone', async () => {
  const { out } = await command('restore', 'copy', 'crashed');
  expect(await gamesIn('crashed')).toEqual(['a']);
  await command('restore', `crashed/${/replaced-\w+/.exec(out)}/battleships.sqlite`, 'crashed');
  expect(await gamesIn('crashed')).toEqual(['a', 'b']);
});

test('a restore replaces a ruined database', async () => {
  fs.writeFileSync(at('crashed/battleships.sqlite'), 'ruined');
  fs.rmSync(at('crashed/battleships.sqlite-wal'));
  expect((await command('restore', 'copy', 'crashed')).out).toContain('could not be read');
  expect(await gamesIn('crashed')).toEqual(['a']);
});

(process.platform === 'linux' ? test : test.skip)(
  'a restore moves and deletes no file that is open, which Windows would refuse',
  async () => {
    const [descriptors, held] = ['/proc/self/fd', []];
    const openFiles = () =>
      fs
        .readdirSync(descriptors)
        .flatMap((fd) =>
          fs.existsSync(`${descriptors}/${fd}`) ? fs.readlinkSync(`${descriptors}/${fd}`) : [],
        );
    for (const name of ['rmSync', 'renameSync']) {
      const real = fs[name];
      jest.spyOn(fs, name).mockImplementation((path, other) => {
        held.push(...openFiles().filter((each) => each.startsWith(path)));
        return real(path, other);
      });
    }
    expect((await command('restore', 'copy', 'crashed')).status).toBe(0);
    expect(held).toEqual([]);
  },
);

test('a restore is refused while a server runs', async () => {
  expect(await command('restore', 'copy')).toMatchObject({
    status: 1,
    err: expect.stringContaining('already using'),
  });
  expect(await served.selectFrom('games').select('code').execute()).toHaveLength(2);
});

const change = (statement) => (path) => new Sqlite(path).exec(statement);
test.each([
  ['missing', 'no such file', (path) => fs.rmSync(path)],
  ['empty', 'not a whole', (path) => fs.truncateSync(path)],
  ['text', 'not a whole', (path) => fs.writeFileSync(path, 'words '.repeat(999))],
  ['a page short', 'not a whole', (path) => fs.truncateSync(path, fs.statSync(path).size - 4096)],
  ['a byte short', 'not a whole', (path) => fs.truncateSync(path, fs.statSync(path).size - 1)],
  ['another program’s', 'not a whole', change('delete from kysely_migration')],
  ['newer', 'a newer version', change("insert into kysely_migration values ('999 later', '2999-01-01')")],
])('a backup that is %s is refused, and nothing changes', async (_, cause, spoil) => {
  spoil(at('copy'));
  const before = filesIn('crashed');
  expect(await command('restore', 'copy', 'crashed')).toEqual({
    status: 1,
    out: '',
    err: expect.stringContaining(cause),
  });
  expect(filesIn('crashed')).toEqual(before);
});

test('a restore that fails at its last step puts everything back', async () => {
  const [before, rename] = [filesIn('crashed'), fs.renameSync];
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (to === at('crashed/battleships.sqlite')) throw Object.assign(new Error(), { code: 'ENOSPC' });
    rename(from, to);
  });
  expect((await command('restore', 'copy', 'crashed')).err).toContain('the disk is full');
  expect(filesIn('crashed')).toEqual(before);
});

test('a backup of a missing or damaged database leaves the last one as it was', async () => {
  const good = read(at('copy'));
  fs.mkdirSync(at('damaged'));
  fs.writeFileSync(at('damaged/battleships.sqlite'), fs.readFileSync(at('copy')).fill(255, 20_480));
  expect((await command('backup', 'copy', 'mistyped')).err).toContain('holds no database');
  expect((await command('backup', 'copy', 'damaged')).err).toContain('not a whole');
  expect([read(at('copy')) === good, fs.readdirSync(at())]).toEqual([
    true,
    ['copy', 'crashed', 'damaged', 'data'],
  ]);
});

test.each([
  ['data/battleships.sqlite', 'own files'],
  ['data/battleships.sqlite-wal', 'own files'],
  ['crashed/battleships.sqlite', 'would be replayed'],
  ['crashed', 'is not a file'],
])('a backup is not written to %s', async (file, cause) =>
  expect((await command('backup', file)).err).toContain(cause),
);

test.each(['backup', 'restore'])('%s sends PostgreSQL to pg_dump, unless a folder is named', async (name) => {
  process.env.DATABASE_URL = 'postgres://unused';
  expect(await run(battleships, [name, at('copy')])).toMatchObject({
    status: 1,
    err: expect.stringContaining('pg_dump'),
  });
  expect((await command(name, 'copy', 'crashed')).status).toBe(0);
});
