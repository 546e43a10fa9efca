import { wordsOf } from '../domain/grid/notation.js';
import { quoted } from '../domain/support/errors.js';
import { refusal } from '../domain/support/testing.js';
import { linesOf, reading, wholeNumber } from './text.js';

test('lines keep their numbers, and lose what carries no meaning', () => {
  expect(linesOf('\uFEFFa\t b\r\n\r\n,,;\rc\u00a0d\u200b ;\n "e, f", \x1a')).toEqual([
    { number: 1, text: 'a b' },
    { number: 4, text: 'c d' },
    { number: 5, text: 'e, f' },
  ]);
});

test('refuses what is not text, or too much of it', () => {
  expect(refusal(() => linesOf(null))).toBe('invalid-input: The input must be text, not null.');
  expect(refusal(() => linesOf('PK\x03\x04\0'))).toBe(
    'invalid-input: The input must be text. If it is, save it as UTF-8.',
  );
  expect(refusal(() => linesOf(' '.repeat(5_000_001)))).toBe('invalid-input: The input is over 5 MB.');
  expect(linesOf(' '.repeat(5_000_000))).toEqual([]);
});

test('a quotation is short, and cannot drive a terminal', () => {
  expect([quoted('a\x1b[2J\u2028é'), quoted('x'.repeat(24)), quoted('x'.repeat(25))]).toEqual([
    '"a?[2J?é"',
    `"${'x'.repeat(24)}"`,
    `"${'x'.repeat(24)}…"`,
  ]);
});

test('reads the numbers of a line, and names the line of one that is not', () => {
  const numbers = (text) => reading({ number: 7, text }, (line) => wordsOf(line).map(wholeNumber));
  expect(numbers('(12, -3):+4|5;')).toEqual([12, -3, 4, 5]);
  for (const word of ['x1', '1x'])
    expect(refusal(() => numbers(word))).toBe(`invalid-input: Line 7: "${word}" is not a whole number.`);
});

test.each([
  ['ｒｏｗｓ　３，１', 'rows 3,1'],
  ['rows ٣ ۱', 'rows 3 1'],
  ['rows,3.0,0.00,10.0', 'rows,3,0,10'],
  ['rows;3,0;0,00', 'rows;3;0'],
  ['rows,"3,0","1,0"', 'rows,3,1'],
  ...['rows 3,0,1', 'rows;1,0', '1,0', '00.00', 'rows 3.05', 'http://127.0.0.1/'].map((same) => [same, same]),
])('the numbers of %s are made plain, and nothing else', (typed, text) => {
  expect(linesOf(typed)).toEqual([{ number: 1, text }]);
});
