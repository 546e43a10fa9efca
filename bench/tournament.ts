import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT, startServer } from '../e2e/package/server.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { RULES, untriedSquares } from '../src/domain/index.js';
import { randomBoard } from '../src/domain/support/testing.js';
import { Connection } from '../src/live/Connection.js';
import { Following } from '../src/live/Following.js';
import { RemotePlayer } from '../src/live/RemotePlayer.js';
import { PROTOCOL } from '../src/live/protocol.js';
import { gameUnderWay } from '../src/live/tournaments/view.js';
import { cookieFor } from '../src/server/players/cookie.js';
import { emptyDatabase, newSecret } from '../src/server/testing.js';
import { buildSite } from './browser.js';
import { ms, repeat, report } from './measure.js';

const [ENTRANTS, SPECTATORS] = [200, 100];
const SECONDS = 90;
/** About three times as fast as people play, so that games end and are paired again within the run. */
const THINKING_MS = 1000;

/** Resolves once a store passes the test. */
async function when(store, test: () => unknown): Promise<void> {
  let stop;
  if (!test()) await new Promise((resolve) => (stop = store.subscribe(() => test() && resolve(null))));
  stop?.();
}

/** The processor's milliseconds that a process has had. Linux counts them in hundredths of a second. */
function cpuTimeOf(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15).map(Number);
  return 10 * (user + system);
}

/** Signs a device up, and gives the way to open its sockets. All come from one address. */
async function device(url: string): Promise<() => Connection> {
  const [origin, secret] = [new URL(url).origin, newSecret()];
  const headers = { origin, cookie: cookieFor(origin, secret).split(';')[0] };
  await fetch(`${url}player`, {
    method: 'POST',
    headers: { origin, 'content-type': 'application/json' },
    body: JSON.stringify({ version: PROTOCOL, type: 'sign-up', secret }),
  });
  return () => new Connection(url, { headers });
}

async function measure(name: string, postgres: boolean): Promise<void> {
  const place = await emptyDatabase(postgres);
  const server = await startServer(
    BUILT,
    '--data',
    place.data,
    ...(place.database ? ['--database', place.database] : []),
  );
  const host = (await device(server.url))();
  const stops = [host.open()];
  await when(host, () => host.getStatus() === 'connected');
  const terms = {
    title: 'Bench',
    rules: RULES.classic,
    pace: 15,
    form: { kind: 'clock', length: 10 },
  } as const;
  const { code: id } = await host.ask({ type: 'tournament', act: 'create', ...terms });
  const follow = (connection) =>
    new Following(connection, 'tournament', { type: 'tournament', act: 'follow', id });
  const times = [];
  let results = 0;

  async function playGame(seat: RemotePlayer, seed: number): Promise<void> {
    const state = () => seat.getStatus().state;
    await when(seat, state);
    await sleep(Math.random() * 3000);
    const { ships } = randomBoard(seed).ownerView();
    seat.ready(ships);
    // Some give up early, so that results come all through the run.
    for (let left = 10 + Math.random() * 90; ; left--) {
      await when(seat, () => state().battle?.isMyTurn || state().ending || state().calledOff);
      await sleep(THINKING_MS * (0.5 + Math.random()));
      if (state().ending || state().calledOff) return void (state().battle?.winner === 'me' && results++);
      const [started, { number }] = [performance.now(), state()];
      if (left < 0) seat.resign();
      else seat.attack(untriedSquares(seat.getSnapshot().enemy)[0]);
      await when(seat, () => state().number > number || state().calledOff);
      if (left >= 0) times.push(performance.now() - started);
    }
  }

  /** As on the site, an entrant follows the table only between games. */
  async function entrant(i: number): Promise<() => Promise<void>> {
    const connect = await device(server.url);
    const table = follow(connect());
    let stop = table.subscribe(() => {});
    await when(table, () => table.getStatus().view);
    const { role } = await table.ask({
      type: 'tournament',
      act: 'enter',
      id,
      person: { name: `Player ${i}`, avatar: 'pilot' },
    });
    return async () => {
      for (let last; ; stop = table.subscribe(() => {})) {
        const view = () => table.getStatus().view;
        const next = () => view() && gameUnderWay(view(), role.entrant)?.code;
        await when(table, () => view()?.stage === 'over' || (next() && next() !== last));
        last = next();
        stop();
        if (!last) return;
        const seat = new RemotePlayer(connect(), { code: last });
        const leave = seat.start();
        await playGame(seat, i).finally(leave);
      }
    };
  }

  /** Each follows the table, and whichever game is at its top. */
  function spectator(): () => void {
    const table = follow(new Connection(server.url));
    let [top, leave] = [undefined, () => {}];
    const stop = table.subscribe(() => {
      const code = table.getStatus().view?.games[0]?.code;
      if (!code || code === top) return;
      leave();
      top = code;
      leave = new Following(new Connection(server.url), 'spectatorView', {
        type: 'spectate',
        code,
      }).subscribe(() => {});
    });
    return () => (stop(), leave());
  }

  const entrants = [];
  for (let i = 0; i < ENTRANTS; i++) entrants.push(await entrant(i));
  stops.push(...repeat(SPECTATORS, spectator));
  const playing = Promise.all(entrants.map((play) => play()));
  await host.ask({ type: 'tournament', act: 'start', id });
  const cpuBefore = cpuTimeOf(server.pid);
  await sleep(SECONDS * 1000);
  const share = (cpuTimeOf(server.pid) - cpuBefore) / (SECONDS * 1000);
  const peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) * 1024;
  report(`${name}: shots and results in ${SECONDS} s`, `${times.length}, ${results}`);
  report(
    `${name}: median and 95% of shots; peak memory`,
    `${ms(quantile(times, 0.5))}, ${ms(quantile(times, 0.95))}; ${Math.round(peak / 1e6)} MB`,
  );
  report(`${name}: the server's share of one core`, `${Math.round(100 * share)}%`);
  await host.ask({ type: 'tournament', act: 'end', id });
  await playing;
  for (const stop of stops) stop();
  await server.stop();
  await place.remove();
}

export async function tournament(): Promise<void> {
  buildSite();
  await measure('SQLite', false);
  if (process.env.TEST_DATABASE_URL) await measure('PostgreSQL', true);
  else report('PostgreSQL', 'source .ci/postgres first');
}
