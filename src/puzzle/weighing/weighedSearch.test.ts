import fc from 'fast-check';
import { cases } from '../../domain/support/testing.js';
import { search } from '../search.js';
import { solvePuzzle } from '../solve.js';
import { pictureOf, solvablePuzzles, solves } from '../testing.js';
import { weighedSearch } from './weighedSearch.js';

const DENSE = {
  rowTallies: [10, 0, 8, 1, 7, 2, 6, 6, 5, 7, 7, 3, 2, 8, 1],
  colTallies: [7, 2, 2, 10, 3, 9, 1, 1, 7, 2, 9, 2, 7, 2, 9],
  fleet: [7, 7, 7, 7, 6, 6, 6, 6, 5, 5, 5, 4, 2],
  givens: [],
};

test('a dense grid is solved where the plain search gives up', () => {
  expect(search(DENSE, 2, 500_000).gaveUp).toBe(true);
  const { solutions, gaveUp } = solvePuzzle(DENSE, { maxSteps: 500_000 });
  expect([gaveUp, ...solutions.map((layout) => solves(layout, DENSE))]).toEqual([false, true, true]);
  expect(pictureOf(solutions[0], DENSE)).not.toBe(pictureOf(solutions[1], DENSE));
});

test('weighing says when it gives up', () => {
  expect(weighedSearch(DENSE, 2, 10)).toEqual({ solutions: [], gaveUp: true });
});

test('weighing finds exactly what the plain search does, from any marks, and where a slip leaves nothing', () => {
  const fleets = [
    [3, 2, 2, 1, 1, 1],
    [4, 3, 3, 2, 1],
    [2, 2, 2, 2, 2],
  ];
  const puzzles = solvablePuzzles(fc.integer({ min: 6, max: 8 }), fleets, 2);
  const marked = fc.array(fc.tuple(fc.nat(35), fc.constantFrom('ship', 'water')), { maxLength: 2 });
  fc.assert(
    fc.property(puzzles, marked, fc.nat(2), (made, pairs, turn) => {
      const rowTallies = [...made.rowTallies.slice(turn), ...made.rowTallies.slice(0, turn)];
      const puzzle = { ...made, rowTallies };
      const marks = Array(rowTallies.length * puzzle.colTallies.length).fill('unknown');
      for (const [square, mark] of pairs) marks[square] = mark;
      fc.pre(search(puzzle, 500, Infinity, marks).solutions.length < 500);
      const [weighed, plain] = [weighedSearch, search].map((find) =>
        find(puzzle, Infinity, Infinity, marks)
          .solutions.map((layout) => pictureOf(layout, puzzle))
          .sort(),
      );
      expect(weighed).toEqual(plain);
    }),
    { numRuns: cases(150) },
  );
});
