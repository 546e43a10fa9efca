// Uses the package that is installed in the folder INSTALLED, on the Node that runs this file.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { io } from 'socket.io-client';
import { PROTOCOL as version } from '../src/live/protocol.ts';

const folder = process.env.INSTALLED;
const program = join(folder, 'node_modules/.bin/battleships');
const inFolder = { cwd: folder, env: { PATH: process.env.PATH, DATA_DIR: 'data' } };
const run = (...args) =>
  execFileSync(process.execPath, args, { ...inFolder, encoding: 'utf8', stdio: 'pipe' });

/** Signs a player up as a browser does, and gives the function by which they ask things of the server. */
async function player(origin, t) {
  const { headers } = await fetch(`${origin}/player`, {
    method: 'POST',
    headers: { origin, 'content-type': 'application/json' },
    body: JSON.stringify({ version, type: 'sign-up', secret: randomBytes(16).toString('hex') }),
  });
  const extraHeaders = { origin, cookie: headers.get('set-cookie').split(';')[0] };
  const socket = io(origin, { path: '/live/', transports: ['websocket'], forceNew: true, extraHeaders });
  t.after(() => socket.disconnect());
  return async (type, fields) => {
    const reply = await socket.emitWithAck('request', { version, type, ...fields });
    assert.equal(reply.refusal, undefined);
    return reply;
  };
}

/** Plays a game in which each side has one ship, on A1 and B1. Gives the state of whoever began. */
async function playGame([ann, bob]) {
  const person = { name: 'Sailor', avatar: 'pilot' };
  const rules = JSON.parse(
    run('-p', "JSON.stringify(require('battleships').defineRules({ rows: 4, cols: 4, fleet: [2] }))"),
  );
  const { code } = await ann('create', { person, rules, pace: null });
  await bob('join', { code, person });
  const stateOf = async (ask) => (await ask('watch', { code })).update;
  const ships = [{ length: 2, at: { row: 0, col: 0 }, direction: 'horizontal' }];
  for (const ask of [ann, bob]) await ask('ready', { code, round: (await stateOf(ask)).round, ships });
  const [first, second] = (await stateOf(ann)).battle.isMyTurn ? [ann, bob] : [bob, ann];
  const fire = async (ask, col) =>
    ask('fire', { code, state: (await stateOf(ask)).number, squares: [{ row: 0, col }] });
  await fire(first, 0);
  await fire(second, 0);
  await fire(first, 1);
  return stateOf(first);
}

test('the library loads by import and by require', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const needsNoPage = (path) => exports[path].import && !/react|widgets|element/.test(path);
  for (const path of Object.keys(exports).filter(needsNoPage)) {
    const entry = path.replace('.', 'battleships');
    const loadsAlike = `import('${entry}').then((all) => assert.deepEqual(Object.keys(all), Object.keys(require('${entry}')).sort()))`;
    run('-e', loadsAlike);
  }
});

test('the arena plays on its threads', () => {
  assert.match(run(program, 'arena', 'captain', '--games', '4'), /captain/i);
});

test(
  'the server referees a game, is backed up, stops cleanly and is restored',
  { timeout: 60_000 },
  async (t) => {
    const server = spawn(process.execPath, [program, 'serve', '--port', '0'], inFolder);
    t.after(() => server.kill('SIGKILL'));
    const closed = once(server, 'close');
    let warnings = '';
    server.stderr.on('data', (text) => (warnings += text));
    const [greeting] = await Promise.race([once(server.stdout, 'data'), closed]);
    const origin = /http:\S+\d/.exec(greeting)?.[0] ?? assert.fail(warnings);

    assert.equal((await fetch(`${origin}/health`)).status, 200);
    assert.match(await (await fetch(origin)).text(), /<title>Battleships/);
    const { ending } = await playGame([await player(origin, t), await player(origin, t)]);
    assert.equal(ending.first, 'me');
    assert.match(run(program, 'backup', 'copy.sqlite'), /^Backed up 1 live game/);

    server.kill('SIGTERM');
    assert.deepEqual(await closed, [0, null]);
    assert.equal(warnings, '');
    assert.match(run(program, 'restore', 'copy.sqlite'), /^Restored 1 live game/);
  },
);
