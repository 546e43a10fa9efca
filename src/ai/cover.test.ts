import fc from 'fast-check';
import { defineRules } from '../domain/index.js';
import { coverSquares } from './cover.js';

test('finds the squares of the smallest covers, as trying every set does', () => {
  const rules = defineRules({ rows: 3, cols: 4, fleet: [2] });
  const squares = [...Array(12).keys()];
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(11), { maxLength: 6 }), (closed) => {
      const open = (square) => !closed.includes(square);
      const places = squares
        .flatMap((a) => [a % 4 < 3 && [a, a + 1], a < 8 && [a, a + 4]])
        .filter((pair) => pair && pair.every(open));
      const sets = Array.from({ length: 4096 }, (_, bits) =>
        squares.filter((square) => (bits >> square) & 1),
      );
      const covers = sets.filter((set) =>
        places.every((pair) => pair.some((square) => set.includes(square))),
      );
      const fewest = Math.min(...covers.map((set) => set.length));
      const expected = squares.map((square) =>
        covers.some((set) => set.length === fewest && set.includes(square)),
      );
      expect(coverSquares({ rules, states: new Uint8Array(12) }, open)).toEqual(expected);
    }),
    { numRuns: 40 },
  );
});
