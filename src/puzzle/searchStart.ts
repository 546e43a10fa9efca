import { indexOf } from '../domain/grid/coords.js';
import { placementsFor, type IndexedPlacement } from '../domain/grid/placements.js';
import { sumOf } from '../domain/support/sumOf.js';
import { pieceAlong, type Mark } from './pieces.js';
import { sizeOf, type Puzzle } from './puzzle.js';

/** What a search starts from. A kind of ship is an index into `lengths`. */
export type Start = {
  /** The marks, with the givens among them. */
  readonly marks: readonly Mark[];
  /** The fleet's different lengths, longest first. */
  readonly lengths: readonly number[];
  readonly placesByKind: readonly IndexedPlacement[][];
  /** By kind: the ships to place, for the search to count down. */
  readonly unplaced: number[];
};

/** The places for a ship that agree with the givens and the marks. */
function placesAllowed(puzzle: Puzzle, length: number, marks: readonly Mark[]): IndexedPlacement[] {
  const size = sizeOf(puzzle);
  return placementsFor(size, length).filter(
    ({ placement, squares, around }) =>
      !squares.some((square) => marks[square] === 'water') &&
      !around.some((square) => marks[square] === 'ship') &&
      puzzle.givens.every(({ at, piece }) => {
        const step = squares.indexOf(indexOf(at, size));
        return step < 0 || pieceAlong(placement, step) === piece;
      }),
  );
}

/** The start of a search among the solutions that agree with some marks. */
export function startOf(puzzle: Puzzle, known: readonly Mark[]): Start {
  const size = sizeOf(puzzle);
  const marks = [...known];
  for (const at of puzzle.shipSquares ?? []) marks[indexOf(at, size)] = 'ship';
  for (const { at, piece } of puzzle.givens) {
    if (marks[indexOf(at, size)] !== 'ship') marks[indexOf(at, size)] = piece === 'water' ? 'water' : 'ship';
  }
  const lengths = [...new Set(puzzle.fleet)].sort((a, b) => b - a);
  const placesByKind = lengths.map((length) => placesAllowed(puzzle, length, marks));
  const unplaced = lengths.map((length) => puzzle.fleet.filter((other) => other === length).length);
  return { marks, lengths, placesByKind, unplaced };
}

/** The ship squares that the shown tallies leave for the hidden ones. */
export function hiddenTotal(tallies: Puzzle['rowTallies'], fleet: Puzzle['fleet']): number {
  const total = sumOf(fleet);
  return tallies.reduce((rest: number, tally) => rest - (tally ?? 0), total);
}

/** Whether the rows, and the columns, can total what the fleet does. */
export function talliesAddUp({ rowTallies, colTallies, fleet }: Puzzle): boolean {
  return [rowTallies, colTallies].every((tallies) =>
    tallies.includes(null) ? hiddenTotal(tallies, fleet) >= 0 : hiddenTotal(tallies, fleet) === 0,
  );
}
