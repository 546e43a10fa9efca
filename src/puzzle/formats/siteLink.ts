import { coordAt, indexOf } from '../../domain/grid/coords.js';
import { phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { decode, encode, readList, writeList } from '../../text/linkCode.js';
import { onLine, reading, type Line } from '../../text/text.js';
import { PIECES } from '../pieces.js';
import { checkPuzzle, sizeOf, type Puzzle } from '../puzzle.js';
import type { Parsed } from './common.js';
import { givensOf } from './draft.js';
import { slipsIn } from './slips.js';

const ROUTE = /(?:#|%23)\/(?:puzzles\/([\w-]*)|daily\/puzzle)/i;

/** In place of a piece: a ship of unknown shape, which version 1 cannot say. */
const ANY_SHAPE = 7;

/** A link's code for a puzzle: the puzzle itself, and no seed. Progress is stored under it, so it never changes. */
export function encodePuzzle(puzzle: Puzzle): string {
  const size = sizeOf(puzzle);
  const { shipSquares = [] } = puzzle;
  const squares = size.rows * size.cols;
  return encode(
    'puzzle',
    (write) => {
      write(size.rows, 31);
      write(size.cols, 31);
      for (const tally of puzzle.rowTallies) write((tally ?? -1) + 1, size.cols + 1);
      for (const tally of puzzle.colTallies) write((tally ?? -1) + 1, size.rows + 1);
      writeList(write, puzzle.fleet, 63, (length) => write(length, 31));
      const givens = new Set([
        ...puzzle.givens.map(({ at, piece }) => indexOf(at, size) * 8 + PIECES.indexOf(piece)),
        ...shipSquares.map((at) => indexOf(at, size) * 8 + ANY_SHAPE),
      ]);
      writeList(write, [...givens], squares * 8, (given) => write(given, squares * 8 - 1));
    },
    shipSquares.length > 0 ? 2 : 1,
  );
}

/** Reads `encodePuzzle`. */
export function decodePuzzle(code: string): Puzzle {
  return decode('puzzle', code, (read) => {
    const size = { rows: read(31), cols: read(31) };
    const squares = size.rows * size.cols;
    const tallies = (lines: number, most: number): (number | null)[] =>
      Array.from({ length: lines }, () => read(most + 1)).map((value) => (value === 0 ? null : value - 1));
    const [rowTallies, colTallies] = [tallies(size.rows, size.cols), tallies(size.cols, size.rows)];
    const fleet = readList(read, 63, () => read(31));
    const all = readList(read, squares * 8, () => read(squares * 8 - 1)).map((given) => ({
      at: coordAt(given >> 3, size),
      piece: PIECES[given & 7]!,
    }));
    const shipSquares = all.filter(({ piece }) => !piece).map(({ at }) => at);
    return checkPuzzle({
      rowTallies,
      colTallies,
      fleet,
      givens: all.filter(({ piece }) => piece),
      ...(shipSquares.length > 0 && { shipSquares }),
    });
  });
}

/** Whether some text holds the site's link to a puzzle, on any host. */
export const isSiteLink = ({ text }: Line): boolean => ROUTE.test(text);

/** Reads the site's link to a puzzle. */
export function parseSiteLink(line: Line): Parsed {
  const puzzle = reading(line, (text) =>
    decodePuzzle(
      ROUTE.exec(text)![1] ??
        badInput(phrase('This link names a daily puzzle, but does not hold it. Open the link in a browser.')),
    ),
  );
  const warnings = slipsIn(puzzle, givensOf(puzzle)).map(({ sentence }) => onLine(line.number, sentence));
  return { puzzles: [puzzle], warnings };
}
