import fc from 'fast-check';
import { allCoords } from '../../domain/grid/coords.js';
import { squares } from '../../domain/support/testing.js';
import { coastOf } from './coast.js';

const loopsOf = (path) =>
  path
    .split('z')
    .slice(0, -1)
    .map((loop) =>
      loop
        .slice(1)
        .split('L')
        .map((point) => point.split(' ').map(Number)),
    );

/** A point is inside if a line from it to the right crosses the coast an odd number of times. */
function isInside(loops, x, y) {
  const crossings = loops.flatMap((loop) =>
    loop.filter(([ax, ay], i) => {
      const [bx, by] = loop.at(i - 1);
      return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
    }),
  );
  return crossings.length % 2 === 1;
}

test.each([
  ['no land', '', 0],
  ['squares that share sides', 'a1 b1 a2 b2 c2', 1],
  ['squares that meet at a corner', 'a1 b2', 2],
  ['an island with a lake', 'a1 b1 c1 a2 c2 a3 b3 c3', 2],
])('%s (%s): %i coasts', (_, land, count) => {
  expect(loopsOf(coastOf(squares(land), 9))).toHaveLength(count);
});

test('the middle of every square of land is inside the coast, and that of all water is outside', () => {
  const grid = allCoords({ rows: 5, cols: 5 });
  fc.assert(
    fc.property(fc.shuffledSubarray(grid), (land) => {
      const loops = loopsOf(coastOf(land, 9));
      for (const [x, y] of [
        [30, 30],
        [70, 30],
        [50, 50],
        [30, 70],
        [70, 70],
      ]) {
        const inside = grid.filter(({ row, col }) => isInside(loops, col * 100 + x, row * 100 + y));
        expect(new Set(inside)).toEqual(new Set(land));
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
