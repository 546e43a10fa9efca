import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer } from 'node:net';
import { sql } from 'kysely';
import { io } from 'socket.io-client';
import { openDatabase } from './database/openDatabase.js';
import { healthCheck } from './health.js';
import { pushKeys } from './database/subscriptions.js';
import { serve } from './serve.js';
import { emptyDatabase, serveApart, storeGame, until } from './testing.js';

let place, logged, stops;
const log = (line) => logged.push(line);
const healthOf = async ({ port }) => (await fetch(`http://127.0.0.1:${port}/health`)).status;
const becomes = (server, status) => until(async () => (await healthOf(server)) === status);

async function start(more) {
  const server = await serve({ ...place, site: place.data, host: '127.0.0.1', port: 0, log, ...more });
  stops.push(() => server.close());
  return server;
}

async function opened(more) {
  const { database } = await openDatabase({ ...place, ...more }, log);
  stops.push(() => database.destroy());
  return database;
}

function useDatabase(postgres) {
  beforeEach(async () => {
    place = await emptyDatabase(postgres);
    [logged, stops] = [[], [place.remove]];
  });
  afterEach(async () => {
    for (const stop of stops.reverse()) await stop();
  });
}

test('a crowd of checks costs one probe a second, a hung probe fails, and each change is logged once', async () => {
  jest.useFakeTimers();
  logged = [];
  const probe = jest.fn(async () => {});
  const check = healthCheck(probe, log);
  async function afterASecond() {
    await jest.advanceTimersByTimeAsync(1000);
    const outcome = check().then(() => 'well', String);
    await jest.advanceTimersByTimeAsync(2000);
    return outcome;
  }
  for (let i = 0; i < 50; i++) await Promise.all([check(), check()]);
  expect(probe).toHaveBeenCalledTimes(1);
  probe.mockImplementation(() => new Promise(() => {}));
  expect([await afterASecond(), await afterASecond()]).toEqual(
    Array(2).fill('Error: the database does not answer'),
  );
  probe.mockResolvedValue();
  expect(await afterASecond()).toBe('well');
  expect(logged).toEqual(['unhealthy: Error: the database does not answer', 'healthy again']);
  jest.useRealTimers();
});

describe('on SQLite', () => {
  useDatabase(false);

  test('a deleted folder is unhealthy and takes no write, even once another is in its place', async () => {
    const data = `${place.data}/inner`;
    const [server, database] = [await start({ data }), await opened({ data })];
    fs.rmSync(data, { recursive: true });
    await expect(storeGame(database, 'a')).rejects.toThrow('deleted or replaced');
    await opened({ data });
    await expect(database.transaction().execute((each) => storeGame(each, 'b'))).rejects.toThrow(
      'deleted or replaced',
    );
    expect(await healthOf(server)).toBe(503);
  });

  test('damage to a game that nobody is reading is unhealthy', async () => {
    const [server, database] = [await start({ sweepMs: 1e6 }), await opened()];
    await storeGame(database, 'a', 'damage '.repeat(5000));
    await sql`pragma wal_checkpoint(truncate)`.execute(database);
    await becomes(server, 200);
    const path = `${place.data}/battleships.sqlite`;
    const bytes = fs.readFileSync(path);
    const page = Math.floor(bytes.indexOf('damage '.repeat(580)) / 4096) * 4096;
    fs.writeFileSync(path, bytes.fill(255, page, page + 4096));
    await becomes(server, 503);
    expect(logged.at(-1)).toMatch(/^unhealthy: .*damaged/);
  });

  test('a file that cannot grow is unhealthy', async () => {
    const database = await opened();
    await pushKeys(database);
    await storeGame(database, 'a', 'x'.repeat(300_000));
    const server = await serveApart({ ...place, site: place.data }, 'ulimit -f 256');
    stops.push(server.kill);
    expect(await healthOf(server)).toBe(503);
  });
});

(process.env.TEST_DATABASE_URL ? describe : describe.skip)('on PostgreSQL', () => {
  useDatabase(true);

  /** A way to the database on which connections can go silent for good, as when a firewall forgets them. */
  async function relay() {
    const address = new URL(place.database);
    const [port, host, links] = [Number(address.port || 5432), address.hostname, []];
    const state = { isDown: false, links };
    const server = createServer({ allowHalfOpen: true }, (near) => {
      const link = { ends: [near, connect(port, host)], isSilent: state.isDown, listens: false };
      links.push(link);
      near.on('data', (bytes) => (link.listens ||= bytes.includes('listen ')));
      for (const [from, to] of [link.ends, link.ends.toReversed()])
        from
          .on('data', (bytes) => link.isSilent || to.write(bytes))
          .on('end', () => link.isSilent || to.end())
          .on('error', () => {});
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    stops.push(() => (server.close(), links.forEach(({ ends }) => ends.forEach((end) => end.destroy()))));
    address.host = `127.0.0.1:${server.address().port}`;
    return Object.assign(state, { database: address.href });
  }

  test('silence is unhealthy and fails a write, and the server recovers by itself', async () => {
    const way = await relay();
    const [server, database] = [
      await start({ database: way.database }),
      await opened({ database: way.database }),
    ];
    await becomes(server, 200);
    way.isDown = true;
    for (const link of way.links) link.isSilent = true;
    await Promise.all([
      becomes(server, 503),
      expect(storeGame(database, 'a')).rejects.toThrow('gone silent'),
    ]);
    way.isDown = false;
    await storeGame(database, 'a');
    await becomes(server, 200);
  });

  test('a silent listener is unhealthy until it is replaced, and browsers are then made to catch up', async () => {
    const way = await relay();
    const server = await start({ database: way.database });
    const browser = io(`http://127.0.0.1:${server.port}`, { path: '/live/', transports: ['websocket'] });
    stops.push(() => browser.disconnect());
    await once(browser, 'connect');
    await becomes(server, 200);
    const reconnected = once(browser, 'connect');
    way.links.find(({ listens }) => listens).isSilent = true;
    await becomes(server, 503);
    await Promise.all([becomes(server, 200), reconnected]);
  });

  test('a database that stops taking writes is unhealthy, and the log says why', async () => {
    const server = await start();
    await becomes(server, 200);
    const [database, name] = [await opened(), new URL(place.database).pathname.slice(1)];
    await sql.raw(`alter database ${name} set default_transaction_read_only = on`).execute(database);
    // The setting reaches only new connections.
    await sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = ${name} and pid <> pg_backend_pid()`.execute(database);
    await becomes(server, 503);
    await until(() => logged.some((line) => line.includes('read-only')));
  });

  test('commits wait for the disk, though the database says that they need not', async () => {
    await sql
      .raw(`alter database ${new URL(place.database).pathname.slice(1)} set synchronous_commit = off`)
      .execute(await opened());
    expect((await sql`show synchronous_commit`.execute(await opened())).rows).toEqual([
      { synchronous_commit: 'on' },
    ]);
  });
});
