import fc from 'fast-check';
import { placementsFor } from '../../domain/grid/placements.js';
import {
  createRng,
  defineRules,
  Gameboard,
  opponentViewOf,
  RULES,
  untriedSquares,
  VARIANTS,
} from '../../domain/index.js';
import { shuffled } from '../../domain/support/rng.js';
import { cases, randomBoard, sink, squares } from '../../domain/support/testing.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { createAdmiral } from '../admiral.js';
import { advise } from '../advise.js';
import { reviewShots } from '../review/reviewShots.js';
import { captain } from '../strategies.js';
import { bruteForceOdds, worstGap } from '../testing.js';
import { hitOdds } from './hitOdds.js';
import { LayoutGrower } from './LayoutGrower.js';
import { PlaceTable } from './PlaceTable.js';
import { survey } from './survey.js';

function scattered(rules, seed, shots) {
  const board = randomBoard(seed, rules);
  for (const at of shuffled(untriedSquares(board.opponentView()), createRng(seed)).slice(0, shots))
    if (!board.isGameOver()) board.receiveAttack(at);
  return board.opponentView();
}
const zeros = (odds) => odds.flat().map((chance) => chance === 0);

test('on small crowded grids the odds are those of every layout, with 0 on the same squares', () => {
  const anyRules = fc.record({
    rows: fc.constant(5),
    cols: fc.constant(5),
    fleet: fc.constantFrom([4, 3, 2, 1], [3, 2, 2, 2], [3, 3, 1, 1], [3, 2, { length: 2, name: 'Tug' }, 2]),
    shipsMayTouch: fc.boolean(),
    hitsNameShip: fc.boolean(),
  });
  fc.assert(
    fc.property(anyRules, fc.nat(), fc.integer({ min: 5, max: 16 }), (rules, seed, shots) => {
      const view = scattered(defineRules(rules), seed, shots);
      const [odds, truth] = [hitOdds(view), bruteForceOdds(view)];
      expect(worstGap(odds, truth)).toBeLessThan(0.01);
      expect(zeros(odds)).toEqual(zeros(truth));
    }),
    { numRuns: cases(60) },
  );
});

test('no odds, hint or shot goes to a square where one ship fits but no layout does', () => {
  const rules = defineRules({ rows: 5, cols: 4, fleet: [4, 3, 2, 1], shipsMayTouch: false });
  const view = {
    ...opponentViewOf(rules, []),
    shots: squares('d3 d4').map((at) => ({ at, result: 'miss' })),
  };
  const truth = bruteForceOdds(view);
  expect(hitOdds(view)[1][2]).toBe(0);
  expect(worstGap(hitOdds(view), truth)).toBeLessThan(1e-9);
  for (const { row, col } of [...advise(view, 1).squares, createAdmiral()(view, createRng(1))])
    expect(truth[row][col]).toBeGreaterThan(0.5);
});

test('on a roomy grid, ships that are hemmed in are counted with care', () => {
  // A1 to A9 is the only water long enough for the three long ships, and they fill it. Only the boats can lie elsewhere.
  const rules = defineRules({ rows: 10, cols: 10, fleet: [3, 3, 3, 1, 1, 1] });
  const empty = opponentViewOf(rules, []);
  const isMiss = ({ row, col }) => (col === 0 ? row === 9 : col === 1 || (row + col) % 3 === 0);
  const view = {
    ...empty,
    shots: untriedSquares(empty)
      .filter(isMiss)
      .map((at) => ({ at, result: 'miss' })),
  };
  expect(
    hitOdds(view)
      .slice(0, 9)
      .map(([chance]) => chance),
  ).toEqual(Array(9).fill(expect.closeTo(1, 9)));
});

test('under German rules, I6 has 3% where pairs of ships alone would give it 67%', () => {
  const [board, rng] = [new Gameboard(VARIANTS.german), createRng(12)];
  board.placeShips(createRng('f12'));
  for (let shot = 0; shot < 32; shot++) board.receiveAttack(captain(board.opponentView(), rng));
  expect(hitOdds(board.opponentView())[5][8]).toBeCloseTo(0.03, 2);
});

test('a sample repeats, is symmetrical on an empty grid to within 0.03, and is not called rough', () => {
  const view = opponentViewOf(VARIANTS.german, []);
  const odds = hitOdds(view);
  expect(worstGap(odds, [...odds].reverse())).toBeLessThan(0.03);
  expect(survey(targetStateOf(view))).toMatchObject({ odds: odds.flat(), rough: false });
});

test.each([false, true])(
  'however few parts are kept, the count is right on average (placeWeights: %s)',
  (leans) => {
    const rules = defineRules({ rows: 6, cols: 6, fleet: [3, 3, 2, 2, 1], shipsMayTouch: false });
    const targetState = targetStateOf(scattered(rules, 2, 4));
    const placeWeights = (length) => Float64Array.from(placementsFor(rules, length), ({ top }) => 1 + top);
    const grower = new LayoutGrower(
      new PlaceTable(targetState, leans ? placeWeights : undefined),
      targetState.wounds,
    );
    const [exact, rng] = [grower.grow(200_000), createRng(1)];
    const samples = Array.from({ length: 400 }, () => grower.grow(30, rng));
    expect([exact.isExact, samples[0].isExact, grower.grow(30)]).toEqual([true, false, undefined]);
    const mean = (measure) =>
      samples.reduce((sum, sample) => sum + measure(sample), 0) / samples.length / exact.total;
    expect(Math.abs(mean(({ total }) => total) - 1)).toBeLessThan(0.04);
    exact.byPlace.forEach((layouts, place) =>
      expect(Math.abs(mean(({ byPlace }) => byPlace[place]) - layouts / exact.total)).toBeLessThan(0.04),
    );
  },
);

test('whoever follows the hints is never faulted, where ships keep apart', () => {
  const board = randomBoard(1, defineRules({ ...RULES.atlantic, shipsMayTouch: false }));
  sink(board, (view) => advise(view, 1).squares[0], 1);
  expect(reviewShots(board.opponentView()).accuracy).toBe(1);
});
