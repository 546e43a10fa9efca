import { PuzzleSheet } from '../../puzzle/PuzzleSheet.js';
import { generatePuzzle } from '../../puzzle/generate.js';
import { allCoords } from '../../domain/grid/coords.js';
import { cellsOf, covers } from '../../domain/grid/placements.js';
import { awardForGame, awardForPuzzle, isSlip } from './stars.js';

const award = (result, hints = 0) => awardForGame({ levels: [70, 90] }, { result, hints });

test.each([
  [undefined, 0, 1],
  [0.694, 0, 1],
  [0.696, 0, 2],
  [0.89, 0, 2],
  [0.9, 0, 3],
  [1, 1, 2],
])('a win with a skill of %s and %d hints earns %d stars', (accuracy, hints, stars) => {
  expect(award({ won: true, accuracy }, hints)).toEqual({ stars, isPassed: true });
});

test('a loss earns no star, and passes only if it was played out at the two-star level', () => {
  expect(award({ won: false, accuracy: 0.7 })).toEqual({ stars: 0, isPassed: true });
  expect(award({ won: false, accuracy: 0.6 })).toEqual({ stars: 0, isPassed: false });
  expect(award({ won: false, accuracy: 1, resigned: 'me' })).toEqual({ stars: 0, isPassed: false });
  expect(award(null)).toEqual({ stars: 0, isPassed: false });
});

test.each([
  [0, false, 3],
  [0, true, 2],
  [2, false, 2],
  [3, false, 1],
])('a puzzle with %d hints (a wrong mark: %s) earns %d stars', (hints, hasSlipped, stars) => {
  expect(awardForPuzzle(hints, hasSlipped).stars).toBe(stars);
});

describe('a wrong mark', () => {
  const size = { rows: 6, cols: 6 };
  const { puzzle, solution } = generatePuzzle({ ...size, grade: 'easy', seed: 1 });
  const isBlank = (at) => new PuzzleSheet(puzzle).markAt(at) === 'unknown';
  const ship = solution.flatMap(cellsOf).find(isBlank);
  const water = allCoords(size).find((at) => isBlank(at) && !solution.some((each) => covers(each, at)));

  function slipsIn(...steps) {
    const sheet = new PuzzleSheet(puzzle);
    return steps.some((step) => {
      const before = sheet.getSnapshot();
      step(sheet);
      return isSlip(before, sheet.getSnapshot(), solution, size);
    });
  }
  const tap = (at) => (sheet) => sheet.cycle(at);

  test('counts once the player moves on from it', () => {
    expect(slipsIn(tap(ship), tap(water))).toBe(true);
  });

  test('does not count on the way to the right one, when undone at once, or in pencil', () => {
    expect(slipsIn(tap(ship), tap(ship), tap(water))).toBe(false);
    expect(slipsIn(tap(ship), (sheet) => sheet.undo(), tap(water))).toBe(false);
    expect(slipsIn((sheet) => sheet.suppose(), tap(ship), tap(water))).toBe(false);
  });
});
