import fc from 'fast-check';
import { RULES } from '../rules/ruleSets.js';
import { at, barrage, randomBoard, refusal, sonar, squares, torpedo } from '../support/testing.js';
import { formatFleet, formatMoves, formatSquares, parseFleet, parseMoves, parseSquares } from './notation.js';

test('a fleet survives being written, in either case', () =>
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { ships } = randomBoard(seed).ownerView();
      for (const text of [formatFleet(ships), formatFleet(ships).toUpperCase().replaceAll(' ', ', ')])
        expect(parseFleet(text, RULES.classic)).toEqual(ships);
    }),
  ));

test('so do squares, and none', () => {
  for (const shots of [squares('c7 j10'), []]) expect(parseSquares(formatSquares(shots))).toEqual(shots);
});

test.each([
  ['A1h A2h', 'The fleet has 5 ships, not 2.'],
  ['A1h A2', '"A2" is not a place such as B2h.'],
])('%s is no fleet', (text, message) =>
  expect(refusal(() => parseFleet(text, RULES.classic))).toBe(`invalid-input: ${message}`),
);

test('moves are written with their weapons, and read back', () => {
  const moves = [at('c7'), sonar('c7'), barrage('j10'), torpedo('a6', 'right')];
  expect(formatMoves(moves)).toBe('C7 C7s J10b A6tr');
  expect(parseMoves('c7, C7S J10b a6tr')).toEqual(moves);
  expect(() => parseMoves('A6t')).toThrow('"A6t" is not a square');
});
