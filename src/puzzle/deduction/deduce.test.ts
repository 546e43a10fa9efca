import fc from 'fast-check';
import { formatCoord } from '../../domain/index.js';
import { at, cases, cells } from '../../domain/support/testing.js';
import { ENGLISH, Language } from '../../languages/Language.js';
import { ARMADA } from '../armada.js';
import { generatePuzzle } from '../generate.js';
import { GRADES } from '../puzzle.js';
import { search } from '../search.js';
import { SMALL, solvablePuzzles, TWO_WAYS } from '../testing.js';
import { contradictionIn, explainPuzzle, gradePuzzle } from './deduce.js';
import { ALL_TECHNIQUES } from './supposing.js';

test('a step names its technique, its squares and its grounds', () => {
  const step = explainPuzzle({ ...TWO_WAYS, givens: [{ at: { row: 0, col: 0 }, piece: 'single' }] })[0];
  expect(step).toEqual({
    technique: 'Full line',
    grade: 'easy',
    ships: [],
    water: [
      { row: 0, col: 1 },
      { row: 0, col: 2 },
    ],
    basis: [{ row: 0, col: 0 }],
    sentence: 'The tally of row 1 is 1, and it has 1 ship square already, so the rest is water.',
    reason: expect.any(String),
    values: { axis: 'row', line: '1', tally: 1 },
  });
  const german = new Language('de', {
    [step.reason]: '{axis, select, row {Zeile} other {Spalte}} {line} ist voll.',
  });
  expect(german.say(step)).toBe('Zeile 1 ist voll.');
});

test('a puzzle has a grade only if deduction finishes it', () => {
  expect([SMALL, TWO_WAYS, { ...SMALL, fleet: [2, 2, 2] }].map(gradePuzzle)).toEqual(['easy', null, null]);
});

const HIDDEN = { rowTallies: Array(6).fill(null), colTallies: Array(6).fill(null), givens: [] };

test.each([
  [['a1', 'b1', 'c1'], [4, 2, 1], 'length 4, and can only lie along row 1'],
  [['f1', 'f2', 'f3'], [5, 4, 1], 'length 5 or 4, and can only lie along column F'],
])('a ship that must grow is given only the lengths that fit (%#)', (squares, fleet, words) => {
  const steps = explainPuzzle({ ...HIDDEN, fleet, shipSquares: squares.map((label) => at(label)) });
  expect(steps.find(({ technique }) => technique === 'The ship must grow').sentence).toContain(words);
});

test.each([
  [{ ...TWO_WAYS, shipSquares: [at('a1'), at('c1')] }, 'row 1 would go over its tally of 1'],
  [{ ...HIDDEN, fleet: [7] }, 'there would be no room for the ship of length 7'],
  [
    { ...TWO_WAYS, shipSquares: [at('a1')], givens: [{ at: at('a1'), piece: 'water' }] },
    'A1 would have to be both ship and water',
  ],
])('says what contradiction deduction runs into (%#)', (puzzle, because) => {
  expect(contradictionIn(puzzle)).toBe(`The clues cannot all be right: ${because}.`);
});

test('finds no contradiction in a puzzle that has a solution', () => {
  fc.assert(
    fc.property(
      solvablePuzzles(fc.constant(6), [[3, 2, 2, 1]]),
      (puzzle) => contradictionIn(puzzle) === undefined,
    ),
  );
});

function expectSound(puzzle) {
  const { solutions, gaveUp } = search(puzzle, 300, 300_000);
  const fleets = solutions.map((layout) => new Set(layout.flatMap(cells).map(formatCoord)));
  const steps = explainPuzzle(puzzle);
  const wrong = steps.filter(({ ships, water }) =>
    fleets.some(
      (fleet) =>
        ships.some((at) => !fleet.has(formatCoord(at))) || water.some((at) => fleet.has(formatCoord(at))),
    ),
  );
  expect(wrong).toEqual([]);
  expect(
    steps.filter(
      ({ ships, water, sentence }) =>
        ships.length + water.length === 0 ||
        !/^[A-Z\d].*\.$/.test(sentence) ||
        /undefined|NaN| {2}/.test(sentence),
    ),
  ).toEqual([]);
  if (gradePuzzle(puzzle) && !gaveUp) expect(solutions).toHaveLength(1);
  return steps;
}

test('no step ever disagrees with the solver', () => {
  const fleets = [
    [3, 2, 2, 1, 1, 1],
    [4, 3, 2],
    [2, 2, 2, 2],
    [5, 1, 1],
  ];
  fc.assert(
    fc.property(
      solvablePuzzles(fc.integer({ min: 6, max: 8 }), fleets),
      (puzzle) => void expectSound(puzzle),
    ),
    { numRuns: cases(250) },
  );
  fc.assert(
    fc.property(solvablePuzzles(fc.constant(10), [ARMADA]), (puzzle) => void expectSound(puzzle)),
    { numRuns: cases(15) },
  );
});

test('every technique is needed by some puzzle, and is sound there', () => {
  const used = new Set();
  for (const grade of GRADES) {
    for (let seed = 0; seed < 25; seed++) {
      for (const { technique } of expectSound(generatePuzzle({ rows: 9, cols: 9, grade, seed }).puzzle))
        used.add(technique);
    }
  }
  expect(used).toEqual(new Set(ALL_TECHNIQUES.map((technique) => ENGLISH.say(technique.title))));
});

test('a puzzle with no solution has no grade', () => {
  const fleet = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      solvablePuzzles(fc.constant(5), [
        [3, 2, 1],
        [2, 1, 1],
      ]),
      fleet,
      (solvable, other) => {
        const puzzle = { ...solvable, fleet: other };
        if (search(puzzle, 1, Infinity).solutions.length === 0) expect(gradePuzzle(puzzle)).toBeNull();
      },
    ),
    { numRuns: cases(500) },
  );
});
