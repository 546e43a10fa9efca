import type { Rules } from '../types.js';
import type { IndexedPlacement } from './placements.js';

/** Scratch space for searches that try many layouts: which squares the ships placed so far rule out. */
export class BlockedSquares {
  /** For each square, how many ships forbid it to another. */
  readonly taken: Uint8Array;
  readonly #keepApart: boolean;

  constructor({ rows, cols, shipsMayTouch }: Pick<Rules, 'rows' | 'cols' | 'shipsMayTouch'>) {
    this.taken = new Uint8Array(rows * cols);
    this.#keepApart = !shipsMayTouch;
  }

  isFree({ squares }: IndexedPlacement): boolean {
    for (let i = 0; i < squares.length; i++) if (this.taken[squares[i]!]) return false;
    return true;
  }

  take(place: IndexedPlacement): void {
    this.#mark(place, 1);
  }

  release(place: IndexedPlacement): void {
    this.#mark(place, -1);
  }

  #mark({ squares, around }: IndexedPlacement, change: number): void {
    for (let i = 0; i < squares.length; i++) this.taken[squares[i]!]! += change;
    if (this.#keepApart) for (let i = 0; i < around.length; i++) this.taken[around[i]!]! += change;
  }
}
