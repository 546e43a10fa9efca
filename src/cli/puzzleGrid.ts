import { formatColumn, indexOf } from '../domain/grid/coords.js';
import type { Placement } from '../domain/types.js';
import { inRows } from '../domain/views/views.js';
import { MATRIX_SYMBOLS } from '../puzzle/formats/writeBpg.js';
import { pieceAlong, piecesOf } from '../puzzle/pieces.js';
import { sizeOf, type Puzzle } from '../puzzle/puzzle.js';

const OPEN = '_';
const SHAPELESS = '#';

function drawGrid(symbols: string[], { rowTallies, colTallies }: Puzzle): string {
  // A symbol may carry a selector, so its length is not its width.
  const cell = (value: string | number | null): string =>
    typeof value === 'string' ? `  ${value}` : String(value ?? '?').padStart(3);
  const line = (first: string, cells: readonly (string | number | null)[], last = ''): string =>
    `${first.padStart(2)}${cells.map(cell).join('')}  ${last}`.trimEnd();
  return [
    line(
      '',
      colTallies.map((_, col) => formatColumn(col)),
    ),
    ...inRows(symbols, colTallies.length).map((cells, row) =>
      line(String(row + 1), cells, String(rowTallies[row] ?? '?')),
    ),
    line('', colTallies),
  ].join('\n');
}

function drawShip(length: number): string {
  const ship: Placement = { length, at: { row: 0, col: 0 }, direction: 'horizontal' };
  return Array.from({ length }, (_, step) => MATRIX_SYMBOLS[pieceAlong(ship, step)]).join('');
}

/** A solution, with the tallies to its right and below it. */
export function drawSolution(layout: readonly Placement[], puzzle: Puzzle): string {
  return drawGrid(
    piecesOf(layout, sizeOf(puzzle)).map((piece) => MATRIX_SYMBOLS[piece]),
    puzzle,
  );
}

/** An unsolved puzzle, with its fleet and a legend. */
export function drawPuzzle(puzzle: Puzzle): string {
  const { givens, shipSquares = [], fleet } = puzzle;
  const size = sizeOf(puzzle);
  const symbols = Array<string>(size.rows * size.cols).fill(OPEN);
  for (const at of shipSquares) symbols[indexOf(at, size)] = SHAPELESS;
  for (const { at, piece } of givens) symbols[indexOf(at, size)] = MATRIX_SYMBOLS[piece];
  const { water, single, top, bottom, left, right, middle } = MATRIX_SYMBOLS;
  const legend = [
    `${OPEN} open`,
    `${water} water`,
    `${single} ship of one`,
    `${top} ${bottom} ${left} ${right} ends`,
    `${middle} middle`,
  ];
  if (shipSquares.length > 0) legend.push(`${SHAPELESS} ship, shape unknown`);
  return [
    drawGrid(symbols, puzzle),
    '',
    `Fleet: ${fleet.map(drawShip).join('  ')}`,
    legend.join('   '),
    'Numbers to the right and below count ship squares. Ships are straight, and never touch.',
  ].join('\n');
}
