import { createRng, defineRules, RULES } from '../domain/index.js';
import {
  across,
  boardWith,
  cases,
  expectMeanShots,
  label,
  meanShots,
  randomBoard,
  sink,
  throughJson,
} from '../domain/support/testing.js';
import { cadet, captain, ensign, lieutenant } from './strategies.js';

test.each(Object.keys(RULES))('under %s each rank sinks the same fleets sooner than the Cadet', (name) => {
  const [random, ...ranks] = [cadet, lieutenant, captain].map((strategy) =>
    meanShots(strategy, cases(30, 12), RULES[name]),
  );
  for (const mean of ranks) expect(mean).toBeLessThan(random * 0.93);
});

test('the Cadet picks among all the untried squares, even beside a hit', () => {
  const view = boardWith(
    defineRules({ rows: 2, cols: 3, fleet: [3] }),
    [across('a1', 3)],
    'a1 b2',
  ).opponentView();
  expect([0, 0.25, 0.5, 0.75].map((draw) => label(cadet(view, () => draw)))).toEqual([
    'b1',
    'c1',
    'a2',
    'c2',
  ]);
});

test('the Cadet fires at random', () => {
  expectMeanShots(cadet, { games: 500, mean: 95.4, within: 0.8 });
});

test('the Captain needs about 49 shots on classic: fewer would mean a leak', () => {
  expectMeanShots(captain, { games: 2000, mean: 49.1, within: 0.7 });
});

test('the Captain keeps to one colour of the chessboard until it hits, and either colour may be it', () => {
  const colours = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const searched = new Set();
    sink(randomBoard(seed), captain, seed, (view, { row, col }) => {
      if (view.shots.every((shot) => shot.result === 'miss')) searched.add((row + col) % 2);
    });
    expect(searched.size).toBe(1);
    colours.add([...searched][0]);
  }
  expect(colours.size).toBe(2);
});

test('a ship of one square does not put the Captain off its pattern', () => {
  const view = boardWith(defineRules({ rows: 1, cols: 7, fleet: [3, 1] }), []).opponentView();
  expect([0, 0.25, 0.5, 0.75].map((draw) => label(captain(view, () => draw)))).toEqual([
    'b1',
    'e1',
    'c1',
    'f1',
  ]);
});

test.each([cadet, lieutenant, captain])(
  'a move follows from the view and the random numbers alone',
  (strategy) => {
    const view = throughJson(randomBoard(1).opponentView());
    const moves = () => [1, 2, 3, 4, 5].map((seed) => label(strategy(view, createRng(seed))));
    const first = moves();
    sink(randomBoard(2), strategy, 2);
    expect(moves()).toEqual(first);
    expect(new Set(first).size).toBeGreaterThan(2);
  },
);

describe('the Ensign', () => {
  const choices = (shots) => {
    const view = boardWith(RULES.classic, [across('c3', 5)], shots).opponentView();
    return new Set(Array.from({ length: 300 }, (_, seed) => label(ensign(view, createRng(seed)))));
  };

  test('follows up hits, but not their line', () => {
    expect([...choices('d3 e3')].sort()).toEqual(['c3', 'd2', 'd4', 'e2', 'e4', 'f3']);
  });

  test('searches where nothing fits', () => {
    expect(choices('a2 b1')).toContain('a1');
  });

  test('needs 68 to 74 shots', () => {
    expectMeanShots(ensign, { games: 400, mean: 71, within: 3 });
  });
});
