import fc from 'fast-check';
import { afterUpdate, follows, knownIn, updateFor } from './state.js';

const stateAfter = (squares, round = 0) => ({
  number: 100 * round + squares.length,
  round,
  rules: 'the rules',
  ships: 'the ships',
  battle: { log: squares.map((col) => ({ by: 'me', shot: { at: { row: 0, col } } })) },
});

test('an update gives the whole new state, or nothing if a shot between was missed', () => {
  const count = fc.nat(8);
  fc.assert(
    fc.property(count, count, count, fc.nat(1), (heard, assumed, fired, round) => {
      const [old, guess, next] = [heard, assumed, fired].map((shots, i) =>
        stateAfter([...Array(shots).keys()], i === 2 ? round : 0),
      );
      const isMissed = round === 0 && heard < assumed && assumed <= fired;
      expect(afterUpdate(old, updateFor(next, knownIn(guess)))).toEqual(isMissed ? null : next);
    }),
  );
});

test.each([
  [stateAfter([1, 2]), true],
  [stateAfter([1, 2, 3]), true],
  [stateAfter([], 1), true],
  [stateAfter([1]), false],
  [stateAfter([1, 5, 6]), false],
])('a state follows one whose every shot it has (%#)', (later, expected) =>
  expect(follows(later, stateAfter([1, 2]))).toBe(expected),
);
