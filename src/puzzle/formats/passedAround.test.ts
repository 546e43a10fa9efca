import fc from 'fast-check';
import { at, refusal } from '../../domain/support/testing.js';
import { forSharing } from '../../text/linkCode.js';
import { SMALL, solvablePuzzles, TWO_WAYS } from '../testing.js';
import { formatPuzzles } from './own.js';
import { parsePuzzles } from './parsePuzzles.js';
import { formatPuzzLink } from './puzzLink.js';
import { encodePuzzle } from './siteLink.js';

const link = (path) => `https://puzz.link/p?battleship/${path}`;
const BOATS = '5x4f3,1,1,1:1,2,1,0,2,3,1,1,1,LoS';
const SHAPELESS = { ...TWO_WAYS, rowTallies: [1, null, 1], shipSquares: [at('c1')] };

test.each([
  [BOATS, SMALL],
  [`Sunday\n${BOATS.replace('f3', 'f3dhS')}c`, SMALL],
  ['3f1,2:1,0,1,1,-,1,bV', SHAPELESS],
  ['3x3f1,2:1,0,1,1,0,1,', TWO_WAYS],
  ['See <http://example.org/p.html?battleship/v:/5/4/1210231113u6i/3/11g/12o/13s>', SMALL],
  [link('3/3/1011g1h.l/2/11g/11g'), SHAPELESS],
  [formatPuzzles([SHAPELESS]), SHAPELESS],
  [JSON.stringify([{ grade: 'easy', puzzle: SHAPELESS }], null, 2), SHAPELESS],
  [JSON.stringify({ ...SMALL, shipSquares: [], note: 1 }), SMALL],
  ['https://puzz.link/p?battleship_play/5/4/1210231113u6i/3/31s/21o/11g', SMALL],
  ['https://puzz.link/p?type=player&battleship/5/4/1210231113u6i/3/31s/21o/11g', SMALL],
  [`Try this: https://example.org/ships/#/puzzles/${encodePuzzle(SMALL)}.`, SMALL],
  [`#/puzzles/${forSharing('puzzle', encodePuzzle(SHAPELESS))}`, SHAPELESS],
])('reads %s', (text, puzzle) =>
  expect(parsePuzzles(text)).toStrictEqual({ puzzles: [puzzle], warnings: [] }),
);

test.each([
  ['6x6f3#1234', 'a random seed and no description'],
  ['3f1,2:1,0,1,1', 'has 4 tallies, and its grid needs 6'],
  ['3f1,2:1,0,1,1,0,1,iS', 'more squares than its grid'],
  ['3f1,2:1,0,1,1,0,1,Q', '"Q" is not a square'],
  ...['7n//c', 'o//t', 'o//p', 'o/1/22s', 'o/1/31k'].map((end) => [link(`3/3/101101${end}`), 'bent ships']),
  [link('3/3/101101o'), 'no fleet'],
  [link('3/3/101101o/2/11g'), 'lists 1 ships'],
  ['https://puzz.link/p?nurikabe/3/3/o', 'another kind of puzzle'],
  [`https://example.org/#/puzzles/${encodePuzzle(SMALL).slice(0, -3)}`, 'Line 1: This link is cut short'],
  ['https://example.org/#/daily/puzzle/2027-03-12', 'names a daily puzzle'],
  ['PK\x03\x04\x14\0', 'Save a spreadsheet as CSV'],
  [JSON.stringify([SMALL]).slice(0, -9), 'damaged or cut short'],
  [JSON.stringify([SMALL, null]), 'Puzzle 2: A puzzle has the lists'],
])('refuses %s', (text, cause) => expect(refusal(() => parsePuzzles(text))).toContain(cause));

test('an address is read back as the same puzzle', () => {
  const squares = ({ givens }) => new Set(givens.map(({ at, piece }) => `${at.row} ${at.col} ${piece}`));
  const fleets = [
    [3, 2, 2, 1, 1, 1],
    [6, 5, 1],
  ];
  fc.assert(
    fc.property(solvablePuzzles(fc.integer({ min: 8, max: 20 }), fleets), (puzzle) => {
      const [back] = parsePuzzles(formatPuzzLink(puzzle)).puzzles;
      expect({ ...back, givens: squares(back) }).toEqual({ ...puzzle, givens: squares(puzzle) });
    }),
    { seed: 1, numRuns: 50 },
  );
  const long = { rowTallies: [17], colTallies: Array(20).fill(null), fleet: [17], givens: [] };
  for (const puzzle of [long, SHAPELESS])
    expect(parsePuzzles(formatPuzzLink(puzzle)).puzzles).toEqual([puzzle]);
});

test('an address cannot give one square two ways', () => {
  const puzzle = { ...SHAPELESS, givens: [{ at: at('c1'), piece: 'water' }] };
  expect(refusal(() => formatPuzzLink(puzzle))).toContain('C1 is given as two different pieces');
});

test.each([BOATS, JSON.stringify([SMALL])])('damage to %s gives puzzles or our own error', (text) => {
  const scrap = fc.string({ unit: fc.constantFrom(...'019-,:#xfS"[]{}'), maxLength: 3 });
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(6), scrap, (from, cut, inserted) => {
      const damaged = text.slice(0, from) + inserted + text.slice(from + cut);
      expect(refusal(() => parsePuzzles(damaged))).toMatch(/^(accepted|invalid-input: .+)$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
