import { RULES, VARIANTS } from '../domain/index.js';
import { cases } from '../domain/support/testing.js';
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
    // The close pairs are allowed two standard errors below an even match, or for the Admiral below its usual share.
    // So a quick run, with fewer games, asks less.
    ['captain', 'lieutenant', ...cases([60, 0.37], [15, 0.24])],
    ['admiral', 'captain', ...cases([40, 0.5], [10, 0.34])],
    ['corsair', 'admiral', ...cases([20, 0.28], [6, 0.09])],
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
