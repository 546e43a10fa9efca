import { wordsOf } from '../domain/grid/notation.js';
import { numberIn } from './numberIn.js';
import { inAscii, wholeNumber } from './text.js';

const lengthsIn = (typed) => wordsOf(inAscii(typed)).map(wholeNumber);

test.each(['10, 4 3', '10，4、3', '１０\u3000４；３', '١٠، ٤؛ ٣', '\u200f۱۰،۴،۳'])(
  'reads the lengths in %s',
  (typed) => expect(lengthsIn(typed)).toEqual([10, 4, 3]),
);

test.each(['5²', '２．５', '٢٫٥'])('does not take %s for a whole number', (typed) => {
  expect(() => lengthsIn(typed)).toThrow('is not a whole number');
});

test('reads a code in full-width letters', () => {
  expect(inAscii('ＡＢｃ－２３')).toBe('ABc-23');
});

test('a field holds one whole number, or none', () => {
  expect(['12', ' ١٢ ', '۱۲', '１２', '12.0'].map(numberIn)).toEqual(Array(5).fill(12));
  expect(['', '1 2', '1.5', '1e1', '0x10', '-1'].map(numberIn)).toEqual(Array(6).fill(NaN));
});
