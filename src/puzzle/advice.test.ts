import { PuzzleSheet } from './PuzzleSheet.js';
import * as solver from './solve.js';
import { TWO_WAYS } from './testing.js';

const OPEN_SEA = {
  ...TWO_WAYS,
  rowTallies: Array(12).fill(null),
  colTallies: Array(12).fill(null),
  givens: [],
};

test.each([
  ['gives up', { solutions: [], gaveUp: true }, 'No hint'],
  ['finds no solution', { solutions: [], gaveUp: false }, 'No solution'],
  ['finds several', null, 'A free choice'],
])('a hint searches once when the solver %s', (_, result, technique) => {
  const solveFrom = jest.spyOn(solver, 'solveFrom');
  if (result) solveFrom.mockReturnValue(result);
  expect(new PuzzleSheet(OPEN_SEA).hint().technique).toBe(technique);
  expect(solveFrom).toHaveBeenCalledTimes(1);
});
