import { across, boardWith } from '../support/testing.js';
import { describeShot } from './describeShot.js';

const board = () =>
  boardWith({ rows: 3, cols: 3, fleet: [2], hitsNameShip: true }, [across('a1', 2)], 'c3 a1 b1');

test('a shot is put in a sentence', () => {
  expect(
    board()
      .opponentView()
      .shots.map((shot) => describeShot(shot)),
  ).toEqual(['C3: miss.', 'A1: hit the Destroyer.', 'B1: sank the Destroyer.']);
});

test('an entry of the log says whose it was', () => {
  const shot = board().opponentView().shots[2];
  expect(['me', 'enemy'].map((by) => describeShot({ by, shot }))).toEqual([
    'You fired at B1: sank their Destroyer.',
    'They fired at B1: sank your Destroyer.',
  ]);
});

test('before the first shot there is nothing to say', () => {
  expect(describeShot(undefined)).toBe('');
});
