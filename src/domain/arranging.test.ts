import { defineRules } from './index.js';
import { heldAt, turnShip } from './arranging.js';
import { across, at, boardWith, down, refusal } from './testing.js';

const rules = defineRules({ rows: 6, cols: 6, fleet: [4, 2] });

function turned(ships, pivot, under = rules) {
  const board = boardWith(under, ships);
  turnShip(board, ships[0], at(pivot));
  return board.ownerView().ships[0];
}

test('a ship turns about the chosen square', () => {
  expect(turned([across('b2', 4)], 'b2')).toMatchObject(down('b2', 4));
  expect(turned([down('c2', 4)], 'c3')).toMatchObject(across('b3', 4));
});

test('at an edge it slides to fit', () => {
  expect(turned([across('b6', 4)], 'b6')).toMatchObject(down('b3', 4));
});

test('beside another ship it takes the nearest free place', () => {
  expect(turned([across('b2', 4), across('a4', 2)], 'b2')).toMatchObject(down('c2', 4));
});

test('with no room it is refused', () => {
  const narrow = defineRules({ rows: 2, cols: 6, fleet: [4] });
  expect(refusal(() => turned([across('a1', 4)], 'a1', narrow))).toBe(
    'cannot-fit: There is no room to turn that ship.',
  );
});

test('a held ship hangs from the square that was gripped, and stays on the grid', () => {
  expect(heldAt(across('a1', 4), 2, at('d3'), rules)).toEqual(across('b3', 4));
  expect(heldAt(down('a1', 4), 0, at('f6'), rules)).toEqual(down('f3', 4));
});

test('it turns into a place beside where it lay, but never leaps further', () => {
  const walled = (wall) => [across('a1', 2), across('a2', wall)];
  const under = (wall) => defineRules({ rows: 2, cols: 6, fleet: [2, wall] });
  expect(turned(walled(2), 'a1', under(2))).toMatchObject(down('c1', 2));
  expect(refusal(() => turned(walled(3), 'a1', under(3)))).toMatch(/^cannot-fit/);
});
