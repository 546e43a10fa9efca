import { checkedCoord, formatCoord, sameCoord } from './grid/coords.js';
import { cellsOf } from './grid/placements.js';
import { defaultShipName, MAX_SIDE } from './rules/rules.js';
import { BattleshipsError, checkObject, checkRange, wrongArgument } from './support/errors.js';
import type { Coord, Placement } from './types.js';

/** One ship: where it lies, and where it has been hit. */
export class Ship {
  readonly #placement: Required<Placement>;
  readonly #cells: readonly Coord[];
  readonly #hits = new Set<Coord>();

  constructor(placement: Placement) {
    checkObject('A placement', placement, 'invalid-placement');
    const { length, at, direction } = placement;
    checkRange('invalid-placement', "A ship's length", length, 1, MAX_SIDE);
    const name = placement.name ?? defaultShipName(length);
    if (typeof name !== 'string') wrongArgument("A ship's name must be text", name, 'invalid-placement');
    if (direction !== 'horizontal' && direction !== 'vertical') {
      throw new BattleshipsError('invalid-placement', "A ship's direction is 'horizontal' or 'vertical'.");
    }
    this.#placement = Object.freeze({ length, at: checkedCoord(at), direction, name });
    this.#cells = Object.freeze(cellsOf(this.#placement).map((cell) => Object.freeze(cell)));
  }

  /** Where the ship lies, with its name. */
  get placement(): Required<Placement> {
    return this.#placement;
  }

  /** The ship's squares, from the top or left end. */
  get cells(): readonly Coord[] {
    return this.#cells;
  }

  get length(): number {
    return this.#placement.length;
  }

  get name(): string {
    return this.#placement.name;
  }

  /** Records a hit on one of the ship's squares. Any other square is refused. */
  hit(at: Coord): void {
    const target = checkedCoord(at);
    const cell = this.#cells.find((own) => sameCoord(own, target));
    if (!cell)
      throw new BattleshipsError('no-such-ship', `The ${this.name} is not on ${formatCoord(target)}.`);
    this.#hits.add(cell);
  }

  /** Whether every square has been hit. */
  isSunk(): boolean {
    return this.#hits.size === this.length;
  }
}
