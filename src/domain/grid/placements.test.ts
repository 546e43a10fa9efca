import { across, at, down } from '../support/testing.js';
import { heldAt, placementsFor } from './placements.js';

const grid = { rows: 10, cols: 10 };

test('counts the places for a ship, a one-square ship only once', () => {
  expect([5, 2, 1, 11].map((length) => placementsFor(grid, length).length)).toEqual([120, 180, 100, 0]);
  expect(placementsFor({ rows: 2, cols: 5 }, 3)).toHaveLength(6);
});

test('a place lists its squares and those around it', () => {
  expect(placementsFor({ rows: 3, cols: 4 }, 2)[0]).toMatchObject({ squares: [0, 1], around: [2, 4, 5, 6] });
});

test('a held ship hangs from the square that was gripped, and stays on the grid', () => {
  const size = { rows: 6, cols: 6 };
  expect(heldAt(across('a1', 4), 2, at('d3'), size)).toEqual(across('b3', 4));
  expect(heldAt(down('a1', 4), 0, at('f6'), size)).toEqual(down('f3', 4));
  expect(heldAt(down('a1', 4), 3, at('a1'), size)).toEqual(down('a1', 4));
});
