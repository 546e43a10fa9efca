import { RULES } from '../domain/index.js';
import { refusal } from '../domain/support/testing.js';
import { explainPuzzle, gradePuzzle } from './deduction/deduce.js';
import { formatPuzzles } from './formats/own.js';
import { parsePuzzles } from './formats/parsePuzzles.js';
import { generatePuzzle } from './generate.js';
import { solvePuzzle } from './solve.js';
import { SMALL } from './testing.js';

test.each([
  ['options must be an object, not undefined', () => generatePuzzle()],
  ['A seed must be a number or text', () => generatePuzzle({ rows: 6, cols: 6, grade: 'easy', seed: {} })],
  ['not the text "many"', () => solvePuzzle(SMALL, { maxSteps: 'many' })],
  ['The puzzles must be a list, not an object', () => formatPuzzles(SMALL)],
  ['A puzzle has the lists', () => formatPuzzles([{ puzzle: SMALL }])],
  ['A puzzle has the lists', () => gradePuzzle('rows 1')],
  ['A puzzle has the lists', () => explainPuzzle(null)],
  ['The input must be text, not an object', () => parsePuzzles(Buffer.from('rows 1'))],
])('a wrong argument is named: %s', (message, call) => expect(refusal(call)).toContain(message));

test("a rule set's fleet gives the same puzzle as its lengths", () => {
  const generate = (fleet) => generatePuzzle({ rows: 10, cols: 10, grade: 'easy', seed: 1, fleet });
  expect(generate(RULES.russian.fleet)).toEqual(generate([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]));
});

test('solvePuzzle can be handed to map', () => {
  expect([SMALL].map(solvePuzzle)).toEqual([solvePuzzle(SMALL)]);
});
