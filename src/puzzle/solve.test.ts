import fc from 'fast-check';
import { placementsFor } from '../domain/grid/placements.js';
import { at, cases, refusal } from '../domain/support/testing.js';
import { gradePuzzle } from './deduction/deduce.js';
import { generatePuzzle } from './generate.js';
import { packingSearch } from './packingSearch.js';
import { sizeOf } from './puzzle.js';
import { solvePuzzle } from './solve.js';
import { pictureOf, SMALL, solvablePuzzles, solves, TWO_WAYS } from './testing.js';

test('tells one, several and no solutions apart', () => {
  const count = (puzzle) => solvePuzzle(puzzle).solutions.length;
  expect(
    [SMALL, TWO_WAYS, { ...TWO_WAYS, fleet: [2] }, { ...SMALL, rowTallies: [3, 1, 1, 2] }].map(count),
  ).toEqual([1, 2, 0, 0]);
  expect(solvePuzzle(TWO_WAYS, { maxSolutions: 1 })).toEqual({
    solutions: [expect.anything()],
    gaveUp: false,
  });
});

test('givens that contradict each other leave no solution and no grade', () => {
  for (const pieces of [
    ['single', 'water'],
    ['water', 'single'],
    ['single', 'top'],
  ]) {
    const puzzle = { ...TWO_WAYS, givens: pieces.map((piece) => ({ at: at('a1'), piece })) };
    expect([solvePuzzle(puzzle).solutions, gradePuzzle(puzzle)]).toEqual([[], null]);
  }
});

test('a ship of unknown shape settles a puzzle, or rules it out', () => {
  const puzzle = { ...TWO_WAYS, shipSquares: [at('c1')] };
  const found = solvePuzzle(puzzle).solutions.map((layout) => layout.map((ship) => ship.at));
  expect([found, gradePuzzle(puzzle)]).toEqual([[[at('c1'), at('a3')]], 'easy']);
  for (const change of [{ shipSquares: [at('b2')] }, { givens: [{ at: at('c1'), piece: 'water' }] }]) {
    const broken = { ...puzzle, ...change };
    expect([solvePuzzle(broken).solutions, gradePuzzle(broken)]).toEqual([[], null]);
  }
});

test('says when it gives up', () => {
  const open = {
    rowTallies: Array(20).fill(null),
    colTallies: Array(20).fill(null),
    fleet: [5, 4, 3],
    givens: [],
  };
  expect(solvePuzzle(open, { maxSolutions: Infinity, maxSteps: 50 }).gaveUp).toBe(true);
  expect(solvePuzzle(open)).toMatchObject({ solutions: { length: 2 }, gaveUp: false });
});

test('finds exactly the layouts that trying every one does', () => {
  fc.assert(
    fc.property(
      solvablePuzzles(fc.integer({ min: 4, max: 5 }), [[3, 2, 1], [2, 2, 1], [1, 1, 1], [2, 2], [4]], 2),
      (puzzle) => {
        const layouts = puzzle.fleet.reduce(
          (partial, length) =>
            partial.flatMap((layout) =>
              placementsFor(sizeOf(puzzle), length).map(({ placement }) => [...layout, placement]),
            ),
          [[]],
        );
        const expected = new Set(
          layouts.filter((layout) => solves(layout, puzzle)).map((layout) => pictureOf(layout, puzzle)),
        );
        for (const { solutions } of [
          solvePuzzle(puzzle, { maxSolutions: Infinity }),
          packingSearch(puzzle, Infinity, Infinity),
        ])
          expect(solutions.map((layout) => pictureOf(layout, puzzle)).sort()).toEqual([...expected].sort());
      },
    ),
    { numRuns: cases(40) },
  );
});

test('solves the largest generated puzzles', () => {
  const { puzzle, solution } = generatePuzzle({ rows: 16, cols: 16, grade: 'hard', seed: 1 });
  const { solutions, gaveUp } = solvePuzzle(puzzle);
  expect([gaveUp, ...solutions.map((layout) => pictureOf(layout, puzzle))]).toEqual([
    false,
    pictureOf(solution, puzzle),
  ]);
});

test.each([
  [null, 'A puzzle has the lists'],
  [
    { ...SMALL, rowTallies: Array(21).fill(0) },
    'The number of rows must be a whole number from 1 to 20, not 21.',
  ],
  [{ ...SMALL, colTallies: [1, 2, 1, 0, 5] }, "A column's tally must be a whole number from 0 to 4, not 5."],
  [{ ...SMALL, fleet: [] }, 'The number of ships'],
  [{ ...SMALL, fleet: [0] }, "A ship's length"],
  [{ ...SMALL, givens: [{ at: at('f1'), piece: 'water' }] }, 'A given square is off the grid.'],
  [{ ...SMALL, givens: [{ at: at('a1'), piece: 'bow' }] }, 'The piece on A1 must be one of water,'],
])('refuses a malformed puzzle (%#)', (puzzle, message) => {
  for (const use of [solvePuzzle, gradePuzzle])
    expect(refusal(() => use(puzzle))).toContain(`invalid-input: ${message}`);
});
