import { defineRules } from '../rules/rules.js';
import { parseSquares } from './notation.js';
import { shareOfGridNeeded } from './packFleet.js';

test.each([
  ['an open grid', true, '', 3 / 25],
  ['land is no room for a ship', true, 'A1 B1 C1 D1 E1', 3 / 20],
  ['an open grid, with margins', false, '', 8 / 36],
  ['a margin may lie on a rock', false, 'C3', 8 / 36],
  ['a shore takes its row from ships and margins alike', false, 'A1 B1 C1 D1 E1', 8 / 30],
])('the share of the grid that a ship needs: %s', (_, shipsMayTouch, land, share) => {
  const rules = defineRules({ rows: 5, cols: 5, fleet: [3], shipsMayTouch, islands: parseSquares(land) });
  expect(shareOfGridNeeded(rules, rules.fleet)).toBe(share);
});
