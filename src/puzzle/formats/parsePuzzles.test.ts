import fc from 'fast-check';
import { createRng } from '../../domain/index.js';
import { at, cases, refusal } from '../../domain/support/testing.js';
import { ARMADA, differentArmadas } from '../armada.js';
import { solvePuzzle } from '../solve.js';
import { pictureOf, SMALL, solvablePuzzles } from '../testing.js';
import { formatPuzzles } from './own.js';
import { parsePuzzles } from './parsePuzzles.js';
import { formatArmadas, formatMatrices } from './writeBpg.js';

const size = { rows: 8, cols: 11 };
const layouts = differentArmadas(size, 2, createRng(3));
const FILES = {
  own: 'format 1\n\nrows 3 1 1 1\ncols 1 2 1 0 2\nfleet 3 2 1\ngiven A1 left, B4 single\n',
  armada: formatArmadas(size, layouts),
  matrix: formatMatrices(size, layouts),
  csplib: `Two boards
====
Board ID: 1
Solutions: 1
START-NEW-BOARD  4 5
Hint: 0 0 Left 12
Hint: 3 1 Circle 3
PLACESHIP 3 0 0 E
PLACESHIP 2 1 4 S
PLACESHIP 1 3 1 S
Row tallies: 3 1 1 1
Column tallies: 1 2 1 0 2

Lmr.. 3
====
`,
  puzzLink: 'https://puzz.link/p?battleship/5/4/1210231113u6i/3/31s/21o/11g\n',
  bimaru:
    'ROW\t2\t3\t2\t2\t3\t0\t1\t3\t2\t2\nCOLUMN\t6\t0\t1\t0\t2\t1\t3\t1\t2\t4\n2\nHINT\t0\t0\tT\nHINT\t1\t6\tM\n',
};
const read = (text) => parsePuzzles(text).puzzles;

test('reads our own format and CSPLib', () => {
  for (const text of [FILES.own, FILES.csplib])
    expect(parsePuzzles(text)).toEqual({ puzzles: [SMALL], warnings: [] });
  expect(
    read('# Sunday\nFleet: 2\nColumns: 1, ?, 0\nRows: 2 -\n\nPuzzle 2\nfleet 1\nrows 1\ncols 1'),
  ).toEqual([
    { rowTallies: [2, null], colTallies: [1, null, 0], fleet: [2], givens: [] },
    { rowTallies: [1], colTallies: [1], fleet: [1], givens: [] },
  ]);
});

test('a heading begins a puzzle, even one whose givens come first', () => {
  const lines = 'rows 1\ncols 1\nfleet 1\n';
  expect(
    read(`Puzzle 1\n${lines}Puzzle 2\ngiven A1 single\n${lines}`).map(({ givens }) => givens.length),
  ).toEqual([0, 1]);
});

test('reads Bimaru files', () => {
  expect(read(FILES.bimaru)).toEqual([
    {
      rowTallies: [2, 3, 2, 2, 3, 0, 1, 3, 2, 2],
      colTallies: [6, 0, 1, 0, 2, 1, 3, 1, 2, 4],
      fleet: ARMADA,
      givens: [
        { at: at('a1'), piece: 'top' },
        { at: at('g2'), piece: 'middle' },
      ],
    },
  ]);
});

test("bpg's two files give the same puzzles, whose only solutions are its layouts", () => {
  const puzzles = read(FILES.armada);
  expect(read(FILES.matrix)).toEqual(puzzles);
  expect(
    puzzles.map((puzzle) => solvePuzzle(puzzle).solutions.map((layout) => pictureOf(layout, puzzle))),
  ).toEqual(layouts.map((layout) => [pictureOf(layout, puzzles[0])]));
});

test('what is written is read back', () => {
  const puzzles = fc.array(solvablePuzzles(fc.integer({ min: 5, max: 20 }), [[3, 2, 1]]), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(puzzles, (some) => void expect(read(formatPuzzles(some))).toEqual(some)),
    { numRuns: cases(30) },
  );
});

describe.each(Object.entries(FILES))('%s', (_, text) => {
  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR, a BOM and no final newline', `\uFEFF${text.trimEnd().replaceAll('\n', '\r')}`],
    ['more blank lines', text.replaceAll('\n', '\n\n')],
    ['no blank lines', text.replace(/\n+/g, '\n')],
    ['other spaces', text.replace(/[ \t]/g, '\t\u00a0 ')],
    ['trailing separators', text.replaceAll('\n', ' ,;\n')],
    ['lower case', text.toLowerCase()],
    ['upper case', text.toUpperCase()],
    ['a title', `Fleet puzzles for 25 December\n${text}`],
  ])('is the same with %s', (_, variant) => expect(parsePuzzles(variant)).toEqual(parsePuzzles(text)));

  test('when damaged, gives puzzles or our own one-line error', () => {
    const scrap = fc.string({ unit: fc.constantFrom(...'0129- \n?[]·▲◼BSHx'), maxLength: 4 });
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(12), scrap, (from, cut, inserted) => {
        const damaged = text.slice(0, from) + inserted + text.slice(from + cut);
        expect(
          refusal(() => read(damaged).forEach((puzzle) => solvePuzzle(puzzle, { maxSteps: 100 }))),
        ).toMatch(/^(accepted|invalid-input: .+)$/);
      }),
      { numRuns: cases(300) },
    );
  });
});

test.each([
  ['repeated dimensions', FILES.armada.replace('\n\nB', '\n\n8 11\nB')],
  ['submarines with no direction', FILES.armada.replace(/^(S .*) H$/gm, '$1')],
  [
    'counting from 0',
    FILES.armada.replace(/^(\w) (\d+) (\d+)/gm, (_, type, row, col) => `${type} ${row - 1} ${col - 1}`),
  ],
  ['repeated dimensions in a matrix', FILES.matrix.replace('\n\n ', '\n\n8 11\n ')],
  [
    'other symbols',
    FILES.matrix
      .replaceAll('\uFE0E', '')
      .replaceAll('◼', '■')
      .replaceAll('▶', '▸')
      .replaceAll('◀', '◂')
      .replaceAll('[ ', '['),
  ],
])("reads other generators' %s", (_, text) => expect(parsePuzzles(text)).toEqual(parsePuzzles(FILES.armada)));

test('a wrong count is a warning, and everything is read', () => {
  for (const text of [FILES.armada, FILES.matrix]) {
    expect(parsePuzzles(text.replace('2', '1'))).toEqual({
      puzzles: read(text),
      warnings: ['Line 1: The count is 1, but there are 2 puzzles.'],
    });
  }
  expect(parsePuzzles(FILES.bimaru.replace('\n2\n', '\n3\n')).warnings).toEqual([
    'Line 3: The count is 3, but there are 2 hints.',
  ]);
});

test.each([
  ['', 'There is no puzzle here: the input is empty.'],
  ['Dear diary', 'This is not a puzzle file that can be read.'],
  [
    'format 2\nrows 1\ncols 1\nfleet 1',
    'Line 1: This file has format 2, which needs a newer version of Battleships.',
  ],
  ['rows 1\ncols 1', 'Line 1: This puzzle has no "fleet" line.'],
  ['rows 1 x\ncols 1\nfleet 1', 'Line 1: "x" is not a whole number.'],
  ['rows 1\ncols 1\nfleet 1\ngiven A1 bow', 'Line 4: "bow" is not a piece.'],
  ['rows 1\ncols 1\nfleet 1\ngiven B1 water', 'Line 4: B1, a given square, is off the 1×1 grid.'],
  ['rows 1\ncols 1\nfleet 1\ngivn A1 water', 'Line 4: "givn" is not one of'],
  [FILES.armada.replace(/S.*\n\n$/, ''), 'Line 14: This puzzle has 9 ships, not 10.'],
  [FILES.armada.replace(/^B.*/m, 'B 8 11 H'), 'Line 3: The Battleship would be off the grid.'],
  [FILES.armada.replace(/^(B \d+ \d+).*/m, '$1'), 'Line 3: This ship needs a direction, H or V.'],
  [FILES.matrix.replace(/ 8\[.*\n\n$/, ''), 'This puzzle has 7 rows, not 8.'],
  [FILES.matrix.replace('●', '◼'), 'is not part of a whole ship'],
  [
    FILES.csplib.replace('PLACESHIP 1 3 1 S\n', ''),
    'Line 5: The tallies of this board do not match its ships.',
  ],
  [FILES.bimaru.replace('\tM', '\tQ'), 'Line 5: "Q" is not a piece.'],
])('refuses a bad file by its cause (%#)', (text, message) =>
  expect(refusal(() => parsePuzzles(text))).toContain(message),
);
