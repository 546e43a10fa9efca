import { at } from '../domain/support/testing.js';
import { checkMarks, hintFor } from './advice.js';
import { PuzzleSheet } from './PuzzleSheet.js';
import * as solver from './solve.js';
import { TWO_WAYS } from './testing.js';

const OPEN_SEA = {
  ...TWO_WAYS,
  rowTallies: Array(12).fill(null),
  colTallies: Array(12).fill(null),
  givens: [],
};

test('hints and checks honour a ship of unknown shape', () => {
  const puzzle = { ...TWO_WAYS, shipSquares: [at('a1')] };
  const marks = Array(9).fill('unknown');
  expect(hintFor(puzzle, marks).water).toEqual([at('b1'), at('c1')]);
  marks[6] = 'ship';
  expect(checkMarks(puzzle, marks)).toEqual({ solvable: 'yes', wrong: [at('a3')] });
});

test.each([
  ['gives up', { solutions: [], gaveUp: true }, 'No hint'],
  ['finds no solution', { solutions: [], gaveUp: false }, 'No solution'],
  ['finds several', null, 'A free choice'],
])('a hint searches once when the solver %s', (_, result, technique) => {
  const solveFrom = jest.spyOn(solver, 'solveFrom');
  if (result) solveFrom.mockReturnValue(result);
  expect(new PuzzleSheet(OPEN_SEA).hint().title.reason).toBe(technique);
  expect(solveFrom).toHaveBeenCalledTimes(1);
});
