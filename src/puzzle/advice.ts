import { coordAt, formatCoord, indexOf } from '../domain/grid/coords.js';
import { phrase } from '../domain/support/phrase.js';
import type { Coord, Placement } from '../domain/types.js';
import { nextDeduction, type Step } from './deduction/deduce.js';
import { piecesOf, type Mark } from './pieces.js';
import { sizeOf, type Puzzle } from './puzzle.js';
import type { SolveResult } from './search.js';
import { solveFrom } from './solve.js';

/** The marks that are wrong. None can be named unless a solution was found. */
export type Check = { readonly solvable: 'yes' | 'no' | 'unknown'; readonly wrong: readonly Coord[] };

/** The next thing to do, and as a phrase why. Applying it marks its `ships` and `water`. */
export type Hint = Omit<Step, 'grade'> & { readonly wrong: readonly Coord[] };

const SOLUTIONS_COMPARED = 200;
const NOTHING = { ships: [], water: [], basis: [], wrong: [] };

function marksOf(layout: Placement[], puzzle: Puzzle): Mark[] {
  return piecesOf(layout, sizeOf(puzzle)).map((piece) => (piece === 'water' ? 'water' : 'ship'));
}

function givenSquares(puzzle: Puzzle): Set<number> {
  const coords = [...puzzle.givens.map(({ at }) => at), ...(puzzle.shipSquares ?? [])];
  return new Set(coords.map((at) => indexOf(at, sizeOf(puzzle))));
}

function hasOwnMarks(puzzle: Puzzle, marks: readonly Mark[]): boolean {
  const given = givenSquares(puzzle);
  return marks.some((mark, square) => mark !== 'unknown' && !given.has(square));
}

/** Compares the marks with the solution that they are nearest to. */
export function checkMarks(puzzle: Puzzle, marks: readonly Mark[]): Check {
  return judge(puzzle, marks, solveFrom(puzzle, marks, { maxSolutions: 1 }));
}

/** What a search from the marks says of them. Only marks that it has disproved call for another search. */
function judge(puzzle: Puzzle, marks: readonly Mark[], fromMarks: SolveResult): Check {
  if (fromMarks.solutions.length > 0) return { solvable: 'yes', wrong: [] };
  if (fromMarks.gaveUp) return { solvable: 'unknown', wrong: [] };
  if (!hasOwnMarks(puzzle, marks)) return { solvable: 'no', wrong: [] };
  const { solutions, gaveUp } = solveFrom(puzzle, [], { maxSolutions: SOLUTIONS_COMPARED });
  if (solutions.length === 0) return { solvable: gaveUp ? 'unknown' : 'no', wrong: [] };
  const [fewest] = solutions
    .map((layout) =>
      marksOf(layout, puzzle).flatMap((mark, square) =>
        marks[square] !== 'unknown' && marks[square] !== mark ? square : [],
      ),
    )
    .sort((a, b) => a.length - b.length);
  return { solvable: 'yes', wrong: fewest!.map((square) => coordAt(square, sizeOf(puzzle))) };
}

/** Where deduction has stopped: a ship square from a solution, said to be just that. */
function reveal(puzzle: Puzzle, marks: readonly Mark[], [first, second]: SolveResult['solutions']): Hint {
  const given = givenSquares(puzzle);
  const square = first
    ? marksOf(first, puzzle).findIndex(
        (mark, i) => mark === 'ship' && marks[i] === 'unknown' && !given.has(i),
      )
    : -1;
  if (square < 0)
    return {
      ...NOTHING,
      title: phrase('No hint'),
      ...phrase('No technique applies here, and the solver has nothing to add.'),
    };
  const at = coordAt(square, sizeOf(puzzle));
  return second
    ? {
        ...NOTHING,
        ships: [at],
        title: phrase('A free choice'),
        ...phrase('There is more than one solution from here. One of them has a ship on {square}.', {
          square: formatCoord(at),
        }),
      }
    : {
        ...NOTHING,
        ships: [at],
        title: phrase('From the solver'),
        ...phrase('No technique reaches further. By searching, the solver finds a ship on {square}.', {
          square: formatCoord(at),
        }),
      };
}

/** A wrong mark if there is one, and otherwise the easiest next deduction. */
export function hintFor(puzzle: Puzzle, marks: readonly Mark[]): Hint {
  const deduction = nextDeduction(puzzle, marks);
  // One search serves both to check the marks and, where deduction has stopped, to reveal a square.
  const fromMarks = solveFrom(puzzle, marks, { maxSolutions: deduction ? 1 : 2 });
  const {
    solvable,
    wrong: [at],
  } = judge(puzzle, marks, fromMarks);
  if (solvable === 'no')
    return {
      ...NOTHING,
      title: phrase('No solution'),
      ...phrase('This puzzle has no solution. Check its tallies and givens.'),
    };
  if (at) {
    const isShip = marks[at.row * sizeOf(puzzle).cols + at.col] === 'ship';
    return {
      ...NOTHING,
      [isShip ? 'water' : 'ships']: [at],
      wrong: [at],
      title: phrase('A wrong mark'),
      ...phrase(
        '{square} is marked as {isShip, select, true {ship, but it is water} other {water, but it is ship}}.',
        { square: formatCoord(at), isShip },
      ),
    };
  }
  return deduction ? { ...deduction, wrong: [] } : reveal(puzzle, marks, fromMarks.solutions);
}
