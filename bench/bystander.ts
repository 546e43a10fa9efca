// What one visitor's abuse does to another's game, and to the server's memory.
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { io } from 'socket.io-client';
import { bundleServer } from '../.config/bundle.js';
import { startServer } from '../e2e/package/server.js';
import { allCoords, sameCoord } from '../src/domain/grid/coords.js';
import { RULES } from '../src/domain/index.js';
import { randomBoard } from '../src/domain/support/testing.js';
import { PROTOCOL } from '../src/live/protocol.js';
import { afterUpdate } from '../src/live/state.js';
import { emptyDatabase, until } from '../src/server/testing.js';
import { newDevice } from './devices.js';
import { ms, report } from './measure.js';

const SHOT_EVERY_MS = 100;
const FOLDER = 'node_modules/.cache/server';
let isBundled = false;

/** Bundles the server without the site, which is much quicker. Gives a program whose last argument is its folder. */
function serverAlone(): string {
  const program = `${FOLDER}/serve.mjs`;
  if (isBundled) return program;
  bundleServer('src/server/index.ts', `${FOLDER}/server.mjs`);
  writeFileSync(
    program,
    `import { serve } from './server.mjs';
    const data = process.argv.at(-1);
    await serve({ data, site: data + '/site', host: '127.0.0.1', port: 0, trustProxy: true, log: console.log });`,
  );
  isBundled = true;
  return program;
}

/** A signed-up player with a socket, at this address behind the proxy. `ask` adds the `code` of their game. */
export async function visitor(url: string, address: string) {
  const device = await newDevice(url, address);
  const socket = io(url, {
    path: '/live/',
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    extraHeaders: device.headers,
  });
  const me = {
    ...device,
    socket,
    code: undefined,
    state: undefined,
    async ask(type: string, more = {}) {
      const request = { version: PROTOCOL, type, code: me.code, ...more };
      const reply = await socket.timeout(120_000).emitWithAck('request', request);
      me.state = reply.update ?? me.state;
      return reply;
    },
  };
  socket.on('update', (update) => (me.state = afterUpdate(me.state, update) ?? me.state));
  return me;
}

/** Begins a classic game between two visitors. Gives the squares at which both can fire without ending it. */
async function begin(sides) {
  const person = { name: 'Bystander', avatar: 'pilot' };
  const { ships } = randomBoard(1).ownerView();
  const { code } = await sides[0].ask('create', { person, rules: RULES.classic, pace: null });
  for (const side of sides) side.code = code;
  await sides[1].ask('join', { person });
  for (const side of sides) await side.ask('ready', { round: 0, ships });
  for (const side of sides) await side.ask('watch');
  return allCoords(RULES.classic)
    .filter((at) => !sameCoord(at, ships[0].at))
    .flatMap((at) => [at, at]);
}

/** The milliseconds until both sides have seen a shot. */
async function shoot(sides, target): Promise<number> {
  const mover = sides.find(({ state }) => state.battle.isMyTurn);
  const { number } = mover.state;
  const started = performance.now();
  const { refusal } = await mover.ask('fire', { state: number, squares: [target] });
  if (refusal) throw new Error(`The bystander's shot was refused: ${refusal.message}`);
  await until(() => sides.every(({ state }) => state.number > number));
  return performance.now() - started;
}

/** Says when its game has begun, plays until it is told to stop, and then says how long its slowest shot took. */
async function playAsBystander(url: string): Promise<void> {
  const sides = [await visitor(url, '10.254.0.1'), await visitor(url, '10.254.0.2')];
  let targets = await begin(sides);
  let slowest = 0;
  let isOver = false;
  parentPort.once('message', () => (isOver = true));
  parentPort.postMessage('begun');
  for (; !isOver; await sleep(SHOT_EVERY_MS)) {
    if (targets.length === 0) targets = await begin(sides);
    slowest = Math.max(slowest, await shoot(sides, targets.shift()));
  }
  parentPort.postMessage(slowest);
}

if (workerData?.bystanderOf) void playAsBystander(workerData.bystanderOf);

const megabytesOf = (pid: number): number =>
  Math.round((Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6);

/** The server under abuse. It trusts X-Forwarded-For, and serves the files in `site`, which starts empty. */
export type Target = { url: string; port: number; site: string };

/**
 * Starts a server on loopback, and plays a game there for as long as the abuse lasts. Reports the slowest shot, and
 * the server's memory at the start, middle and end. If the abuse gives a text, that is reported too.
 */
export async function besideBystander(
  name: string,
  abuse: (target: Target) => Promise<string | void>,
): Promise<void> {
  const place = await emptyDatabase(false);
  const site = `${place.data}/site`;
  mkdirSync(site);
  const server = await startServer(serverAlone(), place.data);
  // On a thread of its own, so that the work of making the abuse is not timed.
  const bystander = new Worker(new URL(import.meta.url), { workerData: { bystanderOf: server.url } });
  try {
    await once(bystander, 'message');
    const memory = [megabytesOf(server.pid)];
    const sampling = setInterval(() => memory.push(megabytesOf(server.pid)), SHOT_EVERY_MS).unref();
    const abusing = abuse({ url: server.url, port: Number(server.port), site }).finally(() => {
      bystander.postMessage('stop');
      clearInterval(sampling);
    });
    const [outcome, [slowest]] = await Promise.all([abusing, once(bystander, 'message')]);
    const stages = [memory[0], memory[memory.length >> 1], memory.at(-1)].join(', ');
    report(name, `slowest shot ${ms(slowest)}; ${stages} MB${outcome ? `; ${outcome}` : ''}`);
  } finally {
    await bystander.terminate();
    await server.stop();
    await place.remove();
  }
}
