import fc from 'fast-check';
import { createRng, defineRules, Gameboard, RULES } from '../../domain/index.js';
import { cases, cells, randomBoard, sink } from '../../domain/support/testing.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { cadet, captain } from '../strategies.js';
import { bruteForceOdds, worstGap } from '../testing.js';
import { forecast, totalOdds } from './forecast.js';
import { hitOdds } from './hitOdds.js';

const EXACT = { exactUpTo: Infinity, rounds: 1, negligible: 0, steps: Infinity };
const PAIRS = { ...EXACT, exactUpTo: 0, rounds: 3 };
const empty = (fleet) =>
  targetStateOf(new Gameboard(defineRules({ rows: 10, cols: 10, fleet })).opponentView());
const layouts = (fleet, effort) => Math.exp(forecast(empty(fleet), effort).logLayouts);

function position(rules, seed, shots, strategy = cadet) {
  const board = randomBoard(seed, rules);
  const rng = createRng(seed);
  for (let i = 0; i < shots && !board.isGameOver(); i++)
    board.receiveAttack(strategy(board.opponentView(), rng));
  return board;
}

test('reproduces the known counts of layouts', () => {
  expect(layouts([5], EXACT)).toBeCloseTo(120);
  expect(layouts([5, 4], PAIRS)).toBeCloseTo(14_400);
  expect(layouts([5, 4, 3], EXACT)).toBeCloseTo(1_850_736);
  expect(layouts([5, 4, 3, 3, 2], PAIRS) / 30_093_975_536).toBeCloseTo(1, 1);
});

test('an empty classic grid has 8% in a corner and 21% at the centre', () => {
  const odds = hitOdds(new Gameboard(RULES.classic).opponentView());
  expect(Math.abs(odds[0][0] - 0.08)).toBeLessThan(0.001);
  expect(Math.abs(odds[4][4] - 0.2136)).toBeLessThan(0.001);
});

const smallGame = (maxShips) =>
  fc.record({
    rules: fc.record({
      rows: fc.constant(5),
      cols: fc.integer({ min: 5, max: 6 }),
      fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: maxShips }),
      shipsMayTouch: fc.boolean(),
    }),
    seed: fc.nat(),
    shots: fc.nat(22),
  });

test.each([
  ['listing layouts is exact', EXACT, 3],
  ['counting by pairs is exact for two ships', PAIRS, 2],
])('%s', (_, effort, maxShips) => {
  fc.assert(
    fc.property(smallGame(maxShips), ({ rules, seed, shots }) => {
      const view = position(defineRules(rules), seed, shots).opponentView();
      const odds = totalOdds(forecast(targetStateOf(view), effort), rules.rows * rules.cols);
      expect(worstGap([odds], [bruteForceOdds(view).flat()])).toBeLessThan(1e-9);
    }),
  );
});

test('in real classic games, the worst square is within 0.03 of brute force', () => {
  const gaps = [];
  for (let seed = 0; seed < cases(12, 4); seed++) {
    sink(randomBoard(seed), captain, seed, (view) => {
      if (view.afloat.length === 3 && view.shots.length % 6 === 0)
        gaps.push(worstGap(hitOdds(view), bruteForceOdds(view)));
    });
  }
  expect(gaps.length).toBeGreaterThan(cases(10, 2));
  expect(Math.max(...gaps)).toBeLessThan(0.03);
});

test.each([
  ...Object.entries(RULES),
  ['a full grid', defineRules({ rows: 6, cols: 6, fleet: [5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1] })],
  [
    'the largest game',
    defineRules({ rows: 26, cols: 26, fleet: Array.from({ length: 50 }, (_, i) => 1 + (i % 9)) }),
  ],
])('under %s, odds are chances, and no square with a ship has none', (_, rules) => {
  for (const share of cases([0, 0.1, 0.3, 0.6, 0.9, 1], [0, 0.6, 1])) {
    const board = position(rules, 1, share * rules.rows * rules.cols);
    const odds = hitOdds(board.opponentView());
    expect(odds.flat().filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
    const unfound = board
      .ownerView()
      .ships.flatMap(cells)
      .filter((at) => !board.isHit(at));
    expect(unfound.filter(({ row, col }) => odds[row][col] === 0)).toEqual([]);
    expect(board.opponentView().shots.filter(({ at }) => odds[at.row][at.col] > 0)).toEqual([]);
  }
});
