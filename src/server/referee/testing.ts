import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { io } from 'socket.io-client';
import { defineRules } from '../../domain/index.js';
import { across, squares } from '../../domain/support/testing.js';
import { Connection } from '../../live/Connection.js';
import { RemotePlayer } from '../../live/RemotePlayer.js';
import { PROTOCOL } from '../../live/protocol.js';
import { afterUpdate } from '../../live/state.js';
import { databaseIn } from '../database/dataFolder.js';
import { openDatabase } from '../database/openDatabase.js';
import { cookieFor } from '../players/cookie.js';
import { serve } from '../serve.js';
import { emptyDatabase, newSecret, until } from '../testing.js';

export const DAY = 86_400_000;
export const rules = defineRules({ rows: 4, cols: 4, fleet: [2] });
export const person = (name) => ({ name, avatar: 'pilot' });
export const onPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;

/** Each test's server, its database, its log, and the time that it reads. */
export const world = { place: undefined, server: undefined, logged: [], clock: 0, sockets: [], stops: [] };

/** Unless told otherwise it sweeps only as it starts, and so takes no jump of the clock for an outage. */
export const start = (port = 0, more = {}) =>
  serve({
    ...world.place,
    site: `${world.place.data}/site`,
    host: '127.0.0.1',
    port,
    log: (line) => world.logged.push(line),
    now: () => world.clock,
    sweepMs: 20 * DAY,
    gatheringMs: 10,
    pauseMs: 10,
    ...more,
  });

let emptyTables;

/** Copying a SQLite file is quicker than making its tables again. */
async function copyEmptyTables() {
  const path = databaseIn(world.place.data);
  emptyTables ??= await onDatabase('pragma wal_checkpoint(truncate)').then(() => readFileSync(path));
  writeFileSync(path, emptyTables);
}

beforeEach(async () => {
  Object.assign(world, { place: await emptyDatabase(), logged: [], clock: 1e12, sockets: [], stops: [] });
  mkdirSync(`${world.place.data}/site`);
  if (!world.place.database) await copyEmptyTables();
  world.server = await start();
});

afterEach(async () => {
  world.sockets.forEach((socket) => socket.disconnect());
  world.stops.forEach((stop) => stop());
  await world.server.close();
  await world.place.remove();
});

export async function restart(whileDown = () => {}, more = {}) {
  await world.server.close();
  await until(() => world.sockets.every(({ connected }) => !connected));
  await whileDown();
  // Another suite's server may have been given the port meanwhile, and has it until its test ends.
  await until(() =>
    start(world.server.port, more).then(
      (server) => (world.server = server),
      (error) => (/port \d+ is in use/.test(error.message) ? false : Promise.reject(error)),
    ),
  );
}

export async function onDatabase(...statements) {
  const { database } = await openDatabase(world.place, () => {});
  try {
    let rows;
    for (const statement of statements) ({ rows } = await sql.raw(statement).execute(database));
    return rows;
  } finally {
    await database.destroy();
  }
}

const POSTED =
  'sign-up sync glance decline former-ids unblock devices leave erase push-key drop offer-link look-at-link link subscribe'.split(
    ' ',
  );
export const ORIGIN = 'http://site.test';
const headersFor = (secret) => ({ origin: ORIGIN, cookie: cookieFor(ORIGIN, secret).split(';')[0] });

/** Posts a request as the device with this secret. */
export const post = (secret, request, { port = world.server.port, headers = {} } = {}) =>
  fetch(`http://127.0.0.1:${port}/player`, {
    method: 'POST',
    headers: { ...headersFor(secret), 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ version: PROTOCOL, ...request }),
  });

/**
 * A bare socket, which records all that it is sent. It signs up when told to, and waits when told that it is too fast,
 * unless it is rude. Another's `secret` makes it a second tab of that browser.
 */
export function browser({ rude = false, port = world.server.port, secret = newSecret(), headers = {} } = {}) {
  const socket = io(`http://127.0.0.1:${port}`, {
    path: '/live/',
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 50,
    extraHeaders: { host: new URL(ORIGIN).host, ...headersFor(secret), ...headers },
  });
  const me = { socket, secret, code: undefined, heard: [], state: undefined };
  function hear(event, value) {
    me.heard.push([event, value]);
    const update = event === 'update' ? value : (value?.update ?? value?.state);
    if (update) me.state = afterUpdate(me.state, update) ?? me.state;
    me.code = (event === 'paired' ? value : event === 'reply' ? value.code : null) ?? me.code;
  }
  socket.onAny(hear);
  world.sockets.push(socket);
  async function ask(type, more = {}) {
    const { code, state } = me;
    const request = { type, code, round: state?.round, state: state?.number, wanted: true, ...more };
    const isPosted = POSTED.includes(type);
    const reply = await (isPosted
      ? (await post(secret, request, { port, headers })).json()
      : socket.emitWithAck('request', { version: PROTOCOL, ...request }));
    if (reply.refusal?.code === 'no-player' && !headers.origin) {
      await ask('sign-up', { secret });
      return ask(type, more);
    }
    if (reply.refusal?.code === 'too-fast' && !rude) {
      await new Promise((resolve) => setTimeout(resolve, reply.refusal.retryAfterMs));
      return ask(type, more);
    }
    if (reply.refusal)
      expect(`${reply.refusal.code}: ${reply.refusal.message}`).toMatch(/^[a-z-]+: [A-Z]\S*( \S+)+\.$/);
    hear('reply', reply);
    return reply;
  }
  return Object.assign(me, { ask, refusal: async (...request) => (await ask(...request)).refusal?.code });
}

/** The same seats, taken over by the class that the site uses. */
export async function asPlayers(sides) {
  const players = sides.map((side) => {
    side.socket.disconnect();
    return new RemotePlayer(
      new Connection(`http://127.0.0.1:${world.server.port}/`, { headers: headersFor(side.secret) }),
      { code: side.code },
    );
  });
  world.stops.push(...players.map((player) => player.start()));
  await until(() => players.every((player) => player.getStatus().state));
  return players;
}

export async function invited(more = {}) {
  const ann = browser();
  await ann.ask('create', { person: person('Ann'), rules, pace: null, ...more });
  await ann.ask('watch');
  return ann;
}

export async function seated(more) {
  const [ann, bob] = [await invited(more), browser()];
  await bob.ask('join', { code: ann.code, person: person('Bob') });
  await bob.ask('watch');
  await until(() => ann.state.enemy);
  return [ann, bob];
}

export const seek = (who, name = 'Someone') => who.ask('seek', { person: person(name) });

/** Two who were paired from the queue, each at their game. On PostgreSQL the pairing may come after the reply. */
export async function strangers(a, b) {
  for (const each of [a, b]) await seek(each);
  await until(() => a.code && b.code);
  for (const each of [a, b]) await each.ask('watch');
  return [a, b];
}

export const presence = ({ heard }) => heard.findLast(([event]) => event === 'presence')?.[1];
export const agree = (sides) => until(() => sides[0].state.number === sides[1].state.number);

/** Both sides, whoever begins first. Unless said, each has its one ship on A1 and B1. */
export async function battle(more = {}, bobsShip = across('a1', 2)) {
  const sides = await seated(more);
  await Promise.all(
    sides.map((side, i) => side.ask('ready', { ships: [i === 0 ? across('a1', 2) : bobsShip] })),
  );
  await until(() => sides.every(({ state }) => state.battle));
  return sides[0].state.battle.isMyTurn ? sides : sides.reverse();
}

export async function fireInTurn(sides, labels) {
  for (const target of squares(labels)) {
    const mover = sides.find(({ state }) => state.battle.isMyTurn);
    expect(await mover.ask('fire', { squares: [target] })).toEqual({});
    await agree(sides);
  }
}
