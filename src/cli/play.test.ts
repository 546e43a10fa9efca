import { allCoords } from '../domain/grid/coords.js';
import {
  createRng,
  formatCoord,
  Gameboard,
  hideShips,
  revealShips,
  RULES,
  untriedSquares,
  VARIANTS,
} from '../domain/index.js';
import { cells } from '../domain/support/testing.js';
import { battleships } from './battleships.js';
import { run } from './testing.js';

const hidden = new Gameboard(RULES.solo);
hidden.placeShips(createRng(7));
const shipSquares = hidden.ownerView().ships.flatMap(cells);
const play = (args, lines, options) =>
  run(battleships, `play ${args}`, { input: lines.join('\n'), ...options });

test('takes every way of naming a square, and ends with the number of shots', async () => {
  const forms = [(x, y) => `${x} ${y}`, (x, y) => `${x},${y}, `, (x, y) => ` ( ${x}, ${y} ) `];
  const lines = shipSquares.map(
    (at, i) => forms[i % 4]?.(at.col + 1, at.row + 1) ?? formatCoord(at).toLowerCase(),
  );
  const { status, out } = await play('--seed 7', lines);
  expect(out).toContain(hidden.toString(hideShips));
  expect(out).toContain(`${formatCoord(shipSquares[0])}: hit.`);
  expect(out.match(/: sunk the \w+/g)).toHaveLength(5);
  expect(out).toMatch(/Game over.* 16 shots\.\n$/);
  expect(status).toBe(0);
});

test('bad input gets its reason and costs no shot', async () => {
  const [first, ...rest] = shipSquares.map(formatCoord);
  const { out } = await play('--seed 7', ['k1', '0 3', '-1 2', 'fire!', '', first, first, ...rest]);
  expect(out.match(/off the grid, which runs from A1 to J10/g)).toHaveLength(3);
  expect(out).toContain('"fire!" is not a square.');
  expect(out).toContain(`${first} has already been fired at.`);
  expect(out).toMatch(/ 16 shots\.\n$/);
});

test('--cheat shows the ships, and the end of input ends the game cleanly', async () => {
  const { status, out, err } = await play('--seed 7 --cheat', []);
  expect(out).toContain(hidden.toString(revealShips));
  expect(out).toMatch(/Left after 0 shots\.\n$/);
  expect([status, err]).toEqual([0, '']);
});

test.each(['cadet', 'lieutenant', 'captain', 'admiral', 'corsair'])(
  'a battle against the %s is repeatable and has a winner',
  async (name) => {
    const battle = () =>
      play(`--seed 3 --rules russian --vs ${name}`, allCoords(RULES.russian).map(formatCoord));
    const { out } = await battle();
    expect(out).toMatch(/Enemy waters +Your fleet/);
    expect(out).toMatch(new RegExp(`The ${name} fires at \\w+: miss`, 'i'));
    expect(out).toMatch(/Game over\. You (win|lose)/);
    expect((await battle()).out).toBe(out);
  },
);

test('--size takes one side, or rows by columns', async () => {
  expect((await play('--size 6x12', [])).out).toMatch(/K {2}L\n( \d.*\n){6}\n/);
  expect((await play('--size 6', [])).out).toMatch(/E {2}F\n( \d.*\n){6}\n/);
});

test('colour is for a terminal without NO_COLOR', async () => {
  const coloured = async (options) => (await play('--cheat', [], options)).out.includes('\x1b[3');
  expect(await coloured({ isTTY: true })).toBe(true);
  expect(await coloured({ isTTY: true, env: { NO_COLOR: '1' } })).toBe(false);
  expect(await coloured({})).toBe(false);
});

test('a volley is typed on one line, and a hit names its ship', async () => {
  const board = new Gameboard(VARIANTS.salvo);
  board.placeShips(createRng(7));
  const carrier = cells(board.ownerView().ships[0]).map(formatCoord);
  const { out } = await play('--seed 7 --rules salvo --vs admiral', ['a1 a2', carrier.join(', ')]);
  expect(out).toContain('Call 5 squares on one line');
  expect(out).toContain('Fire at 5 squares, not 2.');
  expect(out).toContain(`You fire at ${carrier[0]}: hit their Carrier.`);
  expect(out.match(/The Admiral fires at/g)).toHaveLength(4);
});

describe('weapons', () => {
  const board = new Gameboard(VARIANTS.archipelago);
  board.placeShips(createRng(7));
  const ships = board.ownerView().ships.flatMap(cells).map(formatCoord);
  const water = untriedSquares(board.opponentView())
    .map(formatCoord)
    .filter((square) => !ships.includes(square));
  const amongIslands = async (lines, more = '') =>
    (await play(`--seed 7 --rules archipelago ${more}`, lines)).out;

  test('the chart shows land and a contact, and sonar costs charges but no turn', async () => {
    const out = await amongIslands([`sonar ${ships[0]}`, ...ships]);
    expect(out).toMatch(/^ 3 {2}\. {2}\^ {2}\^/m);
    expect(out).toContain('You have 3 charges (ready: sonar, torpedo).');
    expect(out).toMatch(/^ ?\d+ .*\?/m);
    expect(out).toContain(
      `Your sonar at ${ships[0]}: contact.\nStill to sink: 5 4 3 3 2\nYou have 1 charge.\n`,
    );
    expect(out).toMatch(/You sank the fleet in 17 turns\.\n$/);
  });

  test('misses pay for a barrage, whose hits are listed', async () => {
    const out = await amongIslands([`barrage ${ships[0]}`, water[0], water[1], `barrage ${ships[0]}`]);
    expect(out).toContain('Not enough charges: that takes 5, and you have 3.');
    expect(out).toMatch(
      new RegExp(`Your barrage at ${ships[0]}: \\d hits, \\d miss(es)?\\.\\n(  .*\\n)*  ${ships[0]}: hit`),
    );
    expect(out).toMatch(/Left after 3 turns\.\n$/);
  });

  test("a battle shows both sides' charges", async () => {
    expect(await amongIslands([], '--vs cadet')).toContain('(ready: sonar, torpedo). The Cadet has 3.');
  });

  test.each([
    [['sonar c7', ' SONAR at C7, ', 's c7', 'sonar 3 7', 'sonar (3,7)'], 'Your sonar at C7: '],
    [
      ['torpedo a6 right', 't a6 r', 'Torpedo from A6, Right', 'torpedo a6', 'torpedo 1 6'],
      'Your torpedo right from A6: ',
    ],
    [['b 7'], 'B7: '],
    [['sonar', 'barrage here'], 'Where? Type it like this: '],
    [['torpedo a1'], 'Which way: right or down?'],
    [['torpedo e5', 'torpedo a6 left'], 'A torpedo enters at an edge square'],
    [['torpedo a6 east'], 'A torpedo runs up, down, left or right.'],
    [['sonar k1'], 'That square is off the grid'],
    [['c3'], 'C3 is land.'],
  ])('%j is answered with "%s"', async (lines, answer) => {
    for (const line of lines) expect(await amongIslands([line])).toContain(`\n${answer}`);
  });

  test('rules without them do not mention them, and refuse them', async () => {
    const { out } = await play('--seed 7', ['sonar c7']);
    expect(out).not.toMatch(/charge|land/);
    expect(out).toMatch(/These rules have no such weapon\.[^]*Left after 0 shots/);
  });
});

test('help repeats the instructions, and quit leaves', async () => {
  const { status, out } = await play('--seed 7', ['HELP', 'a1', 'quit', 'b1']);
  expect(out.match(/^Key: /gm)).toHaveLength(2);
  expect([status, out]).toEqual([0, expect.stringMatching(/Left after 1 shot\.\n$/)]);
});

test('--place takes a typed fleet, with the reason for each refusal', async () => {
  const { out } = await play('--seed 7 --place --rules mediterranean', [
    'a1',
    'a1 across',
    'b1 down',
    'e4 d',
    'A3, H',
    'c5',
  ]);
  expect(out).toContain('The Destroyer would overlap the Cruiser.');
  const rows = out.slice(out.indexOf('Your fleet')).split('\n').slice(2, 7);
  expect(rows.map((row) => row.slice(-13).replaceAll(' ', ''))).toEqual([
    'SSS..',
    '.....',
    'SS...',
    '....S',
    '..S.S',
  ]);
});
