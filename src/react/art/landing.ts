import type { CSSProperties } from 'react';
import { stepsBetween } from '../../domain/grid/coords.js';
import type { GridSize, MoveMade } from '../../domain/types.js';

/** The shots of a volley land one after another. A very large one still takes only about a second. */
export function landingMs(place: number): number {
  return Math.min(place, 10) * 110;
}

/** How long a torpedo takes to cross so many squares. It is faster on a large grid, so no run is longer. */
export function torpedoMs(squares: number, { rows, cols }: GridSize): number {
  return Math.round((squares * 650) / Math.max(10, rows, cols));
}

/** When each shot of a move lands on the board, in milliseconds after the move. Sounds keep time with it. */
export function landingTimes({ move, shots }: MoveMade, size: GridSize): number[] {
  return shots.map(({ at }, place) => {
    if (move.weapon === 'torpedo') return torpedoMs(stepsBetween(move, at) + 1, size);
    return move.weapon ? place * 80 : landingMs(place);
  });
}

/** A shot's delay, as an inline style. */
export function landingDelay(place: number): CSSProperties {
  return { animationDelay: `${landingMs(place)}ms` };
}
