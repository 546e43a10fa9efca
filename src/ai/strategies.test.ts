import { RULES, createRng } from '../domain/index.js';
import { meanShots, randomBoard, sink } from '../domain/testing.js';
import { cadet, captain, lieutenant } from './index.js';

test.each(Object.keys(RULES))('each sinks a %s fleet without an illegal shot', (name) => {
  for (const strategy of [cadet, lieutenant, captain]) {
    expect(meanShots(strategy, 10, RULES[name])).toBeLessThanOrEqual(RULES[name].rows * RULES[name].cols);
  }
});

test('the Cadet fires at random', () => {
  expect(Math.abs(meanShots(cadet, 500) - 95.4)).toBeLessThan(0.8);
});

test('the Captain needs at most 51 shots on classic', () => {
  expect(meanShots(captain, 2000)).toBeLessThanOrEqual(51);
});

test('the Captain keeps to one colour of the chessboard until it hits, and either colour may be it', () => {
  const colours = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const hunted = new Set();
    sink(randomBoard(seed), captain, seed, (view, { row, col }) => {
      if (view.shots.every((shot) => shot.result === 'miss')) hunted.add((row + col) % 2);
    });
    expect(hunted.size).toBe(1);
    colours.add([...hunted][0]);
  }
  expect(colours.size).toBe(2);
});

test.each([cadet, lieutenant, captain])(
  'a move depends only on the view and the random numbers',
  (strategy) => {
    const move = (fleetSeed) => strategy(randomBoard(fleetSeed).opponentView(), createRng(9));
    expect(move(1)).toEqual(move(2));
  },
);
