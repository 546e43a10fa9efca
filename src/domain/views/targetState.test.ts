import { defineRules } from '../rules/rules.js';
import { across, boardWith, down, label } from '../support/testing.js';
import { placementsWithRoom, provenWater, squaresWithRoom, targetStateOf } from './targetState.js';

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

test('a place hit on every square holds no ship afloat, and a hit is not a target', () => {
  const rules = defineRules({ rows: 3, cols: 2, fleet: [2, 2] });
  const targetState = targetStateOf(boardWith(rules, [down('a1', 2), down('b1', 2)], 'a1 b1').opponentView());
  expect(placementsWithRoom(targetState).map(({ squares }) => squares)).not.toContainEqual([0, 1]);
  expect(squaresWithRoom(targetState)).toEqual([2, 3, 4, 5]);
});

test('once every ship of a length has been named, no other place for that length has room', () => {
  const rules = { rows: 1, cols: 12, fleet: [2, { length: 2, name: 'Tug' }], hitsNameShip: true };
  const room = (shots) =>
    squaresWithRoom(
      targetStateOf(boardWith(rules, [across('b1', 2), across('h1', 2)], shots).opponentView()),
    );
  expect(room('b1')).toHaveLength(11);
  expect(room('b1 h1')).toEqual([0, 2, 6, 8]);
});

describe('where hits name their ships', () => {
  const places = (fleet, ships, shots) =>
    placementsWithRoom(
      targetStateOf(boardWith({ rows: 1, cols: 6, fleet, hitsNameShip: true }, ships, shots).opponentView()),
    ).map(({ squares }) => squares.join(''));

  test('a wound lies only on a ship of the length it named', () => {
    expect(places([2, 3], [across('a1', 2), across('d1', 3)], 'b1').sort()).toEqual([
      '01',
      '12',
      '234',
      '345',
    ]);
  });

  test('no ship bears the wounds of two names', () => {
    const fleet = [3, { length: 3, name: 'Tug' }];
    expect(places(fleet, [across('a1', 3), across('d1', 3)], 'c1 d1')).toEqual(['012', '345']);
  });

  test('a ship that has sunk leaves its twin free to lie anywhere', () => {
    expect(places([2, 2], [across('a1', 2), across('e1', 2)], 'a1 b1')).toEqual(['23', '34', '45']);
  });
});
