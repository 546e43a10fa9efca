import { formatCoord, indexOf } from '../../domain/grid/coords.js';
import { wordsOf } from '../../domain/grid/notation.js';
import { fitsGrid } from '../../domain/grid/placements.js';
import { Ship } from '../../domain/Ship.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import type { GridSize, Placement } from '../../domain/types.js';
import { badInput } from '../../languages/errors.js';
import { onLine, reading, wholeNumber, type Line } from '../../text/text.js';
import { piecesOf } from '../pieces.js';
import { checkPuzzle, checkSize, puzzleOf, type Puzzle } from '../puzzle.js';
import { isHint, parseHint, wordsOfHint } from './bimaru.js';
import type { Format } from './common.js';
import { checkGiven } from './draft.js';
import { skipWarnings, surplusWarnings } from './strayLines.js';

const START = /^start-new-board\b/i;
const SHIP = /^placeship\b/i;
const [ROWS, COLS] = [/^row.tallies/i, /^column.tallies/i];
/** What the generator noted above a board. */
const NOTE = /^(board id|nodes|solutions)\W+\d+$/i;
/** The picture under a board repeats its ships and tallies. */
const PICTURE = /^displayboardascii\b\D*$|^[.wcstblrm]+[ ,;]+\d+$/i;

const says = (pattern: RegExp, line?: Line): boolean => pattern.test(line?.text ?? '');

/** Whether a line is the column tallies under a picture, which look like the start of a digit grid. */
export const endsPicture = (lines: readonly Line[], i: number): boolean =>
  says(/^\d+$/, lines[i]) && says(PICTURE, lines[i - 1]);

function parseShip(text: string, size: GridSize): Placement {
  const [, length = '', row = '', col = '', way = ''] = wordsOf(text);
  if (!/^[se]$/i.test(way))
    badInput(phrase('A ship is PLACESHIP length row column, then S or E. // keep the capitals in English'));
  const direction = /s/i.test(way) ? 'vertical' : 'horizontal';
  const { placement } = new Ship({
    length: wholeNumber(length),
    at: { row: wholeNumber(row), col: wholeNumber(col) },
    direction,
  });
  return fitsGrid(placement, size) ? placement : badInput(phrase('This ship is off the grid.'));
}

/** Reads one board, from its notes or its START-NEW-BOARD line on, with the solution that the file gives. */
export function parseBoard(all: readonly Line[]): {
  puzzle: Puzzle;
  solution: Placement[];
  warnings: Phrase[];
} {
  const start = all.find((line) => says(START, line))!;
  const size = reading(start, (text) => {
    const [rows = 0, cols = 0] = wordsOf(text).slice(1).map(wholeNumber);
    checkSize({ rows, cols });
    return { rows, cols };
  });
  const hints = all.filter(isHint).map((line) => ({ line, value: parseHint(line) }));
  for (const hint of hints) checkGiven(hint, size);
  const ships = all.filter((line) => says(SHIP, line));
  const solution = ships.map((line) => reading(line, (text) => parseShip(text, size)));
  const puzzle = { ...puzzleOf(solution, size), givens: hints.map(({ value }) => value) };
  function agrees(pattern: RegExp, tallies: Puzzle['rowTallies']): boolean {
    const said = all.filter((line) => says(pattern, line)).map(({ text }) => String(wordsOf(text).slice(2)));
    return said.length > 0 && said.every((each) => each === String(tallies));
  }
  reading(start, () => {
    if (!agrees(ROWS, puzzle.rowTallies) || !agrees(COLS, puzzle.colTallies))
      badInput(phrase('The tallies of this board do not match its ships. Is it cut short?'));
    checkPuzzle(puzzle);
  });
  const pieces = piecesOf(solution, size);
  const isRead = (line: Line, i: number): boolean =>
    isHint(line) ||
    endsPicture(all, i) ||
    [START, SHIP, ROWS, COLS, NOTE, PICTURE].some((pattern) => says(pattern, line));
  const warnings = [
    // A hint's fourth value is a count of solutions.
    ...hints.flatMap(({ line }) => {
      const surplus = wordsOfHint(line).slice(3);
      return surplusWarnings(line, surplus.slice(/^\d+$/.test(surplus[0] ?? '') ? 1 : 0));
    }),
    ...hints
      .filter(({ value: { at, piece } }) => pieces[indexOf(at, size)] !== piece)
      .map(({ line, value }) =>
        onLine(
          line.number,
          phrase("The hint on {square} does not match this board's ships.", {
            square: formatCoord(value.at),
          }),
        ),
      ),
    ...all
      .slice(all.findLastIndex((line) => says(COLS, line)))
      .filter(isHint)
      .map(({ number }) =>
        onLine(number, phrase('This hint is below the end of a board, and is read with that board.')),
      ),
    ...ships.flatMap((line) => surplusWarnings(line, wordsOf(line.text).slice(5))),
    ...skipWarnings(all.filter((line, i) => !isRead(line, i))),
  ];
  return { puzzle, solution, warnings };
}

/** The boards of CSPLib's problem 014. */
export const CSPLIB: Format = {
  claim(lines, i) {
    let notes = 0;
    while (notes < 3 && says(NOTE, lines[i + notes])) notes++;
    return says(START, lines[i + notes]) ? notes + 1 : 0;
  },
  read(lines) {
    const { puzzle, warnings } = parseBoard(lines);
    return { puzzles: [puzzle], warnings };
  },
};
