import fc from 'fast-check';
import { createRng, defineRules, RULES } from '../../domain/index.js';
import { cases, randomBoard, sink } from '../../domain/support/testing.js';
import { formatChance } from '../percent.js';
import { reviewShots } from '../review/reviewShots.js';
import { cadet, captain } from '../strategies.js';
import { hitOdds } from './hitOdds.js';

const fives = (ships) => defineRules({ rows: 10, cols: 10, fleet: Array(ships).fill(5) });
const sum = (values) => values.reduce((total, value) => total + value, 0);

test('when every square is a ship, every square is certain', () => {
  expect(hitOdds(randomBoard(0, fives(20)).opponentView()).flat()).toEqual(Array(100).fill(1));
});

test('sixteen ships of 5 give odds that add up to 80, with about 60% in a corner', () => {
  const odds = hitOdds(randomBoard(0, fives(16)).opponentView());
  expect(sum(odds.flat())).toBeCloseTo(80, 6);
  expect(Math.abs(odds[0][0] - 0.6)).toBeLessThan(0.1);
});

test('odds are chances that add up to the ship squares not yet hit', () => {
  const apart = defineRules({ rows: 7, cols: 7, fleet: RULES.russian.fleet, shipsMayTouch: false });
  const anyRules = fc.constantFrom(...Object.values(RULES), apart, fives(7), fives(12), fives(16), fives(19));
  fc.assert(
    fc.property(anyRules, fc.nat(), fc.nat(95), (rules, seed, shots) => {
      const [board, rng] = [randomBoard(seed, rules), createRng(seed)];
      for (let i = 0; i < shots && !board.isGameOver(); i++)
        board.receiveAttack(cadet(board.opponentView(), rng));
      const view = board.opponentView();
      const hits = view.shots.filter(({ result }) => result !== 'miss').length;
      const odds = hitOdds(view).flat();
      expect(sum(odds)).toBeCloseTo(sum(rules.fleet.map(({ length }) => length)) - hits, 6);
      expect(odds.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
    }),
    { numRuns: cases(60) },
  );
});

test('a review marks rough odds, and no others', () => {
  const roughShots = (rules) => {
    const board = randomBoard(0, rules);
    sink(board, captain, 0);
    return reviewShots({ rules, shots: board.opponentView().shots.slice(0, 5) }).shots.filter(
      ({ rough }) => rough,
    ).length;
  };
  expect([RULES.classic, fives(16), fives(20)].map(roughShots)).toEqual([0, 5, 0]);
});

test('a rough chance is worded as one', () => {
  expect([0, 0.001, 0.62, 1].map((chance) => formatChance(chance, true))).toEqual([
    '0%',
    'roughly 5% or less',
    'roughly 60%',
    'roughly 95%',
  ]);
});
