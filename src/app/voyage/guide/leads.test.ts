import { createRng, defineRules, formatCoord } from 'battleships';
import fc from 'fast-check';
import { shuffledBoard } from '../../../domain/records/fleets.js';
import { pick } from '../../../domain/support/rng.js';
import { across, boardWith } from '../../../domain/support/testing.js';
import { leadsIn } from './leads.js';

const rules = defineRules({ rows: 5, cols: 5, fleet: [3, 2] });

test.each([
  ['c3', 'beside', 'C2 B3 D3 C4'],
  ['c3 c2', 'beside', 'B3 D3 C4'],
  ['c3 d3', 'line', 'B3 E3'],
  ['c3 d3 e3', 'line', 'B3'],
  ['c3 c4', 'line', 'C2 C5'],
  ['c3 c4 c2 c5', 'beside', 'B3 D3 B4 D4'],
  ['a1 c1 e1 b2 d2', 'chessboard', 'A3 C3 E3 B4 D4 A5 C5 E5'],
])('after %s the guide says %s: %s', (shots, why, squares) => {
  const { reason, leads } = leadsIn(
    boardWith(rules, [across('b3', 3), across('c4', 2)], shots).opponentView(),
  );
  expect([reason, leads.map(({ at }) => formatCoord(at)).join(' ')]).toEqual([why, squares]);
});

test('following the guide always sinks the fleet', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const rng = createRng(seed);
      const board = shuffledBoard(rules, rng);
      while (board.opponentView().afloat.length > 0) {
        const { leads } = leadsIn(board.opponentView());
        expect(leads).not.toEqual([]);
        board.receiveAttack(pick(leads, rng).at);
      }
    }),
    { numRuns: 30 },
  );
});
