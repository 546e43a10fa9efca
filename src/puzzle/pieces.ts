import { indexOf } from '../domain/coords.js';
import { cellsOf } from '../domain/placements.js';
import type { GridSize, Placement } from '../domain/types.js';

/** What one square holds. An end is named for the end of the ship that it is. */
export type Piece = 'water' | 'single' | 'top' | 'bottom' | 'left' | 'right' | 'middle';

/** The piece so many steps along a ship. */
export function pieceAlong({ length, direction }: Placement, step: number): Piece {
  if (length === 1) return 'single';
  if (step === 0) return direction === 'horizontal' ? 'left' : 'top';
  if (step === length - 1) return direction === 'horizontal' ? 'right' : 'bottom';
  return 'middle';
}

/** The piece on every square of a layout, row by row. */
export function piecesOf(layout: readonly Placement[], size: GridSize): Piece[] {
  const pieces = Array<Piece>(size.rows * size.cols).fill('water');
  for (const ship of layout)
    cellsOf(ship).forEach((at, step) => (pieces[indexOf(at, size)] = pieceAlong(ship, step)));
  return pieces;
}
