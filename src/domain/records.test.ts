import { continues, firstInRematch } from './records.js';
import { at } from './testing.js';

const record = (shots, resigned = null) => ({ shots: shots.split(' ').map(at), resigned });

test('a rematch is begun by the other side', () => {
  expect([0, 1].map((first) => firstInRematch({ first }))).toEqual([1, 0]);
});

test.each([
  [record('a1 b1'), record('a1'), true],
  [record('a1'), record('a1'), true],
  [record('a1'), record('a1 b1'), false],
  [record('a1 c1'), record('a1 b1'), false],
  [record('a1', 0), record('a1'), true],
  [record('a1', 0), record('a1', 0), true],
  [record('a1'), record('a1', 0), false],
  [record('a1', 1), record('a1', 0), false],
  [record('a1 b1', 0), record('a1', 0), false],
])('a record continues another if it has made all of its moves (%#)', (later, earlier, expected) => {
  expect(continues(later, earlier)).toBe(expected);
});
