import fc from 'fast-check';
import { refusal } from '../domain/support/testing.js';
import { simulate } from './simulate.js';

const LINES = ['3', '2', '0:0,1:2', '2,0:2,2', '3', '2,0:2:2,0:1', '1:2,1:2,1:0'];
const INPUT = `${LINES.join('\n')}\n`;
const OUTPUT = `Player 1
B _ _
O _ X
_ _ _

Player 2
_ O _
_ _ _
X _ X

P1:2
P2:1
Player 1 wins
`;
const withLine = (number, text) => LINES.with(number - 1, text).join('\n');

test('fires every missile, row first, and a repeated target changes nothing', () => {
  expect(simulate(INPUT)).toBe(OUTPUT);
});

test('declares the other winner, or a draw', () => {
  expect(simulate(withLine(6, '0:0,0:1,0:2'))).toMatch(/P1:0\nP2:1\nPlayer 2 wins\n$/);
  expect(simulate(withLine(7, '1:2,0:0,1:1'))).toMatch(/P1:2\nP2:2\nIt is a draw\n$/);
  expect(simulate('1\n1\n0:0\n0:0\n1\n0:0\n0:0')).toBe(
    'Player 1\nX\n\nPlayer 2\nX\n\nP1:1\nP2:1\nIt is a draw\n',
  );
});

test.each([
  ['CRLF', INPUT.replaceAll('\n', '\r\n')],
  ['CR', INPUT.replaceAll('\n', '\r')],
  ['a BOM', `\uFEFF${INPUT}`],
  ['no final newline', INPUT.trim()],
  ['blank lines', `\n${INPUT.replaceAll('\n', '\n \n')}`],
  ['tabs and spaces', INPUT.replaceAll(',', '\t').replaceAll(':', ' \u00a0 ')],
  ['trailing separators', INPUT.replaceAll('\n', ':, \n')],
  ['a title', `Battle 2 of 7\n${INPUT}`],
  ['a title with no letters', `25/12/2026\n=====\n${INPUT}`],
  ['brackets', withLine(3, '(0,0) (1,2)')],
])('reads %s alike', (_, input) => expect(simulate(input)).toBe(OUTPUT));

test.each([
  ['', 'A battle has seven lines, but there are 0. The size of the grid is missing.'],
  [
    LINES.slice(0, 6).join('\n'),
    "A battle has seven lines, but there are 6. Player 2's list of targets is missing.",
  ],
  [withLine(1, 'three'), 'Line 1: "three" is not a whole number.'],
  [`${INPUT}1:1`, 'Line 8: A battle has seven lines, and this is an eighth.'],
  [withLine(1, '10'), 'Line 1: The size of the grid must be a whole number from 1 to 9, not 10.'],
  [withLine(1, '3 3'), 'Line 1: The size of the grid must be one number, not 2.'],
  [withLine(2, '6'), 'Line 2: The number of ships must be a whole number from 1 to 5, not 6.'],
  [withLine(5, '100'), 'Line 5: The number of missiles must be a whole number from 1 to 99, not 100.'],
  [withLine(3, '0:0'), "Line 3: Player 1's list of ships needs 2 positions (4 numbers), but has 2 numbers."],
  [withLine(4, '0:0,1:x'), 'Line 4: "x" is not a whole number.'],
  [withLine(4, '0:0,1:1.5'), 'Line 4: "1.5" is not a whole number.'],
  [withLine(4, '1:1,1:1'), 'Line 4: Two ships are on 1:1.'],
  [withLine(3, '0:0,0:3'), 'Line 3: 0:3 is off the grid, which runs from 0:0 to 2:2.'],
  [`\n${withLine(7, '0:0,-1:0,0:1')}`, 'Line 8: -1:0 is off the grid, which runs from 0:0 to 2:2.'],
])('refuses a bad file by its cause (%#)', (input, message) => {
  expect(refusal(() => simulate(input))).toBe(`invalid-input: ${message}`);
});

test('a score is the number of different targets that hold a ship', () => {
  const place = fc.tuple(fc.nat(8), fc.nat(8)).map((pair) => pair.join(':'));
  const ships = fc.uniqueArray(place, { minLength: 41, maxLength: 41 });
  const targets = fc.array(place, { minLength: 99, maxLength: 99 });
  const score = (fired, fleet) => fleet.filter((ship) => fired.includes(ship)).length;
  fc.assert(
    fc.property(ships, ships, targets, targets, (ships1, ships2, targets1, targets2) => {
      expect(simulate([9, 41, ships1, ships2, 99, targets1, targets2].join('\n'))).toContain(
        `P1:${score(targets1, ships2)}\nP2:${score(targets2, ships1)}\n`,
      );
    }),
    { numRuns: 20 },
  );
});

test('junk gives a result or our own one-line error', () => {
  const scrap = fc.string({ unit: fc.constantFrom(...'0123999:,-. \nxe') });
  const damaged = fc.tuple(fc.integer({ min: 1, max: 7 }), scrap).map((change) => withLine(...change));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), scrap, damaged), (input) => {
      expect(refusal(() => simulate(input))).toMatch(/^(accepted|invalid-input: .+)$/);
    }),
    { numRuns: 2000 },
  );
});
