import { berthsFor, slideOntoGrid } from './placements.js';
import { across, down } from './testing.js';

const grid = { rows: 10, cols: 10 };

test('counts the places for a ship, a one-square ship only once', () => {
  expect([5, 2, 1, 11].map((length) => berthsFor(grid, length).length)).toEqual([120, 180, 100, 0]);
  expect(berthsFor({ rows: 2, cols: 5 }, 3)).toHaveLength(6);
});

test('a berth lists its squares and those around it', () => {
  expect(berthsFor({ rows: 3, cols: 4 }, 2)[0]).toMatchObject({ squares: [0, 1], around: [2, 4, 5, 6] });
});

test('a ship over the edge slides back onto the grid', () => {
  expect(slideOntoGrid(across('i10', 5), grid)).toEqual(across('f10', 5));
  expect(slideOntoGrid(down('j9', 3), grid)).toEqual(down('j8', 3));
  expect(slideOntoGrid({ ...down('a1', 3), at: { row: -2, col: -1 } }, grid)).toEqual(down('a1', 3));
  expect(slideOntoGrid(down('c3', 3), grid)).toEqual(down('c3', 3));
});
