import { RULES, VARIANTS } from '../domain/index.js';
import { tacticsOf } from './opponents.js';
import type { OpponentId } from './roster.js';
import { shareWon } from './testing.js';

describe.each([
  ['classic', RULES.classic],
  ['Russian', RULES.russian],
  ['Salvo', VARIANTS.salvo],
])('under %s rules', (_, rules) => {
  test.each([
    ['ensign', 'cadet', 10, 0.7],
    ['lieutenant', 'ensign', 10, 0.7],
    // The close pairs are allowed two standard errors below an even match.
    ['captain', 'lieutenant', 60, 0.37],
    ['admiral', 'captain', 40, 0.5],
    ['corsair', 'admiral', 20, 0.28],
  ])('the %s does not lose to the %s', (upper, lower, games, least) => {
    expect(
      shareWon(
        rules,
        [(past) => tacticsOf(upper as OpponentId, past), (past) => tacticsOf(lower as OpponentId, past)],
        games,
      ),
    ).toBeGreaterThanOrEqual(least);
  });
});
