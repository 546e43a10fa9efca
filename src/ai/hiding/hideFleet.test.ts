import fc from 'fast-check';
import { allCoords } from '../../domain/grid/coords.js';
import { createRng, defineRules, RULES } from '../../domain/index.js';
import { NAMED_RULES } from '../../domain/rules/ruleSets.js';
import { shuffled } from '../../domain/support/rng.js';
import { cells, isLegalLayout, refusal } from '../../domain/support/testing.js';
import { hideFleet } from './hideFleet.js';
import { noticedSearch } from './noticedSearch.js';

/** The share of fleets with a ship on each square. */
function usage(rules, fleets, pastShots = []) {
  const [used, rng] = [Array(rules.rows * rules.cols).fill(0), createRng(1)];
  for (let i = 0; i < fleets; i++)
    for (const { row, col } of hideFleet(rules, { rng, pastShots }).flatMap(cells))
      used[row * rules.cols + col] += 1 / fleets;
  return used;
}
const sum = (values) => values.reduce((total, value) => total + value, 0);
const fromTheTop = allCoords(RULES.classic).slice(0, 60);
const fromTheBottom = allCoords(RULES.classic).reverse().slice(0, 60);
const shareInTopHalf = (pastShots) => sum(usage(RULES.classic, 60, pastShots).slice(0, 50)) / 17;

test.each([
  ...Object.entries(NAMED_RULES),
  ['one square', defineRules({ rows: 1, cols: 1, fleet: [1] })],
  ['one row', defineRules({ rows: 1, cols: 8, fleet: [3, 2, 1], shipsMayTouch: false })],
  ['a full grid', defineRules({ rows: 10, cols: 10, fleet: Array(20).fill(5) })],
  ['a tight fleet', defineRules({ ...RULES.russian, rows: 7, cols: 7 })],
  [
    'a large grid',
    defineRules({
      rows: 26,
      cols: 26,
      fleet: Array.from({ length: 50 }, (_, i) => 1 + (i % 4)),
      shipsMayTouch: false,
    }),
  ],
])('under %s it gives a legal fleet, named and in order, that follows from the seed', (_, rules) => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(3), (seed, games) => {
      const pastShots = Array.from({ length: games }, (_, game) =>
        shuffled(allCoords(rules), createRng(seed)).slice(0, 20 * game),
      );
      const fleet = hideFleet(rules, { rng: createRng(seed), pastShots });
      expect(isLegalLayout(rules, fleet)).toBe(true);
      expect(fleet).toMatchObject(rules.fleet);
      expect(hideFleet(rules, { rng: createRng(seed), pastShots })).toEqual(fleet);
    }),
    { numRuns: 2 },
  );
});

test('the corners are used about as much as the centre, where chance gives them 8% and 21%', () => {
  const used = usage(RULES.classic, 500);
  const meanOf = (squares) => sum(squares.map((square) => used[square])) / squares.length;
  expect(Math.abs(meanOf([0, 9, 90, 99]) - meanOf([44, 45, 54, 55]))).toBeLessThan(0.06);
  expect(Math.max(...used)).toBeLessThan(0.26);
});

test('it leans away from where the enemy fires first, but is still found there at times', () => {
  const share = shareInTopHalf(Array(10).fill(fromTheTop));
  expect(share).toBeLessThan(0.35);
  expect(share).toBeGreaterThan(0.15);
});

test('it follows an enemy who changes their ways', () => {
  expect(shareInTopHalf([...Array(20).fill(fromTheTop), ...Array(4).fill(fromTheBottom)])).toBeGreaterThan(
    0.62,
  );
});

test('it sees a pattern in a sweep, and none in shots at random', () => {
  const atRandom = Array.from({ length: 10 }, (_, game) =>
    shuffled(allCoords(RULES.classic), createRng(game)).slice(0, 60),
  );
  expect(noticedSearch(RULES.classic, atRandom).hasPattern).toBe(false);
  const { hasPattern, early } = noticedSearch(RULES.classic, [fromTheTop, fromTheTop]);
  expect([hasPattern, early[24], early[25]]).toEqual([true, 1, 0]);
});

test('it says what is wrong with its arguments', () => {
  const given = (options) => refusal(() => hideFleet(RULES.classic, options));
  expect(refusal(() => hideFleet(undefined))).toMatch('Rules are missing');
  expect(refusal(() => hideFleet({ rows: 2, cols: 2, fleet: [3] } as never))).toMatch('cannot-fit');
  expect(refusal(() => hideFleet({ rows: 2, cols: 2, fleet: [2, 2, 2] } as never))).toMatch('cannot-fit');
  expect(given(createRng(1))).toMatch("hideFleet's options");
  expect(given({ rng: 42 })).toMatch('rng must be a function');
  expect(given({ pastShots: 'A1' })).toMatch('pastShots must be a list');
  expect(given({ pastShots: fromTheTop })).toMatch('Game 1 of pastShots must be a list');
  expect(given({ pastShots: [[], [{ row: 10, col: 0 }]] })).toMatch('Shot 1 in game 2');
  expect(given(undefined)).toBe('accepted');
});
