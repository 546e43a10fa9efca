import { allCoords, indexOf, isOnGrid } from '../domain/grid/coords.js';
import { cellAlong, cellsOf } from '../domain/grid/placements.js';
import type { Coord, GridSize, Placement } from '../domain/types.js';

/** What one square holds. An end is named for the end of the ship that it is. */
export type Piece = 'water' | 'single' | 'top' | 'bottom' | 'left' | 'right' | 'middle';

/** Every piece. */
export const PIECES: readonly Piece[] = ['water', 'single', 'top', 'bottom', 'left', 'right', 'middle'];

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

/** The straight runs of ship squares, each as a ship. Where ships touch, their runs do too. */
export function runsOf(isShip: readonly boolean[], size: GridSize): Placement[] {
  const holds = (at: Coord): boolean => isOnGrid(at, size) && isShip[indexOf(at, size)]!;
  return allCoords(size)
    .filter(holds)
    .flatMap((at): Placement[] => {
      const runs = (['horizontal', 'vertical'] as const)
        .filter((direction) => !holds(cellAlong({ at, direction }, -1)))
        .map((direction) => {
          let length = 1;
          while (holds(cellAlong({ at, direction }, length))) length++;
          return { length, at, direction };
        });
      const long = runs.filter(({ length }) => length > 1);
      return long.length === 0 && runs.length === 2 ? runs.slice(0, 1) : long;
    });
}

/** A square's mark. */
export type Mark = 'unknown' | 'water' | 'ship';
