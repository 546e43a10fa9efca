import { autoplay } from '../autoplay.js';
import { Gameboard } from '../Gameboard.js';
import { formatCoord, parseCoord } from '../grid/coords.js';
import { Player } from '../Player.js';
import { defineRules } from '../rules/rules.js';
import { RULES } from '../rules/ruleSets.js';
import { Ship } from '../Ship.js';
import { revealShips } from '../views/markers.js';
import { BattleshipsError } from './errors.js';
import { createRng } from './rng.js';
import { at, randomBoard, refusal } from './testing.js';

const board = () => new Gameboard(RULES.classic);
const player = (options) => new Player({ name: 'Ann', board: randomBoard(1), ...options });
const ship = { length: 2, at: at('a1'), direction: 'vertical' };

test.each([
  [
    'A strategy, such as captain from \'battleships/ai\', must be a function, not the text "admiral"',
    () => player({ strategy: 'admiral' }),
  ],
  ['board must be a Gameboard, not an object', () => player({ board: RULES.classic })],
  ['A seed must be a number or text, not a function', () => player({ seed: createRng(1) })],
  ['options must be an object, not the text "Ann"', () => new Player('Ann')],
  ['cannot-pair: Each side must be a Player', () => Player.pair(player(), board())],
  ['A listener must be a function, not undefined', () => player().subscribe()],
  ['rng must be a function such as createRng(42), not 42', () => board().placeShips(42)],
  ['rng must return a number from 0 to below 1, not 1', () => board().placeShips(() => 1)],
  ['A marker must be a function, not true', () => board().toString(true)],
  ['as from parseCoord, not the text "C7"', () => board().receiveAttack('C7')],
  ['from 1 to 26, not the text "10"', () => defineRules({ ...RULES.classic, rows: '10' })],
  ['from 1 to 26, not the text "3"', () => defineRules({ ...RULES.classic, fleet: ['3'] })],
  ['from 1 to 26, not undefined', () => defineRules({ ...RULES.classic, fleet: Array(2) })],
  ['{ rows, cols, fleet }, not the text "classic"', () => new Gameboard('classic')],
  ['A placement must be an object, not 3', () => new Ship(3)],
  ['name must be text, not 7', () => new Ship({ ...ship, name: 7 })],
  ['not a bigint', () => new Ship({ ...ship, length: 2n })],
  ['A seed must be a number or text, not an object', () => createRng({ seed: 1 })],
  ['invalid-coord: A square is { row, col }', () => formatCoord([1, 2])],
  ['A label must be text such as C7, not an object', () => parseCoord(at('c7'))],
  ['square must be an object, not null', () => revealShips(null)],
  ['autoplay needs a Player or a Seat, not an object', () => autoplay(board())],
  ['milliseconds, not the text "1s"', () => autoplay(player(), { delayMs: '1s' })],
  ['milliseconds, not the text "400"', () => autoplay(player(), { delayMs: '400' })],
  ["autoplay's options must be an object, not 400", () => autoplay(player(), 400)],
  ['A seed must be a number or text, not an object', () => createRng(new Date(0))],
  ['A seed must be a number or text, not undefined', () => createRng()],
  ['choose must be a function', () => autoplay(player(), { choose: 'admiral' })],
  ['onError must be a function', () => autoplay(player(), { onError: console })],
])('a wrong argument is named: %s', (message, call) => expect(refusal(call)).toContain(message));

test('an error keeps its message in JSON', () => {
  expect(JSON.stringify(new BattleshipsError('off-grid', 'No.'))).toBe(
    '{"name":"BattleshipsError","code":"off-grid","message":"No."}',
  );
});

test("a board works in a second copy's Player", () => {
  let Other;
  jest.isolateModules(() => (Other = jest.requireActual('../index.js').Player));
  const [ann, bob] = [1, 2].map((seed) => new Other({ name: 'Ann', board: randomBoard(seed) }));
  Other.pair(ann, bob);
  const listener = jest.fn();
  bob.subscribe(listener);
  ann.attack(at('a1'));
  expect([Other === Player, listener.mock.calls.length, bob.isMyTurn]).toEqual([false, 1, true]);
});
