import { Ship, type Placement } from '../../domain/index.js';
import {
  badInput,
  fitsGrid,
  reading,
  wholeNumber,
  wordsOf,
  type GridSize,
  type Line,
} from '../../domain/internal.js';
import { checkPuzzle, checkSize, puzzleOf, type Puzzle } from '../puzzle.js';
import { parseHint } from './bimaru.js';
import { runsFrom } from './common.js';
import { checkGiven } from './draft.js';

/** Whether a line opens a CSPLib board. */
export function opensCsplibBoard({ text }: Line): boolean {
  return /^start-new-board\b/i.test(text);
}

function parseShip(text: string, size: GridSize): Placement {
  const [, length = '', row = '', col = '', way = ''] = wordsOf(text);
  if (!/^[se]$/i.test(way)) badInput('A ship is PLACESHIP length row column, then S or E.');
  const direction = /s/i.test(way) ? 'vertical' : 'horizontal';
  const { placement } = new Ship({
    length: wholeNumber(length),
    at: { row: wholeNumber(row), col: wholeNumber(col) },
    direction,
  });
  return fitsGrid(placement, size) ? placement : badInput('This ship is off the grid.');
}

/** Reads CSPLib's boards, each with the solution that the file gives. */
export function parseCsplib(all: readonly Line[]): { puzzle: Puzzle; solution: Placement[] }[] {
  return runsFrom(all, opensCsplibBoard).map((lines) => {
    const starting = (pattern: RegExp): Line[] => lines.filter(({ text }) => pattern.test(text));
    const size = reading(lines[0]!, (text) => {
      const [rows = 0, cols = 0] = wordsOf(text).slice(1).map(wholeNumber);
      checkSize({ rows, cols });
      return { rows, cols };
    });
    const solution = starting(/^placeship\b/i).map((line) => reading(line, (text) => parseShip(text, size)));
    const hints = starting(/^hint\b/i).map((line) => ({ line, value: parseHint(line) }));
    for (const hint of hints) checkGiven(hint, size);
    const puzzle = { ...puzzleOf(solution, size), givens: hints.map(({ value }) => value) };
    const agrees = (pattern: RegExp, tallies: Puzzle['rowTallies']): boolean =>
      starting(pattern).some(({ text }) => String(wordsOf(text).slice(2)) === String(tallies));
    return reading(lines[0]!, () => {
      if (!agrees(/^row.tallies/i, puzzle.rowTallies) || !agrees(/^column.tallies/i, puzzle.colTallies)) {
        badInput('The tallies of this board do not match its ships. Is it cut short?');
      }
      return { puzzle: checkPuzzle(puzzle), solution };
    });
  });
}
