import type { ReactNode } from 'react';
import type { Coord, GridSize, Move, MoveMade, Placement } from '../domain/types.js';
import type { Square } from '../domain/views/views.js';

/**
 * The props that replace a board's drawings. Each returns SVG of 100 units to a square, `null` for nothing, or
 * `undefined` for the usual drawing. (0, 0) is the top left of the grid, unless said. Screen readers skip them all.
 */
export type BoardSkin = {
  /** Draws the water and its lines. */
  renderSea?: (size: GridSize) => ReactNode;
  /** Draws the frame, which has `thickness` units outside each edge of the grid. */
  renderFrame?: (size: GridSize, thickness: number) => ReactNode;
  /** Draws all the squares of land. */
  renderLand?: (squares: readonly Coord[]) => ReactNode;
  /** Draws what the sonar has found: the squares of each contact, and the water that is empty. */
  renderSonar?: (contacts: readonly (readonly Coord[])[], empty: readonly Coord[]) => ReactNode;
  /** Draws a ship in place of its hull, from (0, 0) to the right. `Board` turns and places it. */
  renderShip?: (ship: Required<Placement>, state: { readonly sunk: boolean }) => ReactNode;
  /** Draws a square that was fired at, from (0, 0) to (100, 100). It is `latest` if the last move fired there. */
  renderMark?: (square: Square, state: { readonly latest: boolean }) => ReactNode;
  /** Draws the move that is being aimed, and the untried squares that it would reach. */
  renderReach?: (move: Move, squares: readonly Coord[]) => ReactNode;
  /** Draws the last move in place of its animations. It is mounted anew for each move. */
  renderEffect?: (made: MoveMade) => ReactNode;
};

/** A host's drawing, unless that is `undefined`. Unlike `??`, it lets `null` draw nothing. */
export function orUsual(custom: ReactNode, usual: ReactNode): ReactNode {
  return custom === undefined ? usual : custom;
}
