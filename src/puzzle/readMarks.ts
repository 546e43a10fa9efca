import {
  allCoords,
  coordAt,
  formatColumn,
  formatCoord,
  indexOf,
  isOnGrid,
  sameCoord,
} from '../domain/grid/coords.js';
import { cellsOf, distanceBetween } from '../domain/grid/placements.js';
import { phrase, type Phrase } from '../domain/support/phrase.js';
import type { Coord, Placement } from '../domain/types.js';
import { pieceAlong, piecesOf, runsOf, type Mark, type Piece } from './pieces.js';
import { puzzleOf, sizeOf, type Puzzle } from './puzzle.js';

/** One square of a puzzle in progress. */
export type MarkedSquare = {
  readonly at: Coord;
  readonly mark: Mark;
  readonly given: boolean;
  /** Null while the square is blank, or is ship of a shape not yet known. */
  readonly piece: Piece | null;
  /** Whether it is part of a ship that touches another. */
  readonly touching: boolean;
};

/** How a line's ship squares compare with its tally. */
export type TallyState = 'hidden' | 'short' | 'met' | 'exceeded';

/** All that follows from a player's marks without solving the puzzle. */
export type Reading = {
  readonly squares: readonly MarkedSquare[];
  readonly rows: readonly TallyState[];
  readonly cols: readonly TallyState[];
  /** The ships of the fleet that are marked in full and closed in. */
  readonly found: readonly Placement[];
  /** The lengths of the others. */
  readonly missing: readonly number[];
  /** Whether the ship marks are a solution. Blank squares count as water. */
  readonly solved: boolean;
  /** What is wrong with a board that looks finished. */
  readonly fault?: Phrase;
};

function tallyStates(tallies: Puzzle['rowTallies'], marked: Puzzle['rowTallies']): TallyState[] {
  return tallies.map((tally, i) =>
    tally === null ? 'hidden' : marked[i]! < tally ? 'short' : marked[i]! > tally ? 'exceeded' : 'met',
  );
}

/** What a row or column is called, by its position from 0. */
export function lineLabel(axis: 'row' | 'col', position: number): string {
  return axis === 'row' ? String(position + 1) : formatColumn(position);
}

/** How a line stands with a tally that is shown. */
export function tallyPhrase(axis: 'row' | 'col', position: number, state: TallyState): Phrase {
  return phrase(
    '{axis, select, row {Row} other {Column}} {line} {state, select, short {has too few ship squares} exceeded {has too many ship squares} other {meets its tally}}.',
    { axis, line: lineLabel(axis, position), state },
  );
}

function faultInTallies(axis: 'row' | 'col', states: readonly TallyState[]): Phrase | undefined {
  const line = states.findIndex((state) => state === 'short' || state === 'exceeded');
  return line < 0 ? undefined : tallyPhrase(axis, line, states[line]!);
}

/** The way in which each end faces open water. */
const FACES = {
  top: [[-1, 0]],
  bottom: [[1, 0]],
  left: [[0, -1]],
  right: [[0, 1]],
  single: [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ],
  middle: [],
  water: [],
};

/** Reads the marks, one for each square. */
export function readMarks(puzzle: Puzzle, marks: readonly Mark[]): Reading {
  const size = sizeOf(puzzle);
  const givens = new Map(puzzle.givens.map(({ at, piece }) => [indexOf(at, size), piece]));
  const runs = runsOf(
    marks.map((mark) => mark === 'ship'),
    size,
  );
  const drawn = piecesOf(runs, size);
  const marked = puzzleOf(runs, size);
  const [rows, cols] = [
    tallyStates(puzzle.rowTallies, marked.rowTallies),
    tallyStates(puzzle.colTallies, marked.colTallies),
  ];

  // A run is also at fault if it goes on through the closed end of a given piece.
  const overruns = (at: Coord): boolean =>
    FACES[givens.get(indexOf(at, size)) ?? 'water'].some(([down, across]) => {
      const next = { row: at.row + down!, col: at.col + across! };
      return isOnGrid(next, size) && marks[indexOf(next, size)] === 'ship';
    });
  const touching = runs.filter(
    (run) =>
      cellsOf(run).some(overruns) || runs.some((other) => other !== run && distanceBetween(run, other) <= 1),
  );
  const touchingSquares = new Set(touching.flatMap(cellsOf).map((at) => indexOf(at, size)));

  const misfit = [...givens].find(([square, piece]) => drawn[square] !== piece)?.[0];
  const fleet = [...puzzle.fleet].sort((a, b) => b - a);
  const tallyFault = faultInTallies('row', rows) ?? faultInTallies('col', cols);
  const fault = [
    tallyFault,
    touching[0] && phrase('Two ships touch at {square}.', { square: formatCoord(touching[0].at) }),
    misfit !== undefined &&
      phrase('The ship on {square} does not fit the piece given there.', {
        square: formatCoord(coordAt(misfit, size)),
      }),
    String(marked.fleet) !== String(fleet) &&
      phrase('The ships marked have lengths {marked}, but the fleet has {fleet}.', {
        marked: marked.fleet.join(' '),
        fleet: fleet.join(' '),
      }),
  ].find((sentence) => typeof sentence === 'object');
  const solved = !fault;
  const looksFinished = !marks.includes('unknown') || (!tallyFault && ![...rows, ...cols].includes('hidden'));

  function pieceAt(at: Coord): Piece | null {
    const square = indexOf(at, size);
    if (givens.has(square) || solved) return givens.get(square) ?? drawn[square]!;
    if (marks[square] !== 'ship') return marks[square] === 'water' ? 'water' : null;
    const isClosed = FACES[drawn[square]!].every(([down, across]) => {
      const next = { row: at.row + down!, col: at.col + across! };
      return !isOnGrid(next, size) || marks[indexOf(next, size)] === 'water';
    });
    return isClosed ? drawn[square]! : null;
  }

  const missing = [...puzzle.fleet];
  const found = runs.filter((run) => {
    const isWhole =
      !touching.includes(run) && cellsOf(run).every((at, step) => pieceAt(at) === pieceAlong(run, step));
    return isWhole && missing.includes(run.length) && missing.splice(missing.indexOf(run.length), 1);
  });
  const squares = allCoords(size).map((at, square) => ({
    at,
    mark: marks[square]!,
    given: givens.has(square) || !!puzzle.shipSquares?.some((other) => sameCoord(at, other)),
    piece: pieceAt(at),
    touching: touchingSquares.has(square),
  }));
  return { squares, rows, cols, found, missing, solved, fault: looksFinished ? fault : undefined };
}
