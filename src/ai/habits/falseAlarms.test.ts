import { allCoords } from '../../domain/grid/coords.js';
import { createRng, RULES } from '../../domain/index.js';
import { shuffledBoard } from '../../domain/records/fleets.js';
import { shuffled } from '../../domain/support/rng.js';
import { noticedSearch } from '../hiding/noticedSearch.js';
import { noticedHabits } from './habitWeights.js';

const TRIALS = 100;

/** How many of the trials notice something, in from 2 to `most` games of pure chance. */
function alarms(most, game, notices) {
  return Array.from({ length: TRIALS }).filter((_, trial) => {
    const rng = createRng(trial);
    return notices(Array.from({ length: 2 + (trial % (most - 1)) }, () => game(rng)));
  }).length;
}

describe.each(['classic', 'mediterranean'])('under %s rules', (name) => {
  const rules = RULES[name];

  test.each(['admiral', 'corsair'] as const)(
    'the %s names a habit in under 5 in 100 trials with shuffled fleets',
    (learner) => {
      const fleet = (rng) => shuffledBoard(rules, rng).ownerView().ships;
      expect(alarms(12, fleet, (past) => noticedHabits(rules, past, learner).habits.length > 0)).toBeLessThan(
        5,
      );
    },
  );

  test('shots at random show a pattern as seldom', () => {
    const shots = (rng) => shuffled(allCoords(rules), rng).slice(0, 0.9 * rules.rows * rules.cols);
    expect(alarms(3, shots, (past) => noticedSearch(rules, past).hasPattern)).toBeLessThan(5);
  });

  test('a sweep is seen after two games', () => {
    const sweep = allCoords(rules).slice(0, 0.7 * rules.rows * rules.cols);
    expect(noticedSearch(rules, [sweep, sweep]).hasPattern).toBe(true);
  });
});
