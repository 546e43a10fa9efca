import { defineRules } from './index.js';
import { across, boardWith } from './testing.js';
import { squaresOf } from './views.js';

test('the ship that sank is the one struck off, by its length and its name', () => {
  const fleet = [
    { length: 2, name: 'Tug' },
    { length: 1, name: 'Punt' },
    { length: 1, name: 'Tug' },
  ];
  const board = boardWith(
    defineRules({ rows: 2, cols: 2, fleet }),
    [across('a1', 2), across('a2', 1), across('b2', 1)],
    'a1 b2',
  );
  expect(board.opponentView().afloat).toEqual(fleet.slice(0, 2));
  expect(squaresOf(board.opponentView()).map(({ result, ship }) => [result, ship?.name])).toEqual([
    ['hit', undefined],
    [null, undefined],
    [null, undefined],
    ['sunk', 'Tug'],
  ]);
});
