import type { Coord, GridSize, Placement, Waters } from '../types.js';
import { allCoords, indexOf, isOnGrid, stepsBetween } from './coords.js';

/** A place for a ship, with its squares and those that touch it as square numbers, for searches to loop over. */
export type IndexedPlacement = {
  readonly placement: Placement;
  /** Its first and last row and column. */
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly squares: readonly number[];
  readonly around: readonly number[];
};

/** The square so many steps along a ship from its first. */
export function cellAlong({ at, direction }: Pick<Placement, 'at' | 'direction'>, steps: number): Coord {
  return direction === 'horizontal'
    ? { row: at.row, col: at.col + steps }
    : { row: at.row + steps, col: at.col };
}

/** The squares that a ship covers. */
export function cellsOf(placement: Placement): Coord[] {
  const cells: Coord[] = [];
  for (let steps = 0; steps < placement.length; steps++) cells.push(cellAlong(placement, steps));
  return cells;
}

const lastCell = (placement: Placement): Coord => cellAlong(placement, placement.length - 1);

/** Whether the whole ship lies on the grid. */
export function fitsGrid(placement: Placement, size: GridSize): boolean {
  return isOnGrid(placement.at, size) && isOnGrid(lastCell(placement), size);
}

/** King's moves between the nearest squares of two ships: 0 if they overlap, 1 if they touch. */
export function distanceBetween(a: Placement, b: Placement): number {
  const [endA, endB] = [lastCell(a), lastCell(b)];
  return Math.max(0, a.at.row - endB.row, b.at.row - endA.row, a.at.col - endB.col, b.at.col - endA.col);
}

/** Whether the ship lies on this square. */
export function covers(placement: Placement, at: Coord): boolean {
  return distanceBetween(placement, { length: 1, at, direction: 'horizontal' }) === 0;
}

/** The other direction. */
export function crosswise(direction: Placement['direction']): Placement['direction'] {
  return direction === 'horizontal' ? 'vertical' : 'horizontal';
}

/** Where a ship lies when the square `grip` steps along it is held over `at`. At an edge it slides to fit. */
export function heldAt<P extends Placement>(ship: P, grip: number, at: Coord, { rows, cols }: GridSize): P {
  const { row, col } = cellAlong({ at, direction: ship.direction }, -grip);
  const extent = lastCell({ ...ship, at: { row: 1, col: 1 } });
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return { ...ship, at: { row: within(row, rows - extent.row), col: within(col, cols - extent.col) } };
}

/** The places that a ship may take by turning about a square, best first. All are beside where it lay. */
export function placesAfterTurning(ship: Placement, pivot: Coord, size: GridSize): Placement[] {
  const turned = { ...ship, direction: crosswise(ship.direction) };
  const ideal = heldAt(turned, stepsBetween(ship.at, pivot), pivot, size).at;
  return allCoords(size)
    .map((at) => ({ ...turned, at }))
    .filter((place) => distanceBetween(place, ship) <= 1)
    .sort((a, b) => stepsBetween(a.at, ideal) - stepsBetween(b.at, ideal));
}

/** The place of a ship that lies on the grid. */
export function indexPlacement(placement: Placement, size: GridSize): IndexedPlacement {
  const { at } = placement;
  const end = lastCell(placement);
  const squares: number[] = [];
  const around: number[] = [];
  for (let row = at.row - 1; row <= end.row + 1; row++) {
    for (let col = at.col - 1; col <= end.col + 1; col++) {
      if (!isOnGrid({ row, col }, size)) continue;
      const inside = row >= at.row && row <= end.row && col >= at.col && col <= end.col;
      (inside ? squares : around).push(indexOf({ row, col }, size));
    }
  }
  return { placement, top: at.row, left: at.col, bottom: end.row, right: end.col, squares, around };
}

/** Tells a place from every other on its grid. */
export function placeKey({ top, left, bottom, right }: IndexedPlacement): number {
  return ((top * 32 + left) * 32 + bottom) * 32 + right;
}

const MAX_CACHED_LISTS = 128;
const cache = new Map<number, readonly IndexedPlacement[]>();

const amongIslands = new WeakMap<readonly Coord[], Map<readonly IndexedPlacement[], IndexedPlacement[]>>();

/** Every place in empty waters for a ship of this length. A one-square ship counts as horizontal. */
export function placementsFor(waters: Waters, length: number): readonly IndexedPlacement[] {
  const [all, { islands }] = [placementsOnOpenSea(waters, length), waters];
  if (!islands) return all;
  if (!amongIslands.has(islands)) amongIslands.set(islands, new Map());
  const known = amongIslands.get(islands)!;
  if (!known.has(all)) {
    const land = new Set(islands.map((at) => indexOf(at, waters)));
    known.set(
      all,
      all.filter(({ squares }) => !squares.some((square) => land.has(square))),
    );
  }
  return known.get(all)!;
}

function placementsOnOpenSea(size: GridSize, length: number): readonly IndexedPlacement[] {
  const key = (size.rows * 32 + size.cols) * 32 + length;
  let places = cache.get(key);
  if (!places) {
    const directions = length === 1 ? (['horizontal'] as const) : (['horizontal', 'vertical'] as const);
    places = allCoords(size)
      .flatMap((at) => directions.map((direction) => ({ length, at: Object.freeze(at), direction })))
      .filter((placement) => fitsGrid(placement, size))
      .map((placement) => indexPlacement(Object.freeze(placement), size));
    if (cache.size === MAX_CACHED_LISTS) cache.clear();
    cache.set(key, places);
  }
  return places;
}
