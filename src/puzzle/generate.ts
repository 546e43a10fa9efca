import { randomLayout } from '../domain/grid/randomLayout.js';
import { defineRules } from '../domain/rules/rules.js';
import { checkObject, checkRange } from '../domain/support/errors.js';
import { phrase } from '../domain/support/phrase.js';
import { createRng, randomSeed } from '../domain/support/rng.js';
import type { Placement } from '../domain/types.js';
import { badInput, icuError } from '../languages/errors.js';
import { ARMADA } from './armada.js';
import { knowledgeOf } from './deduction/deduce.js';
import { applyTechniques, DIRECT_TECHNIQUES, upTo } from './deduction/techniques.js';
import { puzzleFor } from './givens.js';
import { GRADES, type Grade, type Puzzle } from './puzzle.js';

/** What `generatePuzzle` takes. */
export type GenerateOptions = {
  /** 6 to 16. */
  readonly rows: number;
  readonly cols: number;
  readonly grade: Grade;
  /** The ships' lengths. A fleet that suits the size unless said. */
  readonly fleet?: readonly number[];
  /** The same seed and options give the same puzzle, in every release. */
  readonly seed?: number | string;
};

/** The fleet for grids of at least so many squares. */
const FLEETS: [area: number, fleet: readonly number[]][] = [
  [225, [6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
  [169, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
  [130, [5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
  [81, ARMADA],
  [60, [4, 3, 3, 2, 2, 1, 1, 1]],
  [48, [4, 3, 2, 2, 1, 1, 1]],
  [0, [3, 2, 2, 1, 1, 1]],
];

/** Layouts to try, times the grid's squares. */
const PATIENCE = 60_000;

function isEasier(puzzle: Puzzle, than: Grade): boolean {
  const below = GRADES[GRADES.indexOf(than) - 1];
  if (!below) return false;
  const known = knowledgeOf(puzzle);
  applyTechniques(known, upTo(below, DIRECT_TECHNIQUES));
  return known.unknownCount() === 0;
}

/** Makes a puzzle with one solution, of exactly this grade, and with no given to spare. The fleet of some rules will do too. */
export function generatePuzzle(
  options: Omit<GenerateOptions, 'fleet'> & {
    readonly fleet?: readonly (number | { readonly length: number })[];
  },
): { puzzle: Puzzle; solution: Placement[] } {
  checkObject("generatePuzzle's options", options);
  const { rows, cols, grade, seed = randomSeed() } = options;
  checkRange('invalid-input', 'The number of rows', rows, 6, 16);
  checkRange('invalid-input', 'The number of columns', cols, 6, 16);
  if (!GRADES.includes(grade)) badInput(`The grade must be one of ${GRADES.join(', ')}.`);
  const { fleet = FLEETS.find(([area]) => rows * cols >= area)![1] } = options;
  const rules = defineRules({ rows, cols, fleet, shipsMayTouch: false });
  const lengths = rules.fleet.map((ship) => ship.length);
  const rng = createRng(seed);
  for (let effort = 0; effort < PATIENCE; effort += rows * cols) {
    const solution = randomLayout(rules, lengths, [], rng, { uniform: false });
    const puzzle = puzzleFor(solution, rules, grade, rng);
    if (!isEasier(puzzle, grade)) return { puzzle, solution };
  }
  throw icuError(
    'cannot-generate',
    phrase(
      'No {grade, select, medium {medium} hard {hard} other {expert}} puzzle was found for this fleet on a grid of {rows} by {cols}: all came out easier. Try more ships, or an easier grade.',
      { grade, rows, cols },
    ),
  );
}
