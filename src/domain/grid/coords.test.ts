import fc from 'fast-check';
import { refusal } from '../support/testing.js';
import { allCoords, formatCoord, parseCoord, sameCoord } from './coords.js';

test('a label is the column letter, then the 1-based row', () => {
  expect(formatCoord({ row: 6, col: 2 })).toBe('C7');
  expect(parseCoord(' c 10 ')).toEqual({ row: 9, col: 2 });
});

test('every square survives a round trip', () => {
  fc.assert(
    fc.property(fc.nat(25), fc.nat(25), (row, col) => {
      expect(parseCoord(formatCoord({ row, col }))).toEqual({ row, col });
    }),
  );
});

test.each(['', '7', 'c', 'cc7', 'c7x', '7c', 'c0', 'c100'])('"%s" is not a label', (text) => {
  expect(refusal(() => parseCoord(text))).toBe(`invalid-coord: "${text}" is not a square such as C7.`);
});

test('lists a grid row by row, and matches no square to nothing', () => {
  expect(allCoords({ rows: 2, cols: 2 }).map(formatCoord)).toEqual(['A1', 'B1', 'A2', 'B2']);
  expect(sameCoord({ row: 0, col: 0 }, null)).toBe(false);
});
