import { restoreOneSided } from '../records/restoreOneSided.js';
import { across, at, boardWith, refusal, squares } from '../support/testing.js';
import { opponentViewOf } from '../views/opponentViewOf.js';
import { inVolleys, startOfVolley } from '../views/volleys.js';
import { checkCount, checkTurn, squaresToAim } from './turns.js';

const firedAt = (more, shots) =>
  boardWith({ rows: 1, cols: 7, fleet: [2, 1], ...more }, [across('a1', 2), across('g1', 1)], shots);

test('a one-sided turn counts down, begins again, and ends with the grid', () => {
  function left(shots) {
    const { rules, ships } = firedAt({ shotsPerTurn: 3 }, '').ownerView();
    return restoreOneSided({ version: 1, rules, ships, shots: squares(shots) }).player.shotsLeft;
  }
  expect(['', 'c1', 'c1 d1', 'c1 d1 e1', 'a1 b1 c1 d1 e1 f1'].map(left)).toEqual([3, 2, 1, 3, 1]);
});

test('out of turn, a side aims as many squares as it has ships afloat now', () => {
  const own = firedAt({ shotsPerTurn: 'afloat', volleys: true }, 'g1');
  const seen = { own: own.ownerView(), enemy: opponentViewOf(own.ownerView().rules, []) };
  expect([0, 2].map((shotsLeft) => squaresToAim({ ...seen, shotsLeft }))).toEqual([1, 2]);
});

test('a shot belongs to the volley that it was fired in, and otherwise stands alone', () => {
  const shots = [0, 0, 1, 1, 1].map((volley) => ({ volley }));
  expect(shots.map((_, i) => startOfVolley(shots, i))).toEqual([0, 0, 2, 2, 2]);
  expect([startOfVolley([{}, {}], 1), startOfVolley(shots, 5)]).toEqual([1, 5]);
  expect(
    [inVolleys(shots), inVolleys([{}, {}])].map((volleys) => volleys.map(({ length }) => length)),
  ).toEqual([
    [2, 3],
    [1, 1],
  ]);
});

test('the squares to fire at must be a list', () => {
  expect(refusal(() => checkCount(at('a1'), 1))).toBe(
    'invalid-input: The squares to fire at must be a list, not an object.',
  );
});

test('a move out of turn names the enemy only if their name is known', () => {
  const waiting = { phase: 'battle', isMyTurn: false };
  expect([refusal(() => checkTurn(waiting, 'Bob')), refusal(() => checkTurn(waiting))]).toEqual([
    "out-of-turn: It is Bob's turn.",
    'out-of-turn: It is not your turn.',
  ]);
});
