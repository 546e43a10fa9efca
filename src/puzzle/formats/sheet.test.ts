import fc from 'fast-check';
import { refusal } from '../../domain/support/testing.js';
import { ARMADA } from '../armada.js';
import { SMALL } from '../testing.js';
import { parsePuzzles } from './parsePuzzles.js';

const TOP_LEFT = ',1,2,1,0,2\n3,<,,,,\n1,,,,,\n1,,,,,\n1,,o,,,\nfleet,3,2,1,,\n';
const BOTTOM_RIGHT = 'left,,,,,3\n,,,,,1\n,,,,,1\n,single,,,,1\n1,2,1,0,2,\n,,,,,\nfleet,3,2,1,,\n';

/** `SMALL` as a spreadsheet saves it. */
function sheet({ isTop, isLeft, isLabelled, margin, separator, ending, decimals, isFleetFirst }) {
  const number = (value) => `${value}${decimals}`;
  const line = (label, cells, tally) => [
    ...Array(margin).fill(''),
    ...(isLabelled ? [label] : []),
    ...(isLeft ? [tally, ...cells] : [...cells, tally]),
  ];
  const rows = ['L    ', '     ', '     ', ' C   '].map((cells, row) =>
    line(
      row + 1,
      [...cells].map((cell) => cell.trim()),
      number(SMALL.rowTallies[row]),
    ),
  );
  const edge = line('', SMALL.colTallies.map(number), '');
  const grid = [
    ...(isLabelled ? [line('', [...'ABCDE'], '')] : []),
    ...(isTop ? [edge, ...rows] : [...rows, edge]),
  ];
  const [fleet, gap] = [['Fleet', ...SMALL.fleet.map(number)], edge.map(() => '')];
  return [...(isFleetFirst ? [fleet, ...grid] : [...grid, fleet]), gap]
    .map((cells) => cells.join(separator) + ending)
    .join('');
}

test('a grid is read with its tallies along any two edges, once or twice over', () => {
  const layouts = fc.record({
    isTop: fc.boolean(),
    isLeft: fc.boolean(),
    isLabelled: fc.boolean(),
    isFleetFirst: fc.boolean(),
    margin: fc.nat(2),
    separator: fc.constantFrom(',', ';', '\t'),
    ending: fc.constantFrom('\n', '\r\n'),
    decimals: fc.constantFrom('', '.0'),
  });
  fc.assert(
    fc.property(layouts, fc.constantFrom(1, 2), (layout, count) => {
      const text = `Monday's puzzle\n${sheet(layout).repeat(count)}`;
      expect(parsePuzzles(text)).toEqual({ puzzles: Array(count).fill(SMALL), warnings: [] });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  TOP_LEFT.replace(/,+$/gm, ''),
  TOP_LEFT.replaceAll(',', ';').replace(/\d/g, '$&,0'),
  BOTTOM_RIGHT,
  BOTTOM_RIGHT.replace('\n', '\n \n'),
  TOP_LEFT.replaceAll('\n', '\r\r\n'),
  BOTTOM_RIGHT.replace('0,2,', '0,2,6'),
  BOTTOM_RIGHT.replace('0,2,', '0,2,Total'),
])('reads %j', (text) => expect(parsePuzzles(text)).toEqual({ puzzles: [SMALL], warnings: [] }));

test('a 10×10 needs no fleet', () => {
  const text = `,6,0,1,0,2,1,3,1,2,4\n${[2, 3, 2, 2, 3, 0, 1, 3, 2, 2].join(',,,,,,,,,,\n')}`;
  expect(parsePuzzles(text)).toMatchObject({ puzzles: [{ fleet: ARMADA }], warnings: [] });
});

test('an empty cell hides a tally, with a warning that ? does not get', () => {
  const { puzzles, warnings } = parsePuzzles(TOP_LEFT.replace(',0,', ',?,').replace('1,,,,,', ',,,,,'));
  expect(puzzles).toEqual([{ ...SMALL, rowTallies: [3, null, 1, 1], colTallies: [1, 2, 1, null, 2] }]);
  expect(warnings).toEqual([expect.stringMatching(/^Line 3: An empty cell is read as a hidden tally/)]);
});

test.each([
  [TOP_LEFT.replace(',o,', ',x,'), 'Line 5: "x" is not a piece.'],
  [BOTTOM_RIGHT.replace('left', 'lefft'), 'Line 1: "lefft" is not a piece.'],
  [TOP_LEFT.replace('1,,,,,', '1.5,,,,,'), 'Line 3: "1.5" is not a whole number.'],
  [TOP_LEFT.replace(',0,', ',0.5,'), 'Line 1: "0.5" is not a whole number.'],
  [TOP_LEFT.replace(',0,', ',n/a,'), 'Line 1: "n/a" is not a whole number.'],
  [BOTTOM_RIGHT.replace('left', '&lt;'), 'Line 1: "&lt;" is not a piece.'],
  [TOP_LEFT.slice(1), 'Line 1: "1" is in the corner where the tallies meet.'],
  [BOTTOM_RIGHT.replace(',3\n', ',3,w\n'), 'Line 1: "w" is not part of a puzzle.'],
  [TOP_LEFT.replace(/fleet.*/, ''), 'Line 2: This puzzle has no "fleet" line.'],
])('names the line of a slip in %j', (text, problem) => {
  expect(refusal(() => parsePuzzles(text))).toContain(problem);
});
