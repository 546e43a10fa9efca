import { spawnSync } from 'node:child_process';
import { readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { logTo, scriptedBot } from '../contest/testing.js';
import { autoplay, RULES, untriedSquares } from '../domain/index.js';
import { across, at } from '../domain/support/testing.js';
import { connect } from '../live/index.js';
import { browser, restart, rules, world } from '../server/referee/testing.js';
import { until } from '../server/testing.js';
import { battleships } from './battleships.js';
import { read, run, scratchFolder } from './testing.js';

const path = scratchFolder();
const site = () => `http://127.0.0.1:${world.server.port}/`;
const join = (link, entrant, ...flags) =>
  run(battleships, ['bot', 'join', link, entrant, '--pause', '0', ...flags], {
    env: { XDG_STATE_HOME: path('state') },
  });
const SAYS_PID = () =>
  `if (word === 'match') fs.writeFileSync(${JSON.stringify(path('pid'))}, String(process.pid))`;
function isRunning() {
  try {
    return process.kill(Number(read(path('pid'))), 0);
  } catch ({ code }) {
    return code !== 'ESRCH';
  }
}
/** The system may take a moment to clear away a process that was killed. */
const expectEnded = () => until(() => !isRunning());

const jestsListeners = process.listeners('SIGINT');
function pressCtrlC() {
  for (const listener of process.listeners('SIGINT'))
    if (!jestsListeners.includes(listener)) listener('SIGINT');
}

/** A tournament's link, and the way to act as its host. */
async function tournament(more) {
  const host = browser();
  const terms = { title: 'Cup', rules, pace: 60, form: { kind: 'rounds', length: 3 }, ...more };
  const { code: id } = await host.ask('tournament', { act: 'create', ...terms });
  const act = async (act, more) => (await host.ask('tournament', { id, act, ...more })).tournament;
  return { link: `${site()}#/tournament/${id}`, act };
}

/** Ann's game. Her ship is where a scripted bot fires last, and she plays only if asked to. */
async function invitation() {
  const ann = await connect(site(), { name: 'Ann' });
  world.stops.push(ann.close);
  const game = await ann.invite({ rules });
  await game.ready([across('c4', 2)]);
  return game;
}

function play(game) {
  world.stops.push(autoplay(game, { choose: (view) => untriedSquares(view)[0] }));
}

test('a bot plays a person through a restart, takes a rematch, prints each result and ends', async () => {
  const game = await invitation();
  const bot = scriptedBot(
    path('bot.cjs'),
    `${SAYS_PID()}; ${logTo(path('heard'))}; if (word === 'place') return say('A1h')`,
  );
  const running = join(game.link, bot, '--name', 'Rows', '--games', '2');
  await until(() => game.getSnapshot().isMyTurn);
  await restart();
  play(game);
  expect([await game.finished(), game.getStatus().enemy.name]).toEqual(['me', 'Bot Rows']);
  await game.rematch();
  await game.ready([across('c4', 2)]);
  expect(await running).toMatchObject({
    status: 0,
    out: ['', 'Offered a rematch. Ctrl-C leaves.\n']
      .map((line) => `${line}Playing Ann.\nLost against Ann, who took 2 shots.\n`)
      .join(''),
    err: 'The server cannot be reached. Trying again…\nThe server is back.\n',
  });
  expect(read(path('heard'))).toMatch(
    /^match Ann\ngame 4 4 2\n.*over loss C4h\ngame 4 4 2\n.*over loss C4h\n$/s,
  );
  await expectEnded();
});

test.each([
  ['fire', "console.error('Oh no'), process.exit(3)", /exited with status 3\..*Oh no/s, 'me'],
  ['fire', "say('Z9')", /answered illegally: That square is off the grid/, 'me'],
  ['place', "say('A1h B1h')", /answered illegally/, null],
])('a bot that fails at %s, by %s, resigns and says why', async (word, act, why, winner) => {
  const game = await invitation();
  play(game);
  const bot = scriptedBot(path('bot.cjs'), `${SAYS_PID()}; if (word === '${word}') return ${act}`);
  const { status, out, err } = await join(game.link, bot);
  expect([status, out, await game.finished()]).toEqual([1, 'Playing Ann.\nResigned against Ann.\n', winner]);
  expect(err).toMatch(why);
  await expectEnded();
});

test('Ctrl-C resigns, so that nobody is left waiting', async () => {
  const game = await invitation();
  const running = join(game.link, scriptedBot(path('bot.cjs'), SAYS_PID()));
  await until(() => game.getSnapshot().isMyTurn);
  pressCtrlC();
  expect([(await running).status, await game.finished()]).toEqual([0, 'me']);
  await expectEnded();
});

test('a mistake in the command is named, and leaves the seat free', async () => {
  const game = await invitation();
  for (const [link, entrant, why] of [
    [game.link, 'missing.py', 'cannot find missing.py'],
    [game.link, 'admirall', 'admirall is neither a file nor one of'],
    [game.link, path(), 'is a folder'],
    [site(), 'cadet', 'give the whole link'],
    [game.link.replace(/\w{4}$/, ''), 'cadet', 'There is no such game'],
  ])
    expect(await join(link, entrant)).toMatchObject({ status: 1, err: expect.stringContaining(why) });
  expect(game.getStatus().enemy).toBeNull();
});

test('bots of each kind finish a tournament, and one that always fails leaves it', async () => {
  const { link, act } = await tournament();
  expect((await join(link, 'cadet')).err).toContain('This tournament takes no bots');
  await act('bots', { areAllowed: true });
  writeFileSync(path('broken.mjs'), 'export const strategy = () => null; export const place = () => [];');
  const running = [];
  for (const bot of ['captain', 'cadet', scriptedBot(path('bot.cjs')), path('broken.mjs')]) {
    running.push(join(link, bot));
    await until(async () => (await act('follow')).standings.length === running.length);
  }
  await act('start', { shows: [0, 1, 2, 3] });
  const [captain, , , broken] = await Promise.all(running);
  expect(captain.status).toBe(0);
  expect(captain.out).toMatch(
    /^Entered Cup\. Others see captain as Bot [A-Z]\w+ [A-Z]\w+ for now\..*\n> +\d\. Bot captain +[123]\n.* 4\. Bot broken\.mjs +0\n$/s,
  );
  expect(captain.out.match(/^Playing Bot/gm)).toHaveLength(3);
  expect(broken).toMatchObject({ status: 1, err: expect.stringContaining('failed 3 games in a row') });
});

test('a computer has no place in the table that a bot prints', async () => {
  const { act } = await tournament({ rules: RULES.mediterranean, form: { kind: 'rounds', length: 1 } });
  await act('bots', { areAllowed: true });
  const { code } = await act('add-computer', { computer: 'cadet', name: 'Computer', standsIn: false });
  const running = join(`${site()}#/tournament/${code}`, 'cadet');
  await until(async () => (await act('follow')).standings.length === 2);
  await act('end');
  expect((await running).out).toMatch(/\n +Computer +0\n> +1\. Bot .* 0\n$/);
});

describe('a bot that is run again', () => {
  const tokenFiles = () =>
    readdirSync(path('state'), { recursive: true })
      .map((name) => path('state', name))
      .filter((file) => statSync(file).isFile());

  test('has its place in a tournament back, and copies that run together have one each', async () => {
    const { link, act } = await tournament();
    await act('bots', { areAllowed: true });
    const attendance = async () => (await act('follow')).standings.map((line) => line.attendance).sort();
    const present = (count) =>
      until(async () => (await attendance()).filter((each) => each === 'in').length === count);
    const first = [join(link, 'cadet'), join(link, 'cadet')];
    await present(2);
    pressCtrlC();
    await Promise.all(first);
    await present(0);

    const again = [join(link, 'cadet'), join(link, 'captain'), join(link, 'cadet', '--name', 'Other')];
    await present(3);
    expect(await attendance()).toEqual(['in', 'in', 'in', 'out']);
    await act('end');
    await Promise.all(again);
  });

  test('offers a rematch, once it has been mended, to the person it resigned against', async () => {
    const game = await invitation();
    play(game);
    const bot = scriptedBot(path('bot.cjs'), "if (word === 'fire') process.exit(3)");
    expect((await join(game.link, bot)).status).toBe(1);
    const running = join(game.link, scriptedBot(path('bot.cjs')));
    await game.rematch();
    await game.ready([across('c4', 2)]);
    expect(await running).toMatchObject({
      status: 0,
      out: expect.stringMatching(/^Offered a rematch.*\nPlaying Ann\.\n(Won|Lost) against Ann/),
    });
  });

  test('after it was killed, is told the battle so far and asked for its next move', async () => {
    const game = await invitation();
    play(game);
    const bot = scriptedBot(path('bot.cjs'), `${logTo(path('heard'))}; if (word === 'fire') process.exit()`);
    await join(game.link, bot);
    // This stands for a run that fired once in a rematch, and whose process is gone.
    const [file] = tokenFiles();
    const killed = await connect(site(), { name: 'Rows', isBot: true, token: read(file) });
    renameSync(file, file.replace(/free$/, spawnSync(process.execPath, ['-e', '']).pid));
    const seat = await killed.join(game.link);
    await Promise.all([game, seat].map((side) => side.rematch().then(() => side.ready([across('c4', 2)]))));
    await until(() => seat.getSnapshot().isMyTurn);
    seat.attack(at('d3'));
    await until(() => seat.getSnapshot().enemy.shots.length === 1);
    killed.close();
    await join(game.link, bot);
    expect(read(path('heard'))).toMatch(/\nplace\n(enemy \w+\n)?miss D3\nenemy \w+\nfire 1\n$/);
  });

  test('is told that a game which it gave up while placing was called off', async () => {
    const game = await invitation();
    await join(game.link, scriptedBot(path('bot.cjs'), "if (word === 'place') process.exit(3)"));
    expect((await join(game.link, scriptedBot(path('bot.cjs')))).err).toContain('make a new invitation');
  });

  test.each(['0'.repeat(32), ''])('is a new player if its file holds %j, which is private', async (token) => {
    const link = `${site()}#/live/${'0'.repeat(20)}`;
    await join(link, 'cadet');
    const [file] = tokenFiles();
    writeFileSync(file, token);
    expect((await join(link, 'cadet')).err).toContain('There is no such game');
    expect([tokenFiles(), read(file) === token]).toEqual([[file], false]);
    expect([file, dirname(file)].map((each) => statSync(each).mode & 0o777)).toEqual([0o600, 0o700]);
  });

  test('still plays where no token can be kept, and says so', async () => {
    const game = await invitation();
    play(game);
    writeFileSync(path('state'), '');
    expect(await join(game.link, 'cadet')).toMatchObject({
      status: 0,
      err: expect.stringContaining('it will be a new player'),
    });
  });
});
