import { coordAt, stepsBetween } from '../domain/grid/coords.js';
import { RULES } from '../domain/index.js';
import { viewAfter } from '../domain/views/views.js';
import { advise } from './advise.js';
import { costOf, reviewMoves } from './review/reviewMoves.js';

test('after a lone hit the advice is beside it, and the review finds no fault with that', () => {
  const rules = RULES.classic;
  for (const square of [0, 1, 4, 11, 12, 14, 22, 23, 33, 44, 45]) {
    const hit = { at: coordAt(square, rules), result: 'hit' };
    for (const missed of [[], [square + 1], [square + 10], [square + 1, square + 10]]) {
      if (square === 0 && missed.length === 2) continue;
      const shots = [...missed.map((miss) => ({ at: coordAt(miss, rules), result: 'miss' })), hit];
      const [at] = advise(viewAfter(rules, shots), 1).squares;
      expect([shots, stepsBetween(at, hit.at)]).toEqual([shots, 1]);
      if (missed.length > 0) continue;
      expect(costOf(reviewMoves({ rules, shots: [hit, { at, result: 'hit' }] }).at(-1))).toBe(0);
    }
  }
});
