import { reading } from '../../text/text.js';
import { BattleshipsError, refusalOf } from './errors.js';

const throwing = (error) => () => {
  throw error;
};

test('a refusal is told from a fault, which passes through untouched', () => {
  const refused = new BattleshipsError('off-grid', 'No.');
  expect([refusalOf(throwing(refused)), refusalOf(() => 1), String(refused)]).toEqual([
    refused,
    null,
    'BattleshipsError: No.',
  ]);
  expect(() => refusalOf(throwing(new TypeError('Bug')))).toThrow(TypeError);
  expect(() => reading({ number: 1, text: '' }, throwing(new TypeError('Bug')))).toThrow(TypeError);
});
