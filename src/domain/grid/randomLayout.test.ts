import fc from 'fast-check';
import { defineRules } from '../rules/rules.js';
import { RULES } from '../rules/ruleSets.js';
import { createRng } from '../support/rng.js';
import { across, boardWith, cells, isLegalLayout, randomBoard, refusal } from '../support/testing.js';
import { placementsFor } from './placements.js';
import { uniformLayoutAmong } from './randomLayout.js';

const layout = (seed, rules) => randomBoard(seed, defineRules(rules)).ownerView().ships;

test.each(Object.keys(RULES))('%s layouts are legal, and follow the seed', (name) => {
  for (let seed = 0; seed < 20; seed++) {
    expect(isLegalLayout(RULES[name], layout(seed, RULES[name]))).toBe(true);
  }
  expect(layout(1, RULES[name])).toEqual(layout(1, RULES[name]));
  expect(layout(1, RULES[name])).not.toEqual(layout(2, RULES[name]));
});

test('every layout is equally likely', () => {
  // Placing one ship after the other would favour the layouts with the long ship in the middle.
  const rules = defineRules({ rows: 1, cols: 7, fleet: [3, 2] });
  const counts = new Map();
  for (let seed = 0; seed < 12_000; seed++) {
    const key = String(layout(seed, rules).map((ship) => ship.at.col));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(12);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

test('classic fleets cover a corner and the centre as often as the exact count says', () => {
  const share = { corner: 0, centre: 0 };
  const games = 8000;
  for (let seed = 0; seed < games; seed++) {
    for (const { row, col } of layout(seed, RULES.classic).flatMap(cells)) {
      if (row % 9 === 0 && col % 9 === 0) share.corner += 1 / games / 4;
      if (Math.abs(row - 4.5) < 1 && Math.abs(col - 4.5) < 1) share.centre += 1 / games / 4;
    }
  }
  expect(Math.abs(share.corner - 0.08)).toBeLessThan(0.005);
  expect(Math.abs(share.centre - 0.2136)).toBeLessThan(0.009);
});

test.each([
  ['russian on 7×7', { ...RULES.russian, rows: 7, cols: 7 }],
  ['a grid filled by dominoes', { rows: 10, cols: 10, fleet: Array(50).fill(2) }],
  ['a grid filled by mixed ships', { rows: 6, cols: 6, fleet: [5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1] }],
  ['the most boats that stay apart', { rows: 9, cols: 9, fleet: Array(25).fill(1), shipsMayTouch: false }],
  ['the largest game', { rows: 26, cols: 26, fleet: Array(50).fill(4), shipsMayTouch: false }],
])('fits %s', (_, rules) => {
  for (const seed of [1, 2, 3]) expect(isLegalLayout(defineRules(rules), layout(seed, rules))).toBe(true);
});

test('draws among given places, or says that none agree', () => {
  const rules = defineRules({ rows: 1, cols: 4, fleet: [2, 2] });
  const [left, middle, right] = placementsFor(rules, 2);
  const among = (...choices) => uniformLayoutAmong(rules, choices, createRng(1));
  expect(among([left], [middle, right])).toEqual([across('a1', 2), across('c1', 2)]);
  expect(among([left], [middle])).toBeNull();
});

test('packs round ships that are already placed', () => {
  const rules = defineRules({ rows: 10, cols: 10, fleet: Array(50).fill(2) });
  const board = boardWith(rules, [across('b1', 2)]);
  board.placeShips(createRng(1));
  expect(isLegalLayout(rules, board.ownerView().ships)).toBe(true);
});

test.each([
  ['a ship longer than the grid', { rows: 3, cols: 3, fleet: [4] }],
  ['one such ship among others', { rows: 3, cols: 3, fleet: [1, 4] }],
  ['more ship than water', { rows: 2, cols: 2, fleet: [2, 2, 1] }],
  ['no room to keep apart', { ...RULES.russian, rows: 6, cols: 6 }],
  ['room enough in the wrong shape', { rows: 4, cols: 4, fleet: Array(5).fill(1), shipsMayTouch: false }],
])('says that %s cannot fit', (_, rules) => {
  expect(refusal(() => layout(1, rules))).toBe(
    `cannot-fit: This fleet cannot fit on a grid of ${rules.rows} by ${rules.cols}.`,
  );
});

test('gives up on a search that would not end, and places nothing', () => {
  const board = boardWith(
    defineRules({ rows: 14, cols: 14, fleet: Array(50).fill(1), shipsMayTouch: false }),
    [],
  );
  expect(refusal(() => board.placeShips(createRng(1)))).toMatch(/^too-crowded: The grid is too crowded/);
  expect(board.ownerView().ships).toEqual([]);
});

test('any rules give a legal layout or a refusal', () => {
  const side = fc.integer({ min: 1, max: 8 });
  const fleet = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(fc.record({ rows: side, cols: side, fleet, shipsMayTouch: fc.boolean() }), (rules) => {
      const outcome = refusal(() => expect(isLegalLayout(defineRules(rules), layout(1, rules))).toBe(true));
      expect(outcome).toMatch(/^(accepted|cannot-fit|too-crowded)/);
    }),
  );
});
