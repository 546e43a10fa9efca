import fc from 'fast-check';
import { cases, refusal } from '../domain/support/testing.js';
import { gradePuzzle } from './deduction/deduce.js';
import { generatePuzzle } from './generate.js';
import { GRADES } from './puzzle.js';
import { solvePuzzle } from './solve.js';
import { pictureOf, solves } from './testing.js';

test.each(GRADES)('a puzzle made %s has that grade, one solution, and no given to spare', (grade) => {
  const side = fc.integer({ min: 6, max: grade === 'expert' ? 10 : 13 });
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, cols, seed) => {
      const { puzzle, solution } = generatePuzzle({ rows, cols, grade, seed });
      expect([puzzle.rowTallies.length, puzzle.colTallies.length, gradePuzzle(puzzle)]).toEqual([
        rows,
        cols,
        grade,
      ]);
      expect(solves(solution, puzzle)).toBe(true);
      expect(solvePuzzle(puzzle).solutions.map((layout) => pictureOf(layout, puzzle))).toEqual([
        pictureOf(solution, puzzle),
      ]);
      for (const given of puzzle.givens) {
        expect(gradePuzzle({ ...puzzle, givens: puzzle.givens.filter((other) => other !== given) })).not.toBe(
          grade,
        );
      }
    }),
    { numRuns: cases(15) },
  );
});

test('every size has a fleet that suits it', () => {
  for (let rows = 6; rows <= 16; rows++) {
    for (let cols = 6; cols <= 16; cols++) {
      expect(gradePuzzle(generatePuzzle({ rows, cols, grade: 'medium', seed: 1 }).puzzle)).toBe('medium');
    }
  }
});

test('follows its seed, and takes a fleet', () => {
  const make = (seed) => generatePuzzle({ rows: 8, cols: 8, grade: 'hard', fleet: [2, 5, 3, 2], seed });
  expect(make(1)).toEqual(make(1));
  expect(make(1)).not.toEqual(make(2));
  expect(make(1).puzzle.fleet).toEqual([5, 3, 2, 2]);
});

test.each([
  [{ rows: 5 }, /^invalid-input: The number of rows must be a whole number from 6 to 16/],
  [{ grade: 'fiendish' }, /^invalid-input: The grade must be one of easy/],
  [{ fleet: [7] }, /^cannot-fit/],
  [{ fleet: [1], grade: 'expert' }, /^cannot-generate: No expert puzzle was found/],
])('refuses %j', (change, error) => {
  expect(refusal(() => generatePuzzle({ rows: 6, cols: 6, grade: 'easy', seed: 1, ...change }))).toMatch(
    error,
  );
});
