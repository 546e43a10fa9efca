import { checkedCoord, formatCoord, isOnGrid } from '../domain/grid/coords.js';
import { MAX_SHIPS } from '../domain/rules/rules.js';
import { describeValue } from '../domain/support/errors.js';
import { phrase } from '../domain/support/phrase.js';
import type { Coord, GridSize, Placement } from '../domain/types.js';
import { inRows } from '../domain/views/views.js';
import { badInput } from '../languages/errors.js';
import { PIECES, piecesOf, type Piece } from './pieces.js';

/** A solitaire puzzle: find the fleet, no two ships touching, from the tallies and the given squares. */
export type Puzzle = {
  /** The ship squares in each row, or null where that is not shown. */
  readonly rowTallies: readonly (number | null)[];
  readonly colTallies: readonly (number | null)[];
  /** The length of each ship. */
  readonly fleet: readonly number[];
  readonly givens: readonly { readonly at: Coord; readonly piece: Piece }[];
  /** Squares given as part of a ship, of a shape that is not said. */
  readonly shipSquares?: readonly Coord[];
};

/** How hard a puzzle is: the hardest kind of deduction that it needs. */
export type Grade = 'easy' | 'medium' | 'hard' | 'expert';

/** The grades, easiest first. */
export const GRADES: readonly Grade[] = ['easy', 'medium', 'hard', 'expert'];

/** The most rows or columns of a puzzle. */
export const MAX_PUZZLE_SIDE = 20;

/** A puzzle's grid. */
export function sizeOf({ rowTallies, colTallies }: Puzzle): GridSize {
  return { rows: rowTallies.length, cols: colTallies.length };
}

/** Refuses a number of a puzzle that is out of its range, in words for whoever typed it. */
export function checkNumber(
  what: 'rows' | 'cols' | 'rowTally' | 'colTally' | 'ships' | 'longest' | 'length',
  value: number,
  min: number,
  max: number,
): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  badInput(
    phrase(
      "{what, select, rows {The number of rows} cols {The number of columns} rowTally {A row's tally} colTally {A column's tally} ships {The number of ships} longest {The longest ship} other {A ship's length}} must be a whole number from {min} to {max}, not {value}.",
      { what, min, max, value: describeValue(value) },
    ),
  );
}

/** Refuses a grid that no puzzle may have. */
export function checkSize({ rows, cols }: GridSize): void {
  checkNumber('rows', rows, 1, MAX_PUZZLE_SIDE);
  checkNumber('cols', cols, 1, MAX_PUZZLE_SIDE);
}

/** Refuses a malformed puzzle. One that is well formed may still have no solution. */
export function checkPuzzle(puzzle: Puzzle): Puzzle {
  const { rowTallies, colTallies, fleet, givens } = { ...puzzle };
  if (![rowTallies, colTallies, fleet, givens].every(Array.isArray)) {
    badInput(phrase('A puzzle has the lists rowTallies, colTallies, fleet and givens.'));
  }
  const size = sizeOf(puzzle);
  checkSize(size);
  for (const tally of rowTallies) if (tally !== null) checkNumber('rowTally', tally, 0, size.cols);
  for (const tally of colTallies) if (tally !== null) checkNumber('colTally', tally, 0, size.rows);
  checkNumber('ships', fleet.length, 1, MAX_SHIPS);
  for (const length of fleet) checkNumber('length', length, 1, MAX_PUZZLE_SIDE);
  for (const given of givens) {
    if (!isOnGrid(checkedCoord(given?.at), size)) badInput(phrase('A given square is off the grid.'));
    if (!PIECES.includes(given.piece))
      badInput(
        phrase('The piece on {square} must be one of {pieces}.', {
          square: formatCoord(given.at),
          pieces: PIECES.join(', '),
        }),
      );
  }
  const { shipSquares = [] } = puzzle;
  if (!Array.isArray(shipSquares)) badInput(phrase("A puzzle's shipSquares must be a list."));
  if (!shipSquares.every((at) => isOnGrid(checkedCoord(at), size)))
    badInput(phrase('A given square is off the grid.'));
  return puzzle;
}

/** The puzzle that shows a layout's tallies, and gives nothing. */
export function puzzleOf(layout: readonly Placement[], size: GridSize): Puzzle {
  const rows = inRows(piecesOf(layout, size), size.cols);
  const tally = (line: Piece[]): number => line.filter((piece) => piece !== 'water').length;
  return {
    rowTallies: rows.map(tally),
    colTallies: rows[0]!.map((_, col) => tally(rows.map((row) => row[col]!))),
    fleet: layout.map((ship) => ship.length).sort((a, b) => b - a),
    givens: [],
  };
}
