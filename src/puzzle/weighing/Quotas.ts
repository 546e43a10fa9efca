import type { IndexedPlacement } from '../../domain/grid/placements.js';
import { sizeOf, type Puzzle } from '../puzzle.js';
import type { Start } from '../searchStart.js';

/**
 * A puzzle as sums. Each place for a ship takes a whole amount from some quotas, and a solution is a set of places
 * that uses up every exact quota and overdraws none.
 *
 * The exact quotas come first: the ships of each kind, each shown tally, and each square known to hold a ship. The rest
 * keep ships apart. They are the corners where grid lines meet, each of which only one ship may touch.
 */
export class Quotas {
  readonly places: readonly IndexedPlacement[];
  readonly kinds: number;
  readonly exact: number;
  /** By quota: what is not yet taken. */
  readonly left: Int32Array;
  /** Place p takes `amounts[i]` from `quotas[i]`, for each i from `starts[p]` up to `starts[p + 1]`. Its kind is first. */
  readonly starts: Int32Array;
  readonly quotas: Int32Array;
  readonly amounts: Int32Array;

  constructor(puzzle: Puzzle, { marks, placesByKind, unplaced }: Start) {
    const { rows, cols } = sizeOf(puzzle);
    const totals = [...unplaced];
    const open = (total: number | null): number | null => (total === null ? null : totals.push(total) - 1);
    const [ofRow, ofCol] = [puzzle.rowTallies.map(open), puzzle.colTallies.map(open)];
    const ofSquare = marks.map((mark) => open(mark === 'ship' ? 1 : null));
    this.places = placesByKind.flat();
    this.kinds = unplaced.length;
    this.exact = totals.length;
    this.left = Int32Array.from([...totals, ...Array<number>((rows + 1) * (cols + 1)).fill(1)]);

    const [starts, quotas, amounts]: [number[], number[], number[]] = [[0], [], []];
    function take(quota: number | null | undefined, amount: number): void {
      if (typeof quota !== 'number') return;
      quotas.push(quota);
      amounts.push(amount);
    }
    placesByKind.forEach((places, kind) => {
      for (const { top, left, bottom, right, squares } of places) {
        take(kind, 1);
        for (let row = top; row <= bottom; row++) take(ofRow[row], right - left + 1);
        for (let col = left; col <= right; col++) take(ofCol[col], bottom - top + 1);
        for (const square of squares) take(ofSquare[square], 1);
        for (let row = top; row <= bottom + 1; row++)
          for (let col = left; col <= right + 1; col++) take(this.exact + row * (cols + 1) + col, 1);
        starts.push(quotas.length);
      }
    });
    this.starts = Int32Array.from(starts);
    this.quotas = Int32Array.from(quotas);
    this.amounts = Int32Array.from(amounts);
  }

  kindOf(place: number): number {
    return this.quotas[this.starts[place]!]!;
  }

  /** Whether a place would overdraw no quota. */
  fits(place: number): boolean {
    const { starts, quotas, amounts, left } = this;
    for (let i = starts[place]!; i < starts[place + 1]!; i++)
      if (amounts[i]! > left[quotas[i]!]!) return false;
    return true;
  }

  /** Takes a place's amounts from its quotas, or with -1 gives them back. */
  take(place: number, times: 1 | -1): void {
    const { starts, quotas, amounts, left } = this;
    for (let i = starts[place]!; i < starts[place + 1]!; i++) left[quotas[i]!]! -= times * amounts[i]!;
  }

  /** Whether every exact quota is used up. */
  areMet(): boolean {
    return this.left.subarray(0, this.exact).every((amount) => amount === 0);
  }
}
