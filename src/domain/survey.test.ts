import { defineRules } from './index.js';
import { provenWater } from './survey.js';
import { across, boardWith, label } from './testing.js';

const water = (rules, ships, shots) =>
  provenWater(boardWith(defineRules(rules), ships, shots).opponentView())
    .map(label)
    .join(' ');

test('a gap too short for any ship afloat is water', () => {
  expect(water({ rows: 1, cols: 7, fleet: [3] }, [across('e1', 3)], 'c1')).toBe('a1 b1');
});

test('where ships keep apart, so are the squares round a wreck and the corners of a hit', () => {
  const rules = { rows: 3, cols: 6, fleet: [2, 1, 1], shipsMayTouch: false };
  const ships = [across('a1', 1), across('e2', 2), across('a3', 1)];
  expect(water(rules, ships, 'a1')).toBe('b1 a2 b2');
  expect(water(rules, ships, 'e2')).toBe('d1 f1 d3 f3');
  expect(water({ ...rules, shipsMayTouch: true }, ships, 'a1 e2')).toBe('');
});
