import { allCoords, stepsBetween } from '../../../domain/grid/coords.js';
import type { Coord, GridSize, Rng } from '../../../domain/types.js';

const LARGEST_ISLAND = 4;

/** Land for about a tenth of a grid, in small islands with water between them. */
export function randomIslands(size: GridSize, rng: Rng): Coord[] {
  const wanted = Math.ceil((size.rows * size.cols) / 10);
  const pick = (squares: Coord[]): Coord | undefined => squares[Math.floor(rng() * squares.length)];
  const land: Coord[] = [];
  let openWater = allCoords(size);
  while (land.length < wanted && openWater.length > 0) {
    const island = [pick(openWater)!];
    const stepsTo = (at: Coord): number => Math.min(...island.map((square) => stepsBetween(at, square)));
    const squares = Math.min(wanted - land.length, 1 + Math.floor(rng() * LARGEST_ISLAND));
    while (island.length < squares) {
      const shore = pick(openWater.filter((at) => stepsTo(at) === 1));
      if (!shore) break;
      island.push(shore);
    }
    land.push(...island);
    openWater = openWater.filter((at) => stepsTo(at) > 2);
  }
  return land;
}
