import { createRng } from '../../domain/index.js';
import { refusal } from '../../domain/support/testing.js';
import { ARMADA, differentArmadas } from '../armada.js';
import { SMALL } from '../testing.js';
import { parsePuzzles } from './parsePuzzles.js';
import { formatArmadas } from './writeBpg.js';

const TEXT = 'rows 3 1 1 1\ncols 1 2 1 0 2\nfleet 3 2 1\ngiven A1 left, B4 single\n';
const typed = (from, to) => parsePuzzles(TEXT.replace(from, to));

test.each([
  [/(row|col)s/g, '$1'],
  [/rows(.*)\ncols/g, 'row$1\ncolumn'],
  ['fleet', 'ships'],
  ['rows 3 1 1 1', 'rows ３　１　１　１'],
  ['B4', 'Ｂ٤'],
  [/ (\d)/g, ',$1.0'],
  [/ (\d)/g, ';$1,0'],
  [/^/, 'Rows and columns\n'],
  ['rows 3 1 1 1', 'rows = [3,1,1,1]'],
  ['3 2 1', '1x3, 1 × 2, 1'],
  ['3 2 1', '3:2:1'],
  ['3 2 1', '3 : 2 : 1'],
  ['3 2 1', '1 * 3 1X2 1'],
  ['A1 left', 'A1=left'],
  ['single', 'submarine'],
  [/^/, 'Ships 2\n'],
  [/ /g, '\t\t'],
  [/^(\w+) /gm, '$1,,'],
  [/^(.+)$/gm, ',$1,,,'],
])('reads %s typed as %j', (from, to) => expect(typed(from, to)).toEqual({ puzzles: [SMALL], warnings: [] }));

test.each([
  ['cols 1 . 1 – 2', [1, null, 1, null, 2], 0],
  ['cols,1,2,1,,2,,', [1, 2, 1, null, 2], 0],
  ['cols;;2;"";;2', [null, 2, null, null, 2], 0],
  ['cols\t1\t2\t1\t\t2\t\t', [1, 2, 1, null, 2], 1],
])('hides tallies in %j', (line, colTallies, warnings) => {
  const result = typed(/cols.*/, line);
  expect(result.puzzles).toEqual([{ ...SMALL, colTallies }]);
  expect(result.warnings).toHaveLength(warnings);
});

test('a 10×10 has the usual fleet', () => {
  expect(parsePuzzles(`rows${' 2'.repeat(10)}\ncols${' 2'.repeat(10)}`).puzzles[0].fleet).toEqual(ARMADA);
});

test('a title between puzzles is skipped', () => {
  expect(parsePuzzles(`${TEXT}Monday 3\n${TEXT}`)).toEqual({
    puzzles: [SMALL, SMALL],
    warnings: ['Line 5: "Monday 3" is not part of a puzzle, and was skipped.'],
  });
});

test.each([
  ['0 2', '1 2', 'Line 2: The rows total 6 and the columns 7'],
  ['3 2 1', '3 2', 'Line 3: The tallies total 6 and the fleet 5 squares. "fleet" lists the length'],
  ['3 1 1 1', '3 ? 3 1', 'Line 1: The rows total at least 7'],
  ['3 2 1', '6', 'Line 3: A ship of length 6 is too long for the 4×5 grid.'],
  ['3 2 1', '4 2', 'Line 3: A ship of length 4 is too long for every row and column'],
  [/$/, 'given A1 water', 'Line 5: A1 is given twice, as left and as water.'],
])('warns of %s typed as %s', (from, to, warning) =>
  expect(typed(from, to).warnings).toEqual([expect.stringContaining(warning)]),
);

test.each([
  ['3 2 1', '3:1 2:1 1:1', 'Line 3: "3:1" does not say which is the length'],
  ['3 2 1', '3 (1), 2 (2)', 'Line 3: "3:1" does not say which is the length'],
  ['3 2 1', '999999999x1', 'Line 3: The number of ships'],
  ['0 2', '0,#N/A', 'Line 2: "#N/A" is a spreadsheet'],
  ['0 2', '0 9', "Line 2: A column's tally"],
  [/$/, 'given F1 water', 'Line 5: F1, a given square, is off the 4×5 grid.'],
  [/$/, 'C3 water', 'Line 5: "C3" is not one of'],
  [/$/, 'given C3', 'Line 5: C3 needs a piece'],
])('refuses %s typed as %s', (from, to, message) =>
  expect(refusal(() => typed(from, to))).toContain(message),
);

test('each run of an armada file has its own origin and count', () => {
  const size = { rows: 7, cols: 7 };
  const text = formatArmadas(size, differentArmadas(size, 1, createRng(1)));
  const fromZero = text.replace(
    /^([A-Z]) (\d) (\d)/gm,
    (_, type, row, col) => `${type} ${row - 1} ${col - 1}`,
  );
  const [puzzle] = parsePuzzles(text).puzzles;
  expect(parsePuzzles(text + fromZero)).toEqual({ puzzles: [puzzle, puzzle], warnings: [] });
});

test('a table of numbers is refused where it starts', () => {
  expect(refusal(() => parsePuzzles(`Sizes\n${'9 9\n'.repeat(1_000_000)}`))).toContain(
    'Line 2: Lines of bare numbers',
  );
});

test.each(['x', '三', '½'])('a first tally typed as %s is refused by its own line', (slip) => {
  expect(refusal(() => typed('3', slip))).toBe(`invalid-input: Line 1: "${slip}" is not a whole number.`);
});
