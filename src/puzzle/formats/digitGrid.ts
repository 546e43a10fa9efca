import { quoted } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { reading, type Line } from '../../text/text.js';
import { joinResults, warningsOnly, type Format, type Parsed } from './common.js';
import { endsPicture } from './csplib.js';
import { finish, type Said } from './draft.js';
import type { Given } from './slips.js';
import { skipWarnings } from './strayLines.js';
import { shipsOf } from './typed.js';

const SYMBOLS: [symbols: string, piece: Given['piece']][] = [
  ['S', 'single'],
  ['M', 'middle'],
  ['.W', 'water'],
  ['<L', 'left'],
  ['>R', 'right'],
  ['^T', 'top'],
  ['VB', 'bottom'],
];

const FIRST_LINES = [/^\d{1,20}$/, /^\d{1,20}$/, /^\d{3,5}$/];

const digitsOn = (line: Line): Said<number[]> => ({ line, value: [...line.text].map(Number) });

function parseRow(line: Line, row: number, cols: number): Said<Given>[] {
  return reading(line, (text) => {
    if (text.length !== cols)
      badInput(
        phrase('Row {row} of the grid needs {cols, plural, other {# squares}}, and {text} has {count}.', {
          row: row + 1,
          cols,
          text: quoted(text),
          count: text.length,
        }),
      );
    return [...text].flatMap((symbol, col) => {
      if (symbol === '0') return [];
      const piece =
        SYMBOLS.find(([symbols]) => symbols.includes(symbol.toUpperCase()))?.[1] ??
        badInput(
          phrase('{word} is not a square. Use 0, S, M, and {signs} or W L R T B.', {
            word: quoted(symbol),
            signs: '. < > ^ v',
          }),
        );
      return { line, value: { at: { row, col }, piece } };
    });
  });
}

function parseDigitGrid(lines: readonly Line[]): Parsed {
  const [rows, cols, counts] = [digitsOn(lines[0]!), digitsOn(lines[1]!), digitsOn(lines[2]!)];
  const height = rows.value.length;
  const grid = lines.slice(3, 3 + height);
  if (grid.length < height)
    reading(rows.line, () =>
      badInput(
        phrase(
          'There are {tallies, plural, other {# row tallies}}, but the grid has {rows, plural, other {# rows}}.',
          { tallies: height, rows: grid.length },
        ),
      ),
    );
  const fleet = counts.value.flatMap((count, i) => shipsOf(count, i + 1)).reverse();
  const givens = grid.flatMap((line, row) => parseRow(line, row, cols.value.length));
  return joinResults([
    finish({ rows, cols, fleet: { line: counts.line, value: fleet }, givens }),
    warningsOnly(skipWarnings(lines.slice(3 + height))),
  ]);
}

/** The Toronto course's form: the rows' tallies, the columns', the counts of ships by length, and the grid. */
export const DIGIT_GRID: Format = {
  claim(lines, i) {
    const opens = FIRST_LINES.every((digits, n) => digits.test(lines[i + n]?.text ?? ''));
    return opens && !endsPicture(lines, i) ? 3 + lines[i]!.text.length : 0;
  },
  read: parseDigitGrid,
};
