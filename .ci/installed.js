// Uses the package that is installed in the folder INSTALLED, on the Node that runs this file.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';

const folder = process.env.INSTALLED;
const program = join(folder, 'node_modules/.bin/battleships');
const load = createRequire(join(folder, 'package.json'));
const inFolder = { cwd: folder, env: { PATH: process.env.PATH, DATA_DIR: 'data' } };
const run = (...args) =>
  execFileSync(process.execPath, args, { ...inFolder, encoding: 'utf8', stdio: 'pipe' });

/** Two programs play a live game to its end. Gives the winner as each of them sees it. */
async function playGame(url, t) {
  const { Gameboard, autoplay } = load('battleships');
  const { connect } = load('battleships/live');
  const [ann, bob] = [await connect(url, { name: 'Ann' }), await connect(url, { name: 'Bob' })];
  t.after(() => [ann, bob].forEach((client) => client.close()));
  const invited = await ann.invite({ rules: { rows: 4, cols: 4, fleet: [2] } });
  const games = [invited, await bob.join(invited.link)];
  for (const game of games) {
    const board = new Gameboard(game.rules);
    board.placeShips();
    await game.ready(board.ownerView().ships);
    autoplay(game);
  }
  return Promise.all(games.map((game) => game.finished()));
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
    assert.deepEqual((await playGame(origin, t)).sort(), ['enemy', 'me']);
    assert.equal(JSON.parse(run(program, 'admin', 'stats', '--json')).players, 2);
    assert.match(run(program, 'backup', 'copy.sqlite'), /^Backed up 1 live game/);

    server.kill('SIGTERM');
    assert.deepEqual(await closed, [0, null]);
    assert.equal(warnings, '');
    assert.match(run(program, 'restore', 'copy.sqlite'), /^Restored 1 live game/);
  },
);
