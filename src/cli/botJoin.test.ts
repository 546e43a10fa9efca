import { writeFileSync } from 'node:fs';
import { logTo, scriptedBot } from '../contest/testing.js';
import { autoplay, RULES, untriedSquares } from '../domain/index.js';
import { across } from '../domain/support/testing.js';
import { connect } from '../live/index.js';
import { browser, restart, rules, world } from '../server/referee/testing.js';
import { until } from '../server/testing.js';
import { battleships } from './battleships.js';
import { read, run, scratchFolder } from './testing.js';

const path = scratchFolder();
const site = () => `http://127.0.0.1:${world.server.port}/`;
const join = (link, entrant, ...flags) =>
  run(battleships, ['bot', 'join', link, entrant, '--pause', '0', ...flags]);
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
  const others = process.listeners('SIGINT');
  const running = join(game.link, scriptedBot(path('bot.cjs'), SAYS_PID()));
  await until(() => game.getSnapshot().isMyTurn);
  for (const listener of process.listeners('SIGINT')) if (!others.includes(listener)) listener('SIGINT');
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
  const host = browser();
  const terms = { title: 'Cup', rules, pace: 60, form: { kind: 'rounds', length: 3 } };
  const { code: id } = await host.ask('tournament', { act: 'create', ...terms });
  const act = async (act, more) => (await host.ask('tournament', { id, act, ...more })).tournament;
  const link = `${site()}#/tournament/${id}`;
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
  const host = browser();
  const terms = { title: 'Cup', rules: RULES.mediterranean, pace: 60, form: { kind: 'rounds', length: 1 } };
  const { code: id } = await host.ask('tournament', { act: 'create', ...terms });
  const act = async (act, more) => (await host.ask('tournament', { id, act, ...more })).tournament;
  await act('bots', { areAllowed: true });
  const { code } = await act('add-computer', { computer: 'cadet', name: 'Computer', standsIn: false });
  const running = join(`${site()}#/tournament/${code}`, 'cadet');
  await until(async () => (await act('follow')).standings.length === 2);
  await act('end');
  expect((await running).out).toMatch(/\n +Computer +0\n> +1\. Bot .* 0\n$/);
});
