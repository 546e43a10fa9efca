import type { CSSProperties } from 'react';
import { stepsBetween } from '../../domain/grid/coords.js';
import type { GridSize, MoveMade, Shot } from '../../domain/types.js';

/** A shot, and when it lands. */
export type Landing = Shot & { readonly ms: number };

/** How long a barrage's shell is seen to fall. */
export const SHELL_MS = 160;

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
    return move.weapon ? SHELL_MS + place * 60 : landingMs(place);
  });
}

/** The shots of a move, each with its time. */
export function landingsOf(made: MoveMade, size: GridSize): Landing[] {
  return landingTimes(made, size).map((ms, i) => ({ ...made.shots[i]!, ms }));
}

/** An animation's delay, as an inline style. */
export function delayOf(ms: number): CSSProperties {
  return { animationDelay: `${ms}ms` };
}
