import fc from 'fast-check';
import { cases } from '../domain/support/testing.js';
import { packingSearch } from './packingSearch.js';
import { search } from './search.js';
import { solvePuzzle } from './solve.js';
import { pictureOf, solvablePuzzles, solves } from './testing.js';

const _ = null;

/** The ships and their margins leave no square to spare. */
const TIGHT = {
  rowTallies: [_, 3, _, _, _, _, _, _, _],
  colTallies: [_, _, 4, 5, _, _, _, _, _],
  fleet: [5, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1],
  givens: [],
};

test('a tight fleet with hidden tallies is solved where the usual search gives up', () => {
  expect(search(TIGHT, 2, 500_000).gaveUp).toBe(true);
  const { solutions, gaveUp } = solvePuzzle(TIGHT, { maxSteps: 500_000 });
  expect([gaveUp, ...solutions.map((layout) => solves(layout, TIGHT))]).toEqual([false, true, true]);
  expect(pictureOf(solutions[0], TIGHT)).not.toBe(pictureOf(solutions[1], TIGHT));
});

test('a tight fleet that cannot meet its tallies is proved to have no solution', () => {
  const puzzle = {
    ...TIGHT,
    rowTallies: [2, _, _, _, _, _, _, _, _],
    colTallies: [_, _, _, 2, _, 4, _, _, _],
  };
  expect(solvePuzzle(puzzle)).toEqual({ solutions: [], gaveUp: false });
});

test('a fleet with too much area has no solution', () => {
  expect(solvePuzzle({ ...TIGHT, fleet: [...TIGHT.fleet, 1] })).toEqual({ solutions: [], gaveUp: false });
});

test('packing says when it gives up', () => {
  expect(packingSearch(TIGHT, 2, 10)).toEqual({ solutions: [], gaveUp: true });
});

test('packing finds exactly what the usual search does, through restarts and from any marks', () => {
  const fleets = [
    [3, 2, 2, 1, 1, 1],
    [4, 3, 3, 2, 1],
    [2, 2, 2, 2, 2],
  ];
  const marked = fc.array(fc.tuple(fc.nat(35), fc.constantFrom('ship', 'water')), { maxLength: 2 });
  fc.assert(
    fc.property(solvablePuzzles(fc.integer({ min: 6, max: 8 }), fleets, 1), marked, (puzzle, pairs) => {
      const marks = Array(puzzle.rowTallies.length * puzzle.colTallies.length).fill('unknown');
      for (const [square, mark] of pairs) marks[square] = mark;
      const [packed, usual] = [packingSearch, search].map((find) =>
        find(puzzle, Infinity, Infinity, marks)
          .solutions.map((layout) => pictureOf(layout, puzzle))
          .sort(),
      );
      expect(packed).toEqual(usual);
    }),
    { numRuns: cases(30), seed: 1 },
  );
});
