import { allCoords } from './coords.js';
import { BattleshipsError } from './errors.js';
import type { Gameboard } from './Gameboard.js';
import { cellAlong, distanceBetween, slideOntoGrid } from './placements.js';
import type { Coord, GridSize, Placement } from './types.js';

/** Steps along rows and columns between two squares. From a ship's first square to another of its own, the grip. */
export function stepsBetween(a: Coord, b: Coord): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** The same place, a quarter turn about its first square. */
export function crosswise<P extends Placement>(ship: P): P {
  return { ...ship, direction: ship.direction === 'horizontal' ? 'vertical' : 'horizontal' };
}

/** Where a ship lies when the square `grip` steps along it is held over `at`. At an edge it slides to fit. */
export function heldAt<P extends Placement>(ship: P, grip: number, at: Coord, size: GridSize): P {
  return slideOntoGrid({ ...ship, at: cellAlong({ at, direction: ship.direction }, -grip) }, size);
}

/** Turns a ship about one of its squares, or else into the nearest free place that is still beside where it lay. */
export function turnShip(board: Gameboard, ship: Placement, pivot: Coord): void {
  const { rules } = board.ownerView();
  const ideal = heldAt(crosswise(ship), stepsBetween(ship.at, pivot), pivot, rules);
  const place = allCoords(rules)
    .map((at) => ({ ...ideal, at }))
    .filter((other) => distanceBetween(other, ship) <= 1)
    .sort((a, b) => stepsBetween(a.at, ideal.at) - stepsBetween(b.at, ideal.at))
    .find((other) => board.isShipMovable(ship, other));
  if (!place) throw new BattleshipsError('cannot-fit', 'There is no room to turn that ship.');
  board.moveShip(ship, place);
}
