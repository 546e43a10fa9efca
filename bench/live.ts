import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT, startServer } from '../e2e/package/server.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { allCoords, sameCoord } from '../src/domain/grid/coords.js';
import { RULES } from '../src/domain/index.js';
import { randomBoard } from '../src/domain/support/testing.js';
import { PROTOCOL } from '../src/live/protocol.js';
import { afterUpdate } from '../src/live/state.js';
import { emptyDatabase } from '../src/server/testing.js';
import { buildSite } from './browser.js';
import { keepCopying, newDevice } from './devices.js';
import { lightSocket } from './lightSocket.js';
import { ms, repeat, report } from './measure.js';

const SHOT_EVERY_MS = 2000;
const SECONDS = 30;
const LOADS = (process.env.LOADS ?? '500,2000,3500,5000').split(',').map(Number);
const KEEPING_UP_MS = 50;
const KILLS = 10;

let [largestUpdate, lastUpdate] = [0, undefined];
/** While the server is being killed, a shot that was answered may never be heard of. */
let hasBothSeen = true;

/** One side of a game. Each game comes from an address of its own, as each would behind a proxy. */
async function side(url: string, game: number) {
  const { headers } = await newDevice(url, `10.0.${game >> 8}.${game & 255}`);
  const me = {
    key: { code: '' },
    state: undefined,
    heard: () => {},
    socket: await lightSocket(url, headers, {
      onEvent(name, update) {
        if (name !== 'update') return;
        me.state = afterUpdate(me.state, update) ?? me.state;
        if (update.battle?.log.length) lastUpdate = update;
        if (game % 50 === 0) largestUpdate = Math.max(largestUpdate, JSON.stringify(lastUpdate ?? '').length);
        me.heard();
      },
      onReconnect: () => void me.ask('watch'),
    }),
    async ask(type: string, more = {}) {
      const reply = await me.socket.ask({ version: PROTOCOL, type, ...me.key, ...more });
      me.state = reply?.update ?? me.state;
      return reply;
    },
  };
  return me;
}

/** A classic game that is so many shots old, up to 80, so that records are as long as in real play. */
export async function openGame(url: string, game: number) {
  const sides = [await side(url, game), await side(url, game)];
  const person = { name: 'Bench', avatar: 'pilot' };
  const { code } = await sides[0].ask('create', { person, rules: RULES.classic, pace: null });
  for (const { key } of sides) key.code = code;
  await sides[1].ask('join', { person });
  const { ships } = randomBoard(game).ownerView();
  for (const each of sides) await each.ask('ready', { round: 0, ships });
  for (const each of sides) await each.ask('watch');
  // One ship square comes last, so that no game ends in the run.
  const targets = allCoords(RULES.classic).filter((at) => !sameCoord(at, ships[0].at));
  const table = { sides, answered: 0, shoot };

  /** The milliseconds until both sides have seen the shot, or null if it was not answered. */
  async function shoot(): Promise<number | null> {
    const mover = sides.find(({ state }) => state.battle.isMyTurn);
    if (!mover?.socket.isConnected()) return null;
    const { number, battle } = mover.state;
    const started = performance.now();
    const seen = sides.map((each) => new Promise<void>((resolve) => (each.heard = resolve)));
    const reply = await mover.ask('fire', { state: number, squares: [targets[battle.log.length >> 1]] });
    if (!reply || reply.refusal) return null;
    table.answered = battle.log.length + 1;
    if (hasBothSeen) await Promise.all(seen);
    return performance.now() - started;
  }
  return table;
}

/** Has every game fire every two seconds, until the work is done. Gives the time that each shot took. */
async function firing(tables, work: Promise<unknown>): Promise<(number | null)[]> {
  const times = [];
  let isDone = false;
  void work.then(() => (isDone = true));
  const begun = performance.now();
  await Promise.all(
    tables.map(async (table) => {
      for (let due = begun + Math.random() * SHOT_EVERY_MS; !isDone; due += SHOT_EVERY_MS) {
        await sleep(Math.max(0, due - performance.now()));
        times.push(await table.shoot());
      }
    }),
  );
  return times;
}

async function inBatches<T>(items: T[], act: (item: T) => Promise<unknown>): Promise<void> {
  const waiting = items.values();
  await Promise.all(
    repeat(100, async () => {
      for (const item of waiting) await act(item);
    }),
  );
}

const statusOf = (pid: number, name: string): string => readFileSync(`/proc/${pid}/${name}`, 'utf8');

/** The milliseconds of processor that a process has used, in all of its threads. */
function processorMs(pid: number): number {
  const [user, system] = statusOf(pid, 'stat').split(') ')[1].split(' ').slice(11, 13);
  return 10 * (Number(user) + Number(system));
}

/** Has the games fire until the work is done, and reports on the shots. Gives the time within which 95% were seen. */
async function reportOn(what: string, pid: number, tables, work: Promise<unknown>): Promise<number> {
  const before = processorMs(pid);
  const times = (await firing(tables, work)).map((taken) => taken ?? 5000);
  const peak = Number(/VmHWM:\s+(\d+)/.exec(statusOf(pid, 'status'))[1]) * 1024;
  report(
    `${what}, ${tables.length} games: median, 95%; processor a shot; memory`,
    `${ms(quantile(times, 0.5))}, ${ms(quantile(times, 0.95))}; ${ms((processorMs(pid) - before) / times.length)}; ${Math.round(peak / 1e6)} MB`,
  );
  return quantile(times, 0.95);
}

/** The same traffic, through a server that only passes it on. */
async function measureEcho(games: number): Promise<void> {
  const server = await startServer('bench/echoServer.js');
  const [tables, sockets] = [[], []];
  await inBatches(repeat(games, String), async (code) => {
    let [unheard, onHeard] = [0, () => {}];
    const handlers = { onEvent: () => --unheard === 0 && onHeard(), onReconnect() {} };
    const sides = [await lightSocket(server.url, {}, handlers), await lightSocket(server.url, {}, handlers)];
    for (const each of sides) await each.ask({ code });
    sockets.push(...sides);
    tables.push({
      async shoot() {
        const started = performance.now();
        const seen = new Promise<void>((resolve) => ([unheard, onHeard] = [2, resolve]));
        await Promise.all([seen, sides[0].ask({ code, update: lastUpdate })]);
        return performance.now() - started;
      },
    });
  });
  await reportOn('A bare echo', server.pid, tables, sleep(SECONDS * 500));
  for (const socket of sockets) socket.close();
  await server.stop();
}

async function measure(name: string, postgres: boolean): Promise<void> {
  const place = await emptyDatabase(postgres);
  const flags = [
    '--trust-proxy',
    '--data',
    place.data,
    ...(place.database ? ['--database', place.database] : []),
  ];
  let server = await startServer(BUILT, ...flags);
  const tables = [];

  async function killRepeatedly(): Promise<void> {
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(2500 + Math.random() * 1000);
      await server.stop('SIGKILL');
      server = await startServer(BUILT, ...flags, '--port', server.port);
    }
  }

  for (const games of LOADS) {
    await inBatches(repeat(games, (game) => game).slice(tables.length), async (game) => {
      const table = await openGame(server.url, game);
      // Slowly enough for the server's limit on messages.
      for (let shot = 0; shot < game % 81; shot++) await Promise.all([table.shoot(), sleep(35)]);
      tables.push(table);
    });
    if ((await reportOn(name, server.pid, tables, keepCopying(server.url, SECONDS))) > KEEPING_UP_MS) break;
    if (games !== LOADS[0]) continue;

    hasBothSeen = false;
    const answered = (await firing(tables, killRepeatedly())).filter((taken) => taken !== null).length;
    let lost = 0;
    await inBatches(tables, async (table) => {
      for (const each of table.sides) while (!(await each.ask('watch'))?.update) await sleep(100);
      lost += Math.max(0, table.answered - table.sides[0].state.battle.log.length);
    });
    hasBothSeen = true;
    report(`${name}: answered shots lost over ${KILLS} kill -9s`, `${lost} of ${answered}`);
  }
  for (const { socket } of tables.flatMap(({ sides }) => sides)) socket.close();
  await server.stop();
  await place.remove();
}

export async function live(): Promise<void> {
  buildSite();
  await measure('SQLite', false);
  await measureEcho(LOADS.at(-1));
  report('The largest message for a shot', `${largestUpdate} bytes`);
  if (process.env.TEST_DATABASE_URL) await measure('PostgreSQL', true);
  else report('PostgreSQL', 'source .ci/postgres first');
}
