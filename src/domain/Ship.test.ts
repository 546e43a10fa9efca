import { Ship } from './index.js';
import { across, at, down, label, refusal } from './testing.js';

test('extends right or down from its first square', () => {
  expect(new Ship(across('b2', 3)).cells.map(label)).toEqual(['b2', 'c2', 'd2']);
  expect(new Ship(down('b2', 3)).cells.map(label)).toEqual(['b2', 'b3', 'b4']);
});

test('is named for its length unless given a name', () => {
  expect(new Ship(across('a1', 5))).toMatchObject({ length: 5, name: 'Carrier' });
  expect(new Ship({ ...across('a1', 5), name: 'Victory' }).name).toBe('Victory');
});

test('sinks when every square is hit, however often one of them is', () => {
  const ship = new Ship(down('a1', 2));
  ship.hit(at('a1'));
  ship.hit(at('a1'));
  expect(ship.isSunk()).toBe(false);
  ship.hit(at('a2'));
  expect(ship.isSunk()).toBe(true);
});

test('refuses a hit beside it', () => {
  const ship = new Ship(across('a1', 1));
  expect(refusal(() => ship.hit(at('b1')))).toBe('no-such-ship: The Patrol boat is not on B1.');
  expect(refusal(() => ship.hit(at('a2')))).toMatch(/^no-such-ship/);
  expect(refusal(() => ship.hit(null))).toMatch(/^invalid-coord/);
  expect(ship.isSunk()).toBe(false);
});

test.each([
  [{ length: 0 }, /^invalid-placement: A ship's length/],
  [{ length: 1.5 }, /^invalid-placement: A ship's length/],
  [{ length: 27 }, /^invalid-placement: A ship's length/],
  [{ direction: 'diagonal' }, /^invalid-placement: A ship's direction/],
  [{ at: { row: 0.5, col: 0 } }, /^invalid-coord: A square is/],
  [{ at: { row: 0 } }, /^invalid-coord/],
  [{ at: undefined }, /^invalid-coord/],
])('refuses %j', (change, error) => {
  expect(refusal(() => new Ship({ ...across('a1', 2), ...change }))).toMatch(error);
});

test('refuses a missing placement', () => {
  expect(refusal(() => new Ship())).toMatch(/^invalid-placement/);
});

test('is not moved by later changes to what it was made from', () => {
  const placement = across('a1', 2);
  const ship = new Ship(placement);
  placement.at.row = 5;
  expect(ship.placement).toEqual({ ...across('a1', 2), name: 'Destroyer' });
  expect([ship.cells, ship.cells[0], ship.placement, ship.placement.at].every(Object.isFrozen)).toBe(true);
});
