import fc from 'fast-check';
import { createRng } from '../../domain/index.js';
import { at, cases, refusal } from '../../domain/support/testing.js';
import { differentArmadas } from '../armada.js';
import { SMALL, TWO_WAYS } from '../testing.js';
import { parsePuzzles } from './parsePuzzles.js';
import { formatPuzzLink } from './puzzLink.js';
import { encodePuzzle } from './siteLink.js';
import { formatArmadas, formatMatrices } from './writeBpg.js';

const size = { rows: 7, cols: 7 };
const layouts = differentArmadas(size, 2, createRng(1));
const CORNERS = 'rows 1 0 1\ncols 1 0 1\nfleet 1 1';
const TEN = 'rows 2 3 2 2 3 0 1 3 2 2\ncols 6 0 1 0 2 1 3 1 2 4';
const corners = (label) => ({ ...TWO_WAYS, givens: label ? [{ at: at(label), piece: 'single' }] : [] });

/** A puzzle in each format, and in each order that people type ours. */
const BLOCKS = {
  own: 'rows 3 1 1 1\ncols 1 2 1 0 2\nfleet 3 2 1\ngiven A1 left\ngiven B4 single',
  givenFirst: `given C1 single\n${CORNERS}`,
  fleetFirst: `fleet 4 4 3 3 2 2 1 1\n${TEN}`,
  noFleet: TEN,
  bimaru: 'ROW 2 3 2 2 3 0 1 3 2 2\nCOLUMN 6 0 1 0 2 1 3 1 2 4\n2\nHINT 0 0 T\nHINT 1 6 M',
  csplib: `Board ID: 7
START-NEW-BOARD 3 4
Hint: 0 0 Left 1
PLACESHIP 2 0 0 E
PLACESHIP 1 2 3 S
Row tallies: 2 0 1
Column tallies: 1 1 0 1
Lr.. 2
.... 0
...c 1
1101`,
  digitGrid: '3111\n12102\n111\n<0000\n00000\n00.00\n0S000',
  armada: formatArmadas(size, [layouts[0]]).trim(),
  matrix: formatMatrices(size, [layouts[1]]).trim(),
  puzzLink: formatPuzzLink(SMALL),
  siteLink: `https://example.org/#/puzzles/${encodePuzzle(TWO_WAYS)}`,
  boats: '3x3f1,2:1,0,1,1,0,1,S',
  json: `{\n"rowTallies": [1, 0, 1],\n"colTallies": [1, 0, 1],\n"fleet": [1, 1],\n"shipSquares": [{ "row": 0, "col": 0 }],\n"givens": []\n}`,
};
const alone = new Map(Object.values(BLOCKS).map((block) => [block, parsePuzzles(block).puzzles[0]]));

test.each(Object.entries(BLOCKS))('%s is read above any other format', (_, first) => {
  for (const second of Object.values(BLOCKS)) {
    const text = `${first}\n\n${second}`;
    expect({ text, ...parsePuzzles(text) }).toEqual({
      text,
      puzzles: [alone.get(first), alone.get(second)],
      warnings: [],
    });
  }
});

describe('with one line changed or moved, a file gives the same puzzles, what the line says, or a message', () => {
  const files = fc.array(fc.constantFrom(...Object.values(BLOCKS)), { minLength: 1, maxLength: 3 });
  const place = fc.nat(9999);

  /** The puzzles, each as JSON, or null if there is a warning or an error. */
  function silently(blocks) {
    let result;
    const text = blocks.map((lines) => lines.join('\n')).join('\n\n');
    const outcome = refusal(() => (result = parsePuzzles(text)));
    expect(outcome).toMatch(/^(accepted|invalid-input: .+)$/);
    return result?.warnings.length === 0 ? result.puzzles.map((puzzle) => JSON.stringify(puzzle)) : null;
  }

  /** Takes a line out of one block, and puts what `change` makes of it into a block. */
  function check(file, [fromBlock, fromLine], to, change) {
    const blocks = file.map((block) => block.split('\n'));
    const original = file.map((block) => JSON.stringify(alone.get(block)));
    const source = fromBlock % file.length;
    const index = fromLine % blocks[source].length;
    const [line] = blocks[source].splice(index, 1);
    const without = blocks.map((lines) => [...lines]);
    const target = to ? to[0] % file.length : source;
    blocks[target].splice(to ? to[1] % (blocks[target].length + 1) : index, 0, change(line));
    const result = silently(blocks);
    if (!result || String([...result].sort()) === String([...original].sort())) return;
    // The line has had its say, and has had it only where it stands.
    expect(result).not.toEqual(silently(without));
    expect(result).toEqual(expect.arrayContaining(original.filter((_, i) => i !== source && i !== target)));
    expect(result).toHaveLength(original.length);
  }

  test('a typing slip', () => {
    const slips = [
      (line, i, sign) => line.slice(0, i) + sign + line.slice(i),
      (line, i, sign) => line.slice(0, i) + sign + line.slice(i + 1),
      (line, i) => line.slice(0, i) + line.slice(i + 1),
      (line, i) => line.slice(0, i) + line.charAt(i + 1) + line[i] + line.slice(i + 2),
    ];
    const [slip, sign] = [fc.constantFrom(...slips), fc.constantFrom(...'xes01 -.:')];
    fc.assert(
      fc.property(files, fc.tuple(place, place), slip, place, sign, (file, from, mistype, i, typed) =>
        check(file, from, null, (line) => mistype(line, i % line.length, typed)),
      ),
      { numRuns: cases(1000) },
    );
  });

  test('a move', () => {
    fc.assert(
      fc.property(files, fc.tuple(place, place), fc.tuple(place, place), (file, from, to) =>
        check(file, from, to, (line) => line),
      ),
      { numRuns: cases(1000) },
    );
  });
});

test.each([
  [`given A1 single\n${CORNERS}\n\ngiven C1 single\n${CORNERS}`, ['a1', 'c1'], []],
  [`${CORNERS}\n\n# Sunday\ngiven C1 single\n${CORNERS}`, [null, 'c1'], []],
  [`${CORNERS}\n# One given\ngiven C1 single\n${CORNERS}`, ['c1', null], []],
  [`given A1 single\n${CORNERS}\ngiven C1 single\n${CORNERS}`, ['a1', 'c1'], [/^Line 5: .* the one below/]],
  [`${CORNERS}\n\ngiven C1 single\n\n${CORNERS}`, ['c1', null], [/^Line 5: .* the one above/]],
])('a given between two puzzles goes with the one that it is set beside (%#)', (text, labels, warnings) =>
  expect(parsePuzzles(text)).toEqual({
    puzzles: labels.map(corners),
    warnings: warnings.map((warning) => expect.stringMatching(warning)),
  }),
);

test.each([
  [`flete 4 3 2 1\n${TEN}`, 'Line 1: "flete 4 3 2 1" looks like part of a puzzle'],
  [`flet 4\n${TEN}`, 'Line 1: "flet 4" looks like'],
  [`Puzzle 1: fleet 4 3 2 1\n${TEN}`, 'Line 1: "Puzzle 1: fleet 4 3 2 1" looks like'],
  [`A1 single\n${CORNERS}`, 'Line 1: "A1 single" looks like'],
  [`${CORNERS}\nformatted by Ann`, 'Line 4: "formatted by Ann" is not part of a puzzle'],
  [`https://puzz.link/p?nurikabe/3/3/o\n${CORNERS}`, 'Line 1: This address is of another kind'],
  [`${BLOCKS.puzzLink} given A2 water`, 'Line 1: "given A2 water" looks like'],
  [`HINT 2 2 W\n${BLOCKS.bimaru}`, 'Line 1: "HINT 2 2 W" looks like'],
  [`${BLOCKS.bimaru} 5 5 W`, 'Line 5: "5 5 W" looks like'],
  [`fleet 4 3\n${BLOCKS.bimaru}`, 'Line 1: This puzzle has no "rows" line. The line was skipped.'],
  [BLOCKS.csplib.replace('Hint', 'Hnit'), 'Line 3: "Hnit: 0 0 Left 1" looks like'],
  [BLOCKS.csplib.replace('Left', 'Top'), "Line 3: The hint on A1 does not match this board's ships."],
  [`${BLOCKS.csplib}\nHint: 2 3 Circle`, 'Line 12: This hint is below the end of a board'],
  [`${BLOCKS.armada}\nFleet 2\n${BLOCKS.armada}`, 'Line 13: "Fleet 2" looks like'],
  [`${CORNERS}\n\ngiven A1 single\n${BLOCKS.boats}`, 'Line 5: This line stands between two puzzles'],
  [`${BLOCKS.boats}\ngiven A1 single\n\n${CORNERS}`, 'Line 2: This line is read as the start of the puzzle'],
  [`${BLOCKS.armada}\n1 2 3`, 'Line 13: "1 2 3" looks like'],
  [BLOCKS.matrix.replace(' 2[', ' 5['), 'Line 5: This row is numbered 5, but is read as row 2.'],
  [`${BLOCKS.digitGrid}\n0000S`, 'Line 8: "0000S" looks like'],
  [BLOCKS.json.replace('shipSquares', 'shipSquare'), 'Puzzle 1: "shipSquare" is not part of a puzzle'],
  [BLOCKS.json.replace('"givens"', '"fleet": [1, 1],\n"givens"'), 'Line 6: "fleet" comes twice'],
  [`${BLOCKS.json}\nThe end`, 'Line 8: "The end" is not part of a puzzle'],
  [CORNERS.replace('rows', 'Rows -'), 'Line 1: The dash after "Rows" is read as a hidden tally.'],
  [CORNERS.replace('\nfleet', ' .\nfleet'), 'Line 2: The full stop that ends the line is read as a hidden'],
])('names what it does not read, or may have misread (%#)', (text, warning) =>
  expect(parsePuzzles(text).warnings).toEqual([expect.stringContaining(warning)]),
);

test.each([
  'Rows - 1 0 1\nCols - 1 0 1\nFleet - 1 1\nGiven - A1 single',
  'Rows 1 0 1.\nCols 1 0 1.\nFleet 1 1.\nGiven A1 single.',
  'Rows 1 0 1 .\nCols 1 0 1 .\nFleet 1 1 .\nGiven A1 single .',
])('punctuation that can be no tally is not read as one (%#)', (text) =>
  expect(parsePuzzles(text)).toEqual({ puzzles: [corners('a1')], warnings: [] }),
);

test.each([
  'Sunday 14 March 2027, 12:30',
  'Exported 2027-03-14 09:15',
  'March 14, 2027',
  '10x10',
  'Sheet 1',
  'Page 3 of 12',
  'From https://example.org/puzzles',
  '=====',
])('%j is a title', (title) =>
  expect(parsePuzzles(`${title}\n${CORNERS}`)).toEqual({ puzzles: [TWO_WAYS], warnings: [] }),
);

test.each([' ', ', ', ';', '\t'])('one line may hold several puzzles, with %j between', (separator) => {
  const blocks = [BLOCKS.puzzLink, BLOCKS.puzzLink, BLOCKS.boats, BLOCKS.boats, BLOCKS.siteLink];
  expect(parsePuzzles(blocks.join(separator))).toEqual({
    puzzles: blocks.map((block) => alone.get(block)),
    warnings: [],
  });
});

test.each(['Hints:', '- Hint:'])("CSPLib's hints may be written %j", (key) =>
  expect(parsePuzzles(BLOCKS.csplib.replace('Hint:', key))).toEqual(parsePuzzles(BLOCKS.csplib)),
);

describe('a digit grid', () => {
  test.each(['<>.0^\n00M0v\nS0000', 'LRW0T\n00M0B\nS0000'])('is read in either alphabet (%#)', (grid) => {
    const [{ givens }] = parsePuzzles(`321\n21102\n111\n${grid}`).puzzles;
    expect(givens).toEqual(
      Object.entries({
        a1: 'left',
        b1: 'right',
        c1: 'water',
        e1: 'top',
        c2: 'middle',
        e2: 'bottom',
        a3: 'single',
      }).map(([label, piece]) => ({ at: at(label), piece })),
    );
  });

  test('counts its ships from the shortest, and may be one of many', () => {
    const puzzle = { rowTallies: [2, 0, 2], colTallies: [2, 1, 1], fleet: [2, 1, 1], givens: [] };
    expect(parsePuzzles('202\n211\n2100\n000\n000\n000\n'.repeat(30))).toEqual({
      puzzles: Array(30).fill(puzzle),
      warnings: [],
    });
  });

  test.each([
    ['\n0S000', '', 'Line 1: There are 4 row tallies, but the grid has 3 rows.'],
    ['\n00000', '\n0', 'Line 5: Row 2 of the grid needs 5 squares, and "0" has 1.'],
    ['S', 'X', 'Line 7: "X" is not a square.'],
  ])('is refused by its cause (%#)', (from, to, message) =>
    expect(refusal(() => parsePuzzles(BLOCKS.digitGrid.replace(from, to)))).toContain(message),
  );
});
