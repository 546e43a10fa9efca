import fc from 'fast-check';
import { RULES } from '../rules/ruleSets.js';
import { randomBoard, refusal, squares } from '../support/testing.js';
import { formatFleet, formatSquares, parseFleet, parseSquares } from './notation.js';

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
