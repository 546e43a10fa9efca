import fc from 'fast-check';
import { allCoords, sameCoord } from '../domain/grid/coords.js';
import { createRng } from '../domain/index.js';
import { shuffled } from '../domain/support/rng.js';
import { cells, isLegalLayout } from '../domain/support/testing.js';
import { noTouchLayout } from './armada.js';
import { piecesOf } from './pieces.js';
import { puzzleOf, sizeOf } from './puzzle.js';

export const pictureOf = (layout, puzzle) => piecesOf(layout, sizeOf(puzzle)).join();

/** Whether a layout keeps every rule of a puzzle. */
export function solves(layout, puzzle) {
  const size = sizeOf(puzzle);
  const squares = layout.flatMap(cells);
  const meets = (axis) => (tally, i) =>
    tally === null || squares.filter((at) => at[axis] === i).length === tally;
  return (
    puzzle.rowTallies.every(meets('row')) &&
    puzzle.colTallies.every(meets('col')) &&
    isLegalLayout(
      { ...size, fleet: puzzle.fleet.map((length) => ({ length })), shipsMayTouch: false },
      layout,
    ) &&
    (puzzle.shipSquares ?? []).every((at) =>
      squares.some(({ row, col }) => row === at.row && col === at.col),
    ) &&
    puzzle.givens.every(({ at, piece }) => piecesOf(layout, size)[at.row * size.cols + at.col] === piece)
  );
}

/** Puzzles that have at least one solution, with some squares given and some tallies hidden. */
export const solvablePuzzles = (side, fleets, mostGivens = 4) =>
  fc
    .record({
      rows: side,
      cols: side,
      fleet: fc.constantFrom(...fleets),
      seed: fc.nat(),
      givens: fc.nat(mostGivens),
      shapeless: fc.constantFrom(0, 0, 1, 2),
      hidden: fc.constantFrom(0, 0, 0.2, 0.5),
    })
    .map(({ fleet, seed, givens, shapeless, hidden, ...size }) => {
      const rng = createRng(seed);
      const layout = noTouchLayout(size, fleet, rng);
      const { rowTallies, colTallies } = puzzleOf(layout, size);
      const hide = (tally) => (rng() < hidden ? null : tally);
      const squares = [
        ...shuffled(layout.flatMap(cells), rng).slice(0, givens),
        ...shuffled(allCoords(size), rng).slice(0, givens / 2),
      ];
      const shipSquares = shuffled(layout.flatMap(cells), rng)
        .slice(0, shapeless)
        .filter((at) => !squares.some((other) => sameCoord(at, other)))
        .sort((a, b) => a.row - b.row || a.col - b.col);
      const given = (at) => ({ at, piece: piecesOf(layout, size)[at.row * size.cols + at.col] });
      return {
        rowTallies: rowTallies.map(hide),
        colTallies: colTallies.map(hide),
        fleet,
        givens: squares.map(given),
        ...(shipSquares.length > 0 && { shipSquares }),
      };
    });

/** A 3 on A1 to C1, a 2 on E2 to E3, and a 1 on B4, with its only solution in reach of easy deductions. */
export const SMALL = {
  rowTallies: [3, 1, 1, 1],
  colTallies: [1, 2, 1, 0, 2],
  fleet: [3, 2, 1],
  givens: [
    { at: { row: 0, col: 0 }, piece: 'left' },
    { at: { row: 3, col: 1 }, piece: 'single' },
  ],
};

/** Two boats that can lie on either diagonal. */
export const TWO_WAYS = { rowTallies: [1, 0, 1], colTallies: [1, 0, 1], fleet: [1, 1], givens: [] };
