import { formatCoord, isOnGrid } from '../../domain/grid/coords.js';
import { phrase } from '../../domain/support/phrase.js';
import type { GridSize } from '../../domain/types.js';
import { badInput } from '../../languages/errors.js';
import { onLine, reading, type Line } from '../../text/text.js';
import { checkPuzzle, checkSize, sizeOf, type Puzzle } from '../puzzle.js';
import type { Parsed } from './common.js';
import { slipsIn, type Given } from './slips.js';

/** A part of a puzzle, and the line that it was read from, for errors and warnings to name. */
export type Said<T> = { readonly line: Line; readonly value: T };

/** A puzzle as it was written, not yet checked. */
export type Draft = {
  rows: Said<Puzzle['rowTallies']>;
  cols: Said<Puzzle['colTallies']>;
  fleet: Said<Puzzle['fleet']>;
  givens: Said<Given>[];
};

/** All of a puzzle's given squares: those with a shape, then those without. */
export function givensOf({ givens, shipSquares = [] }: Puzzle): Given[] {
  return [...givens, ...shipSquares.map((at): Given => ({ at, piece: 'ship' }))];
}

/** Given squares as a puzzle holds them, with no `shipSquares` unless there are some. */
export function sortGivens(all: readonly Given[]): Pick<Puzzle, 'givens' | 'shipSquares'> {
  const givens = all.flatMap(({ at, piece }) => (piece === 'ship' ? [] : { at, piece }));
  const shipSquares = all.filter(({ piece }) => piece === 'ship').map(({ at }) => at);
  return shipSquares.length > 0 ? { givens, shipSquares } : { givens };
}

/** Refuses a given square that is off the grid, by its own line. */
export function checkGiven({ line, value: { at } }: Said<Given>, size: GridSize): void {
  if (isOnGrid(at, size)) return;
  const hasLabel = at.row >= 0 && isOnGrid({ row: 0, col: at.col }, { rows: 1, cols: 26 });
  const grid = `${size.rows}×${size.cols}`;
  const problem = hasLabel
    ? phrase('{square}, a given square, is off the {grid} grid.', { square: formatCoord(at), grid })
    : phrase('A given square is off the {grid} grid.', { grid });
  badInput(onLine(line.number, problem));
}

/** Checks a draft. Each refusal and warning names the line of the part at fault. */
export function finish({ rows, cols, fleet, givens }: Draft): Parsed {
  const all = givens.map(({ value }) => value);
  const puzzle = { rowTallies: rows.value, colTallies: cols.value, fleet: fleet.value, ...sortGivens(all) };
  const size = sizeOf(puzzle);
  reading(rows.line, () => checkSize({ ...size, cols: 1 }));
  reading(cols.line, () => checkSize(size));
  const hidden = (): null => null;
  const blank = {
    rowTallies: rows.value.map(hidden),
    colTallies: cols.value.map(hidden),
    fleet: [1],
    givens: [],
  };
  reading(rows.line, () => checkPuzzle({ ...blank, rowTallies: rows.value }));
  reading(cols.line, () => checkPuzzle({ ...blank, colTallies: cols.value }));
  reading(fleet.line, () => checkPuzzle({ ...blank, fleet: fleet.value }));
  for (const given of givens) checkGiven(given, size);
  const warnings = slipsIn(puzzle, all).map(({ part, sentence }) => {
    const { line } = typeof part === 'number' ? givens[part]! : { rows, cols, fleet }[part];
    return onLine(line.number, sentence);
  });
  return { puzzles: [puzzle], warnings };
}

/** Checks a puzzle that is all on one line, with its columns' tallies before its rows'. The fleet comes out longest first. */
export function finishLine(
  line: Line,
  read: (text: string) => { cols: number; tallies: (number | null)[]; fleet: number[]; givens: Given[] },
): Parsed {
  const { cols, tallies, fleet, givens } = reading(line, read);
  return finish({
    rows: { line, value: tallies.slice(cols) },
    cols: { line, value: tallies.slice(0, cols) },
    fleet: { line, value: [...fleet].sort((a, b) => b - a) },
    givens: givens.map((value) => ({ line, value })),
  });
}
