import { defineRules } from '../rules/rules.js';
import { moveRng } from '../support/rng.js';
import { across, at, boardWith, refusal } from '../support/testing.js';
import { awaitSquares, chooseSquares } from './chooseSquares.js';
import { untriedSquares } from './views.js';

const rules = defineRules({ rows: 3, cols: 3, fleet: [2], shotsPerTurn: 2, volleys: true });
const view = () => boardWith(rules, [across('a1', 2)], 'c3').opponentView();

test('each square of a volley has the random numbers that its shot would have had', () => {
  const drawn = [];
  chooseSquares(view(), 2, (seen, rng) => (drawn.push(rng()), untriedSquares(seen)[0]), 'seed');
  expect(drawn).toEqual([moveRng('seed', 1)(), moveRng('seed', 2)()]);
});

test('a square that was fired at is refused before the next is asked for', () => {
  const strategy = jest.fn(() => at('c3'));
  expect(refusal(() => chooseSquares(view(), 2, strategy, 1))).toMatch('already-fired');
  expect(strategy).toHaveBeenCalledTimes(1);
});

test('a repeated call is shown as a miss, and one that is repeated again is refused', () => {
  const strategy = jest.fn(() => at('a1'));
  expect(refusal(() => chooseSquares(view(), 2, strategy, 1))).toMatch('already-fired');
  expect(strategy.mock.lastCall[0].shots.at(-1)).toEqual({ at: at('a1'), result: 'miss' });
});

test('a late chooser is asked no more once its squares are not wanted', async () => {
  const choose = jest.fn((seen) => untriedSquares(seen)[0]);
  expect(await awaitSquares(view(), 2, choose, () => choose.mock.calls.length === 0)).toEqual([]);
  expect(choose).toHaveBeenCalledTimes(1);
});
