import { createRng, opponentViewOf, RULES } from '../domain/index.js';
import { boardWith, sink } from '../domain/support/testing.js';
import { advise } from './advise.js';
import { placeFleet } from './arena/placing.js';
import { createCorsair } from './corsair.js';
import { noticedHabits } from './habits/habitWeights.js';
import { hideFleet } from './hiding/hideFleet.js';
import { spreadFor } from './hiding/spread.js';

const rules = RULES.classic;
const fleets = (count, place) => Array.from({ length: count }, (_, seed) => place(createRng(`past ${seed}`)));
const hidden = (rng) => hideFleet(rules, { rng });
const placed = (placing) => (rng) => placeFleet(rules, placing, rng);

test('it notices an enemy who spreads fleets, which the Admiral cannot, and nothing in random ones', () => {
  const noticed = (past, learner) => noticedHabits(rules, past, learner).habits;
  expect(noticed(fleets(40, hidden), 'corsair')).toEqual(['spread']);
  expect(noticed(fleets(40, hidden), 'admiral')).not.toContain('spread');
  expect(noticed(fleets(40, placed('uniform')), 'corsair')).toEqual([]);
});

test('it remembers 60 fleets, and so finds one that the Admiral has forgotten', () => {
  const past = fleets(70, placed('uniform'));
  expect(['admiral', 'corsair'].map((learner: never) => noticedHabits(rules, past, learner).fleets)).toEqual([
    20, 60,
  ]);
  expect(sink(boardWith(rules, past[30]), createCorsair(past), 1)).toBeLessThan(32);
});

test('it learns the habits that the Admiral does', () => {
  const corsair = createCorsair(fleets(10, placed('rim')));
  const shots = [1, 2, 3, 4, 5].map((seed) =>
    sink(boardWith(rules, placed('rim')(createRng(seed))), corsair, seed),
  );
  expect(shots.reduce((sum, each) => sum + each) / shots.length).toBeLessThan(30);
});

test.each(['classic', 'russian'])('under %s rules, the odds for its fleets are about level', (name) => {
  const { odds, rough } = advise(opponentViewOf(RULES[name], []), 1, spreadFor(RULES[name]));
  expect(Math.max(...odds) / Math.min(...odds)).toBeLessThan(1.45);
  expect(rough).toBe(false);
});
