import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { logTo, scriptedBot } from '../contest/testing.js';
import { battleships } from './battleships.js';
import { read, run, scratchFolder } from './testing.js';

const path = scratchFolder();
const QUICK = ['--rules', 'mediterranean', '--move-time', '20000'];
const match = (entrants, ...options) => run(battleships, ['match', ...entrants, ...QUICK, ...options]);
const file = (name, text) => (writeFileSync(path(name), text), path(name));

test('every pair plays, and the same seed gives the same match', async () => {
  const entrants = [scriptedBot(path('rows.cjs')), 'admiral', 'cadet'];
  const play = async (seed) => (await match(entrants, '--games', '12', '--json', '--seed', seed)).out;
  const first = await play('one');
  const { standings, pairs } = JSON.parse(first);
  expect(standings[0].name).toBe('admiral');
  expect(standings.map(({ wins, losses, forfeits }) => [wins + losses, forfeits])).toEqual(
    Array(3).fill([24, 0]),
  );
  expect(pairs.map(({ wins }) => wins[0] + wins[1])).toEqual([12, 12, 12]);
  expect(await play('one')).toBe(first);
  expect(JSON.parse(await play('two')).pairs).not.toEqual(pairs);
});

test('prints the table and the cross-table, with a progress bar on a terminal', async () => {
  const args = 'match cadet cadet --games 3 --seed 1 --move-time 1 --rules mediterranean';
  const { out, err } = await run(battleships, args, { isTTY: true });
  expect(out).toMatch(
    /Bot +Wins +Losses +Forfeits +Share won +ms a move\n 1\. cadet.* [23] +[01] +0 +[\d.]+% ± [\d.]+ +[\d.]+\n/,
  );
  expect(out).toMatch(/Wins against +1\. +2\.\n 1\. cadet.* · +[23]\n 2\. cadet.* [01] +·\n$/);
  expect(out).toContain('cadet (2)');
  expect(err).toContain('0/3 games');
  expect(err).not.toContain('forfeit');
});

test('a folder stands for its programs and modules, which may be asynchronous and place their own ships', async () => {
  mkdirSync(path('a class'));
  scriptedBot(path('rows.cjs'), logTo(path('log')));
  chmodSync(file('a class/my program', `#!/bin/sh\nexec node "${path('rows.cjs')}"`), 0o755);
  file('a class/notes.txt', '');
  file(
    'a class/my module.mjs',
    `export const place = async ({ fleet }) => fleet.map(({ length }, row) => ({ length, at: { row, col: 1 }, direction: 'horizontal' }));
    export async function aim({ shots: { length } }) {
      console.log('thinking');
      return { row: length % 5, col: Math.floor(length / 5) };
    }`,
  );
  const { out, err } = await match([path('a class')], '--games', '1', '--json');
  expect(JSON.parse(out).pairs).toMatchObject([
    { names: [path('a class/my module.mjs'), path('a class/my program')], forfeits: [0, 0] },
  ]);
  expect(err).toMatch(/^Left out of .*a class: notes\.txt\. .*\n$/);
  expect(read(path('log'))).toMatch(/^over \w+ B1h B2h B3h B4h$/m);
});

test('where every file is executable, only programs are entered', async () => {
  mkdirSync(path('stick'));
  const executable = (name, text) => writeFileSync(path('stick', name), text, { mode: 0o755 });
  executable('rows', `#!/bin/sh\nexec ${scriptedBot(path('rows.cjs'))}`);
  executable('Bot.class', Buffer.from('cafebabe', 'hex'));
  for (const name of ['notes.txt', 'README']) executable(name, `echo > "${path('ran')}"`);
  const { out, err } = await match([path('stick'), 'cadet'], '--games', '1', '--json');
  expect(JSON.parse(out).pairs).toMatchObject([{ names: [path('stick/rows'), 'cadet'], forfeits: [0, 0] }]);
  expect(err).toContain(': Bot.class, README, notes.txt.');
  expect((await match([path('stick/notes.txt'), 'cadet'])).err).toContain('notes.txt is not a program.');
  expect(existsSync(path('ran'))).toBe(false);
});

test('a bot finds a file beside it, and one that names none runs where the match was started', async () => {
  mkdirSync(path('class/books'), { recursive: true });
  file('class/books/first.txt', '0');
  const script = (name, first) =>
    chmodSync(file(name, `#!/bin/sh\n${first} && exec ${scriptedBot(path('rows.cjs'))}`), 0o755);
  script('class/beside', 'test -f books/first.txt');
  script('class/here', `test "$(pwd -P)" = "${process.cwd()}"`);
  file(
    'class/module.cjs',
    `const first = Number(require('node:fs').readFileSync('./books/first.txt', 'utf8'));
    module.exports = ({ shots: { length } }) => ({ row: first + (length % 5), col: Math.floor(length / 5) });`,
  );
  const { out } = await match([path('class')], '--games', '1', '--json');
  expect(JSON.parse(out).standings.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0]);
});

test("the seed is not in a bot's input, arguments or environment", async () => {
  const spy = scriptedBot(
    path('spy.cjs'),
    `${logTo(path('log'))}; if (word === 'match') { line = JSON.stringify([process.argv, process.env]); ${logTo(path('log'))} }`,
  );
  const told = 'battleships match --seed swordfish';
  jest.replaceProperty(process, 'env', {
    PATH: process.env.PATH,
    npm_lifecycle_script: told,
    SUDO_COMMAND: told,
  });
  await match([spy, 'cadet'], '--games', '1', '--seed', 'swordfish');
  expect(read(path('log'))).toContain('"PYTHONUNBUFFERED":"1"');
  expect(read(path('log'))).toContain('"PYTHONUTF8":"1"');
  expect(read(path('log'))).not.toContain('swordfish');
});

test('what a bot is called and what it writes stay text in the report, the CSV and the terminal', async () => {
  const markup = '</script><img src=x>';
  const rude = scriptedBot(
    path('rude.cjs'),
    `if (word === 'fire') return console.error('\\x1b[2J${markup}'), say('${markup}')`,
  );
  const named = `${scriptedBot(path('rows.cjs'))} '${markup}'`;
  const { err } = await match([rude, named, '=1+1'], '--games', '1', '--out', path('out'));
  const [page, csv] = ['report.html', 'standings.csv'].map((name) => read(path('out', name)));
  expect(page).not.toContain('<img');
  expect(page).toContain('Answer: &#60;/script&#62;&#60;img src=x&#62;');
  const { games } = JSON.parse(/id="games">(.*?)<\/script>/.exec(page)[1]);
  expect(games).toMatchObject([{ names: [rude, named], resigned: 0 }]);
  expect(csv).toMatch(/^\uFEFFBot,Wins,Losses,Forfeits,/);
  expect(csv).toContain(`\r\n"${named.replaceAll('"', '""')}",2,0,0,1.0000,`);
  expect(csv).toContain("\r\n'=1+1,0,2,2,0.0000,");
  expect(err).toContain(`?[2J${markup}`);
  expect(err + page + csv).not.toContain('\x1b');
});

describe('with weapons', () => {
  /** Listens whenever it can, and otherwise fires along the rows. It throws if its view is not true. */
  const listener = () =>
    file(
      'listener.cjs',
      `module.exports = ({ shots, moves, pings, charges }) => {
        if (moves.length !== shots.length + pings.length || charges > 3) throw new Error('untrue');
        const next = { row: Math.floor(shots.length / 10), col: shots.length % 10 };
        return charges >= 2 ? { ...next, weapon: 'sonar' } : next;
      };
      module.exports.place = ({ fleet }) => fleet.map(({ length }, i) => ({ length, at: { row: 5 + i, col: 0 }, direction: 'horizontal' }));`,
    );

  test('a module beats a bot that knows none, and the table, the report and the CSV count its turns', async () => {
    const rows = scriptedBot(path('rows.cjs'), "if (word === 'place') return say('A1h A2h A3h A4h A5h')");
    const { out, err } = await match(
      [listener(), rows],
      '--rules',
      'arsenal',
      '--games',
      '2',
      '--out',
      path('out'),
    );
    expect(err).not.toContain('forfeit');
    // B5 is the 42nd square, and sonar takes no turn.
    expect(out).toMatch(/Turns to win\n.*listener.* 42\.0\n/);
    expect(read(path('out/standings.csv'))).toMatch(/ms a move,Turns to win,.*\r\n.*,42\.0,/);
    expect(read(path('out/report.html'))).toMatch(/<td>42\.0<\/td>[^]*"shots":"A1s A1 A1 /);
  });

  test('the arena scores turns, for a module and a program alike', async () => {
    const options = '--rules arsenal --games 3 --seed 1 --move-time 20000'.split(' ');
    const torpedoes = scriptedBot(
      path('torpedoes.cjs'),
      `if (word === 'fire' && shots === 0) return say('torpedo A1 right');
      if (/^(miss|hit|sunk) .1\\b/.test(line)) shots = line.split(' ')[1].charCodeAt(0) - 64`,
    );
    const entrants = [scriptedBot(path('rows.cjs')), listener(), torpedoes];
    const { scoredIn, results } = JSON.parse(
      (await run(battleships, ['arena', ...entrants, ...options, '--json'])).out,
    );
    expect(scoredIn).toBe('turns');
    expect(results[1].histogram).toEqual(results[0].histogram);
    expect(results[2].versusFirst.mean).toBeLessThan(0);
    expect((await run(battleships, ['arena', listener(), ...options])).out).toMatch(
      /Strategy +Mean turns +Median/,
    );
  });
});

test('the heat maps show where each bot hides and fires first', async () => {
  const fixed = scriptedBot(path('fixed.cjs'), "if (word === 'place') return say('C3h A5h D5h E4h')");
  await match([fixed, fixed], '--games', '2', '--out', path('out'));
  const article = /<article>.*?<\/article>/s.exec(read(path('out/report.html')))[0];
  const shades = [...article.matchAll(/--share:(\d)/g)].map(([, share]) => share).join('');
  expect(shades.match(/.{5}/g).join(' ')).toBe('00000 00000 00111 00001 11011 11111 00000 00000 00000 00000');
  expect(article).toContain('C3 in 100% of games');
});

test.each([
  [() => ['cadet'], 'needs two entrants'],
  [() => [path(), 'cadet'], 'has no .py file'],
  [() => ['cadet', 'cadet', '--games', '0'], '--games'],
  [() => ['cadet', 'cadet', '--out', file('taken', '')], 'it is not a folder'],
])('a match that cannot be played fails with one line: %#', async (args, cause) => {
  const { status, out, err } = await match(args());
  expect([status, out]).toEqual([1, '']);
  expect(err).toMatch(/^battleships: .+\n$/);
  expect(err).toContain(cause);
});

test('the arena measures a program, and stops at its first fault', async () => {
  const arena = (bot) => run(battleships, ['arena', bot, ...QUICK, '--games', '3', '--seed', '1', '--json']);
  const module = file(
    'rows-module.cjs',
    'module.exports = ({ shots: { length } }) => ({ row: Math.floor(length / 5), col: length % 5 })',
  );
  const [asProgram, asModule] = [await arena(scriptedBot(path('rows.cjs'))), await arena(module)];
  expect(JSON.parse(asProgram.out).results[0].histogram).toEqual(
    JSON.parse(asModule.out).results[0].histogram,
  );
  const { status, err } = await arena(
    scriptedBot(path('bad.cjs'), "if (game === 2 && word === 'fire') return say('Z9')"),
  );
  expect(status).toBe(1);
  expect(err).toMatch(
    /in game 2 \(seed 1\), answered illegally: .*\n {2}Question: fire 1\n {2}Answer: Z9\n$/,
  );
});

test('a player can fight a program', async () => {
  const bot = scriptedBot(
    path('bot.cjs'),
    `${logTo(path('log'))}; if (word === 'place') return say('A1h A2h A3h A4h')`,
  );
  const input = 'a1\nb1\nc1\na2\nb2\na3\nb3\na4\n';
  const { status, out } = await run(battleships, ['play', '--vs', bot, ...QUICK], { input });
  expect(status).toBe(0);
  expect(out).toMatch(/fires at B1[^]*Game over\. You win/);
  expect(read(path('log'))).toMatch(/^match player\n[^]*enemy A4\nover loss( \w+){4}\n$/);
});
