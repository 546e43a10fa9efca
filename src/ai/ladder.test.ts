import { RULES, VARIANTS } from '../domain/index.js';
import { createAdmiral } from './admiral.js';
import { cadet, captain, ensign, lieutenant } from './strategies.js';
import { shareWon } from './testing.js';

const STRATEGIES = { cadet, ensign, lieutenant, captain, admiral: createAdmiral() };
const share = (rules, names, games) =>
  shareWon(
    rules,
    names.map((name) => () => ({ strategy: STRATEGIES[name] })),
    games,
  );

describe.each([
  ['classic', RULES.classic],
  ['Russian', RULES.russian],
  ['Salvo', VARIANTS.salvo],
])('under %s rules', (_, rules) => {
  test.each([
    ['ensign', 'cadet', 10, 0.7],
    ['lieutenant', 'ensign', 10, 0.7],
    // This pair is close, so it is allowed two standard errors below an even match.
    ['captain', 'lieutenant', 60, 0.37],
    ['admiral', 'captain', 60, 0.5],
  ])('the %s does not lose to the %s', (upper, lower, games, least) => {
    expect(share(rules, [upper, lower], games)).toBeGreaterThanOrEqual(least);
  });
});
