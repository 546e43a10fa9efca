import { createRng, defineRules, RULES } from '../domain/index.js';
import {
  across,
  boardWith,
  cases,
  down,
  expectMeanShots,
  label,
  meanShots,
  randomBoard,
  refusal,
  sink,
} from '../domain/support/testing.js';
import { provenWater } from '../domain/views/targetState.js';
import { createAdmiral } from './admiral.js';
import { placeFleet } from './arena/placing.js';
import { noticedHabits } from './habits/habitWeights.js';

const fleet = (placing, seed) => placeFleet(RULES.classic, placing, createRng(seed));
const past = (placing, seed = 0) => Array.from({ length: 10 }, (_, i) => fleet(placing, `past ${i} ${seed}`));

function meanAgainst(placing, pastFleets, games = cases(40, 10)) {
  let total = 0;
  for (let seed = 0; seed < games; seed++) {
    total += sink(
      boardWith(RULES.classic, fleet(placing, seed)),
      createAdmiral({ pastFleets: pastFleets(seed) }),
      seed,
    );
  }
  return total / games;
}

test('needs about 44 shots on classic: fewer would mean a leak', () => {
  expectMeanShots(createAdmiral(), { games: 400, mean: 44.1, within: 1.6 });
});

test.each([
  ...Object.entries(RULES),
  ['one row', defineRules({ rows: 1, cols: 12, fleet: [3, 2, 1], shipsMayTouch: false })],
  ['a full grid', defineRules({ rows: 4, cols: 4, fleet: [4, 3, 3, 2, 2, 1, 1] })],
  ['a tight fleet', defineRules({ ...RULES.russian, rows: 7, cols: 7 })],
])('under %s it fires only where a ship fits, with and without a past', (_, rules) => {
  const pastFleets = [7, 8, 0].map((seed) => randomBoard(seed, rules).ownerView().ships);
  for (const admiral of [createAdmiral(), createAdmiral({ pastFleets })]) {
    for (let seed = 0; seed < cases(4); seed++) {
      sink(randomBoard(seed, rules), admiral, seed, (view, target) => {
        expect(provenWater(view)).not.toContainEqual(target);
      });
    }
  }
});

test('it finishes a wounded ship on the side where there is more room for it', () => {
  const view = boardWith(
    defineRules({ rows: 1, cols: 9, fleet: [4] }),
    [across('b1', 4)],
    'b1 c1',
  ).opponentView();
  expect([0, 0.99].map((draw) => label(createAdmiral()(view, () => draw)))).toEqual(['d1', 'd1']);
});

test('a move follows from the view and the random numbers alone', () => {
  const admiral = createAdmiral({ pastFleets: past('rim') });
  const move = (seed) => admiral(randomBoard(seed).opponentView(), createRng(1));
  const first = move(1);
  const board = randomBoard(3);
  sink(board, admiral, 3);
  expect(move(2)).toEqual(first);
  expect(refusal(() => admiral(board.opponentView(), Math.random))).toMatch(/^game-over/);
});

test.each([
  ['rim', 28],
  ['corner', 32],
  ['apart', 42],
])('learns fleets placed as "%s"', (placing, most) => {
  expect(meanAgainst(placing, (seed) => past(placing, seed))).toBeLessThan(most);
});

test('learns a fleet that is used again, even one among many', () => {
  expect(meanAgainst('uniform', (seed) => [fleet('uniform', seed), fleet('uniform', seed)])).toBe(17);
  expect(meanAgainst('uniform', (seed) => [fleet('uniform', seed), ...past('uniform', seed)])).toBeLessThan(
    28,
  );
});

test('drops a habit that the shots refute', () => {
  expect(meanAgainst('uniform', (seed) => past('rim', seed))).toBeLessThan(50);
});

test('ignores past fleets from other rules, and ones that make no sense', () => {
  const pastFleets = [randomBoard(1, RULES.russian).ownerView().ships, [], null, [{ length: 5 }]];
  expect(meanShots(createAdmiral({ pastFleets }), 3)).toBe(meanShots(createAdmiral(), 3));
});

test('says what it has noticed, and nothing of random fleets', () => {
  const noticed = (fleets) => noticedHabits(RULES.classic, fleets).habits;
  expect(noticed(past('rim'))).toEqual(['edge']);
  expect(noticed(past('apart'))).toEqual(['apart']);
  expect(noticed(past('corner'))).toEqual(['region']);
  expect(noticed(Array(3).fill(fleet('uniform', 1)))).toContain('same-fleet');
  const spaced = boardWith(RULES.mediterranean, [
    across('a1', 3),
    down('e4', 2),
    down('a4', 2),
    across('c3', 1),
  ]).ownerView().ships;
  expect(noticedHabits(RULES.mediterranean, [spaced, spaced]).habits).toEqual(['same-fleet']);
  expect(noticed(past('uniform'))).toEqual([]);
});
