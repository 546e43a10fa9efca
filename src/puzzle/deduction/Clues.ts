import { coordAt, formatColumn, formatCoord } from '../../domain/grid/coords.js';
import { firstBit } from '../../domain/support/bits.js';
import { list, phrase, type List } from '../../domain/support/phrase.js';
import type { GridSize } from '../../domain/types.js';
import { span } from '../bits.js';
import { sizeOf, type Puzzle } from '../puzzle.js';

/**
 * What never changes while a puzzle is solved, arranged by line, so that each technique is written once for rows
 * and columns alike. The lines are numbered: a blank, the rows, a blank, the columns, a blank. The blanks let any
 * line look at both of its neighbours.
 */
export class Clues implements GridSize {
  readonly rows: number;
  readonly cols: number;
  /** The numbers of the real lines. */
  readonly lines: readonly number[];
  /** By line: its tally, or -1 if that is hidden. */
  readonly tallies: readonly number[];
  /** By line: the mask of all its squares. */
  readonly whole: readonly number[];
  /** The fleet's different lengths, longest first. */
  readonly lengths: readonly number[];
  /** By length: how many ships have it. */
  readonly ships: readonly number[];

  constructor(puzzle: Puzzle) {
    const { rows, cols } = sizeOf(puzzle);
    this.rows = rows;
    this.cols = cols;
    this.tallies = [null, ...puzzle.rowTallies, null, ...puzzle.colTallies, null].map((tally) => tally ?? -1);
    this.whole = [
      0,
      ...Array<number>(rows).fill(span(0, cols)),
      0,
      ...Array<number>(cols).fill(span(0, rows)),
      0,
    ];
    this.lines = [...this.whole.keys()].filter((line) => this.whole[line]);
    this.lengths = [...new Set(puzzle.fleet)].sort((a, b) => b - a);
    this.ships = Array.from(
      { length: Math.max(rows, cols, ...this.lengths) + 1 },
      (_, length) => puzzle.fleet.filter((other) => other === length).length,
    );
  }

  isRow(line: number): boolean {
    return line <= this.rows;
  }

  rowLine(row: number): number {
    return row + 1;
  }

  colLine(col: number): number {
    return this.rows + 2 + col;
  }

  /** The line that crosses this one at a position. */
  crossing(line: number, position: number): number {
    return this.isRow(line) ? this.colLine(position) : this.rowLine(position);
  }

  /** The position at which this line crosses the others: its row or column, from 0. */
  positionOf(line: number): number {
    return line - (this.isRow(line) ? this.rowLine(0) : this.colLine(0));
  }

  /** The number of the square at a position along a line. */
  squareOn(line: number, position: number): number {
    const own = this.positionOf(line);
    return this.isRow(line) ? own * this.cols + position : position * this.cols + own;
  }

  /** The numbers of a line's squares that are in the mask, or of all of them. */
  squaresOf(line: number, mask = -1): number[] {
    const squares: number[] = [];
    for (let rest = mask & this.whole[line]!; rest; rest &= rest - 1) {
      squares.push(this.squareOn(line, firstBit(rest)));
    }
    return squares;
  }

  /** Row 3 or column C, as the values of a phrase. */
  nameOf(line: number): { axis: 'row' | 'col'; line: string } {
    return this.isRow(line)
      ? { axis: 'row', line: String(this.positionOf(line) + 1) }
      : { axis: 'col', line: formatColumn(this.positionOf(line)) };
  }

  /** "C3", "C3 and C4", or for many "C3, C4, D7 and 5 more". */
  labelsOf(squares: readonly number[]): List {
    const labels = squares.map((square) => formatCoord(coordAt(square, this)));
    if (labels.length <= 5) return list('and', labels);
    const more = phrase('{count, plural, other {# more}} // ends a list of squares', {
      count: labels.length - 3,
    });
    return list('and', [...labels.slice(0, 3), more]);
  }
}
