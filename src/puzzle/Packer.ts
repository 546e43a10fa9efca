import { countBits } from '../domain/support/bits.js';
import type { Placement, Rng } from '../domain/types.js';
import { sizeOf, type Puzzle } from './puzzle.js';
import { hiddenTotal, type Start } from './searchStart.js';

/** One of the eight ways to turn the grid over, so that packing can begin from any corner, along either edge. */
export type Orientation = {
  readonly transposed: boolean;
  readonly flipRows: boolean;
  readonly flipCols: boolean;
};

/** A place for a ship, with its extent as the orientation has it. */
type Option = { placement: Placement; kind: number; height: number; width: number; rank: number };

/** Bounds the memory of one orientation. Forgetting a dead end costs only steps. */
const MOST_DEAD_ENDS = 100_000;

/**
 * The squares to spare when each ship is a block with a margin to the right and below, on a grid one square larger
 * each way. Such blocks need only not overlap.
 */
export function spareArea(puzzle: Puzzle): number {
  const { rows, cols } = sizeOf(puzzle);
  return puzzle.fleet.reduce((area, length) => area - 2 * (length + 1), (rows + 1) * (cols + 1));
}

/** The ship squares that the rows, or the columns, still lack. Those with hidden tallies draw on one total. */
class Lacking {
  readonly counts: number[];
  /** By line: its index in `counts`. The hidden ones share 0. */
  private readonly slots: number[];

  constructor(tallies: Puzzle['rowTallies'], fleet: Puzzle['fleet']) {
    this.counts = [hiddenTotal(tallies, fleet)];
    this.slots = tallies.map((tally) => (tally === null ? 0 : this.counts.push(tally) - 1));
  }

  /** Adds to each of some lines, and says whether none is overdrawn. */
  add(first: number, lines: number, amount: number): boolean {
    let isMet = true;
    for (let line = first; line < first + lines; line++)
      if ((this.counts[this.slots[line]!]! += amount) < 0) isMet = false;
    return isMet;
  }

  /** Whether the lines have room for all that they lack. */
  fitsIn(room: readonly number[]): boolean {
    let hidden = this.counts[0]!;
    for (let line = 0; line < this.slots.length; line++) {
      const slot = this.slots[line]!;
      if (slot === 0) hidden -= room[line]!;
      else if (this.counts[slot]! > room[line]!) return false;
    }
    return hidden <= 0;
  }
}

/** Packs the fleet square by square in one orientation: the first free square either starts a block or is wasted. */
export class Packer {
  private readonly rows: number;
  private readonly cols: number;
  /** By square of the larger grid: the places that start there. */
  private readonly options: Option[][];
  private readonly isShip: boolean[] = [];
  /** By row, and by column: the mask of squares not known to be water. */
  private readonly openInRow: number[];
  private readonly openInCol: number[];
  private readonly inRows: Lacking;
  private readonly inCols: Lacking;
  private readonly unplaced: number[];
  private readonly spare: number;
  /** Positions at the start of a row that lead to no solution. They last from one run to the next. */
  private readonly deadEnds = new Set<string>();

  constructor(puzzle: Puzzle, start: Start, { transposed, flipRows, flipCols }: Orientation) {
    const size = sizeOf(puzzle);
    const rowTallies = flipRows ? [...puzzle.rowTallies].reverse() : puzzle.rowTallies;
    const colTallies = flipCols ? [...puzzle.colTallies].reverse() : puzzle.colTallies;
    const turn = <T>(down: T, across: T): [T, T] => (transposed ? [across, down] : [down, across]);
    const cornerOf = (top: number, left: number, bottom = top, right = left): [number, number] =>
      turn(flipRows ? size.rows - 1 - bottom : top, flipCols ? size.cols - 1 - right : left);
    this.spare = spareArea(puzzle);
    this.unplaced = [...start.unplaced];
    [this.rows, this.cols] = turn(size.rows, size.cols);
    [this.inRows, this.inCols] = turn(
      new Lacking(rowTallies, puzzle.fleet),
      new Lacking(colTallies, puzzle.fleet),
    );
    this.options = Array.from({ length: (this.rows + 1) * (this.cols + 1) }, () => []);
    start.placesByKind.forEach((places, kind) => {
      for (const { placement, top, left, bottom, right } of places) {
        const [row, col] = cornerOf(top, left, bottom, right);
        const [height, width] = turn(bottom - top + 1, right - left + 1);
        this.options[row * (this.cols + 1) + col]!.push({ placement, kind, height, width, rank: 0 });
      }
    });
    this.openInRow = Array<number>(this.rows).fill(0);
    this.openInCol = Array<number>(this.cols).fill(0);
    for (let square = 0; square < size.rows * size.cols; square++) {
      if (start.marks[square] === 'water') continue;
      const [row, col] = cornerOf(Math.floor(square / size.cols), square % size.cols);
      this.isShip[row * (this.cols + 1) + col] = start.marks[square] === 'ship';
      this.openInRow[row]! |= 1 << col;
      this.openInCol[col]! |= 1 << row;
    }
  }

  /**
   * Searches from the beginning, in a new order, and says whether it got to the end. `onSolution` says whether to
   * stop. A step is a ship tried or a square wasted.
   */
  run(maxSteps: number, rng: Rng, onSolution: (layout: Placement[]) => boolean): boolean {
    const { rows, cols, options, isShip, openInRow, openInCol, inRows, inCols, unplaced, deadEnds } = this;
    for (const here of options) {
      // Long ships tend to go first, as short ones fill the gaps.
      for (const option of here) option.rank = (option.placement.length + 1) * (0.5 + rng());
      here.sort((a, b) => b.rank - a.rank);
    }
    /** By column: the first row that no block covers. */
    const depths = Array<number>(cols + 1).fill(0);
    const [rowRoom, colRoom] = [Array<number>(rows).fill(0), Array<number>(cols).fill(0)];
    const layout: Placement[] = [];
    let [steps, found] = [0, 0];

    function hasRoom(row: number): boolean {
      for (let col = 0; col < cols; col++) colRoom[col] = countBits(openInCol[col]! >> depths[col]!);
      if (!inCols.fitsIn(colRoom)) return false;
      rowRoom.fill(0);
      for (let col = 0; col < cols; col++) if (depths[col]! < rows) rowRoom[depths[col]!]! |= 1 << col;
      for (let below = row, free = 0; below < rows; below++) {
        free |= rowRoom[below]!;
        rowRoom[below] = countBits(free & openInRow[below]!);
      }
      return inRows.fitsIn(rowRoom);
    }

    // Each of these says whether the search should stop.
    function fillRow(row: number, spare: number): boolean {
      const position = String.fromCharCode(row, ...depths, ...unplaced, ...inRows.counts, ...inCols.counts);
      if (deadEnds.has(position)) return false;
      const foundBefore = found;
      if (fill(row, 0, spare)) return true;
      if (found === foundBefore && deadEnds.size < MOST_DEAD_ENDS) deadEnds.add(position);
      return false;
    }

    function fill(row: number, from: number, spare: number): boolean {
      if (row === rows) {
        if (unplaced.some((count) => count > 0)) return false;
        found++;
        return onSolution([...layout]);
      }
      const col = depths.indexOf(row, from);
      if (col < 0) return fillRow(row + 1, spare);
      if (!hasRoom(row)) return false;
      let gap = 1;
      while (depths[col + gap] === row) gap++;
      const square = row * (cols + 1) + col;
      for (const { placement, kind, height, width } of options[square]!) {
        if (width >= gap || unplaced[kind] === 0) continue;
        if (++steps > maxSteps) return true;
        const [rowsAllow, colsAllow] = [inRows.add(row, height, -width), inCols.add(col, width, -height)];
        depths.fill(row + height + 1, col, col + width + 1);
        unplaced[kind]!--;
        layout.push(placement);
        const stop = rowsAllow && colsAllow && fill(row, col, spare);
        layout.pop();
        unplaced[kind]!++;
        depths.fill(row, col, col + width + 1);
        inRows.add(row, height, width);
        inCols.add(col, width, height);
        if (stop) return true;
      }
      if (spare <= 0 || isShip[square]) return false;
      if (++steps > maxSteps) return true;
      depths[col]!++;
      const stop = fill(row, col, spare - 1);
      depths[col]!--;
      return stop;
    }

    return !fillRow(0, this.spare);
  }
}
