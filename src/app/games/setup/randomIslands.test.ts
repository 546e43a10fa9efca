import fc from 'fast-check';
import { defineRules } from '../../../domain/rules/rules.js';
import { createRng } from '../../../domain/support/rng.js';
import { randomIslands } from './randomIslands.js';

test('a tenth of any grid becomes land, with no square twice or off it', () => {
  const side = fc.integer({ min: 1, max: 26 });
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, cols, seed) => {
      const islands = randomIslands({ rows, cols }, createRng(seed));
      expect(islands).toHaveLength(Math.ceil((rows * cols) / 10));
      expect(defineRules({ rows, cols, fleet: [1], islands }).islands).toHaveLength(islands.length);
    }),
    { numRuns: 30, seed: 1 },
  );
});
