import { Gameboard } from '../../domain/Gameboard.js';
import { coordAt, formatCoord } from '../../domain/grid/coords.js';
import { wordsOf } from '../../domain/grid/notation.js';
import { boardWithFleet } from '../../domain/records/fleets.js';
import { defineRules } from '../../domain/rules/rules.js';
import { quoted } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { createRng } from '../../domain/support/rng.js';
import type { GridSize, Placement, Rules } from '../../domain/types.js';
import { badInput } from '../../languages/errors.js';
import { onLine, reading, wholeNumber, type Line } from '../../text/text.js';
import { ARMADA } from '../armada.js';
import { puzzleFor } from '../givens.js';
import { PIECES, piecesOf, runsOf, type Piece } from '../pieces.js';
import { checkSize } from '../puzzle.js';
import { countWarnings, isNumbers, type Format, type Parsed } from './common.js';
import { isLayout, skipWarnings, surplusWarnings } from './strayLines.js';
import { ARMADA_LETTERS, MATRIX_SYMBOLS } from './writeBpg.js';

const NAMES = ['Submarine', 'Cruiser', 'Destroyer', 'Battleship'];
const SYMBOLS = new Map<string, Piece>([
  ...PIECES.map((piece): [string, Piece] => [MATRIX_SYMBOLS[piece][0]!, piece]),
  ['■', 'middle'],
  ['▸', 'right'],
  ['◂', 'left'],
]);

/** Whether a line is a ship of an armada file. */
function isArmadaShip({ text }: Line): boolean {
  return /^[bdcs][\s,;]+-?\d+[\s,;]+-?\d(?!\d\d)/i.test(text);
}

/** Whether a line is a row of a matrix file. */
export function isMatrixRow({ text }: Line): boolean {
  return /^\d+[\s,;]*\[/.test(text);
}

type Block = { rules: Rules; lines: Line[] };

/** What one run of a generator wrote. Several may be appended in a file. */
type Run = { count?: Line; blocks: Block[] };

function armadaRules(size: GridSize): Rules {
  checkSize(size);
  return defineRules({
    ...size,
    fleet: ARMADA.map((length) => ({ length, name: NAMES[length - 1] })),
    shipsMayTouch: false,
  });
}

/** Whether a line has words, and none of the pairs of numbers or brackets that a damaged ship or row would. */
const isTitle = ({ text }: Line): boolean => /[a-z]{3}/i.test(text) && !/\d[\s,;]+\d|\[/.test(text);

const numbersOn = (line?: Line): string[] => (line && isNumbers(line) ? wordsOf(line.text) : []);

/** Whether a line is a grid's size. "1 1" is the tens of columns 10 and 11. */
const isSize = (line?: Line): boolean => numbersOn(line).length === 2 && String(numbersOn(line)) !== '1,1';

/** Whether a line numbers the columns of the matrix below it, in units or in tens. */
const isColumnNumbers = (lines: readonly Line[], i: number): boolean =>
  lines.slice(i + 1, i + 3).some(isMatrixRow) && numbersOn(lines[i]).every((word) => word.length <= 2);

/** The most lines above a layout: a count, a size twice, two lines of column numbers and some titles. */
const LONGEST_HEADER = 8;

/** How many lines from `i` on are a header and the first line of a layout, if they are. */
function claim(lines: readonly Line[], i: number, isData: (line: Line) => boolean): number {
  if (isData(lines[i]!)) return 1;
  if (!isNumbers(lines[i]!)) return 0;
  const ahead = lines.slice(i, i + LONGEST_HEADER + 1);
  const [first, second] = ahead.filter(isNumbers);
  const size = numbersOn(first).length === 1 ? second : first;
  if (!isSize(size)) return 0;
  const end = ahead.findIndex(
    (line) => isData(line) || !(isNumbers(line) || isTitle(line) || isLayout(line)),
  );
  return end > ahead.indexOf(size!) && isData(ahead[end]!) ? end + 1 : 0;
}

/** Groups the data lines by run and puzzle. Blank lines mean nothing, so a puzzle ends when it is full, or at a header. */
function groupLines(
  lines: readonly Line[],
  isData: (line: Line) => boolean,
  lengthOf: (rules: Rules) => number,
): { runs: Run[]; warnings: Phrase[] } {
  const runs: Run[] = [];
  const known = new Map<string, Rules>();
  let [count, rules, open]: [Line?, Rules?, Block?] = [];
  const skipped = new Set<Line>();
  /** The latest size, until a layout has used it. */
  let unusedSize: Line | undefined;
  for (const [i, line] of lines.entries()) {
    const numbers = numbersOn(line);
    if (isData(line)) {
      if (!rules)
        return reading(line, () =>
          badInput(phrase('A line with the numbers of rows and columns must come first.')),
        );
      if (!open || open.lines.length === lengthOf(rules))
        runs.at(-1)!.blocks.push((open = { rules, lines: [] }));
      open.lines.push(line);
      count = unusedSize = undefined;
    } else if (numbers.length > 0) {
      open = undefined;
      if (isSize(line)) {
        const size = { rows: Number(numbers[0]), cols: Number(numbers[1]) };
        if (unusedSize && String(numbersOn(unusedSize)) !== String(numbers)) skipped.add(unusedSize);
        unusedSize = line;
        rules = known.get(String(numbers)) ?? reading(line, () => armadaRules(size));
        known.set(String(numbers), rules);
        if (count || runs.length === 0) runs.push({ count, blocks: [] });
        if (count) skipped.delete(count);
      } else if (!isColumnNumbers(lines, i)) skipped.add(line);
      count = numbers.length === 1 ? line : undefined;
    } else {
      const isInsideLayout = open && open.lines.length < lengthOf(open.rules);
      if (rules && (isInsideLayout || !(isTitle(line) || isLayout(line))))
        reading(line, (text) => badInput(phrase('{text} is not part of a puzzle.', { text: quoted(text) })));
      skipped.add(line);
    }
  }
  if (unusedSize && runs.at(-1)?.blocks.at(-1)?.rules !== rules) skipped.add(unusedSize);
  return { runs, warnings: skipWarnings([...skipped]) };
}

function parse(
  lines: readonly Line[],
  isData: (line: Line) => boolean,
  [things, lengthOf]: ['ships' | 'rows', (rules: Rules) => number],
  readerFor: (run: Run) => (block: Block) => readonly Placement[],
  slipsIn: (block: Block) => Phrase[],
): Parsed {
  const { runs, warnings } = groupLines(lines, isData, lengthOf);
  // Every layout is read before any is given its givens, which is slow.
  const layouts = runs.flatMap((run) => {
    const layoutOf = readerFor(run);
    return run.blocks.map((block) => {
      const { rules, lines: own } = block;
      if (own.length < lengthOf(rules))
        reading(own[0]!, () =>
          badInput(
            phrase(
              'This puzzle has {things, select, ships {{count, plural, other {# ships}}} other {{count, plural, other {# rows}}}}, not {needed}.',
              { things, count: own.length, needed: lengthOf(rules) },
            ),
          ),
        );
      return { rules, layout: layoutOf(block) };
    });
  });
  // Seeded by the picture, so that a layout always gets the same givens, from either file.
  const puzzles = layouts.map(({ layout, rules }) =>
    puzzleFor(layout, rules, 'hard', createRng(piecesOf(layout, rules).join())),
  );
  const miscounts = runs.flatMap(({ count, blocks }) => countWarnings(count, blocks.length, 'puzzles'));
  const slips = runs.flatMap(({ blocks }) => blocks.flatMap(slipsIn));
  return { puzzles, warnings: [...miscounts, ...warnings, ...slips] };
}

function armadaReader({ blocks }: Run): (block: Block) => readonly Placement[] {
  const hasZero = ({ text }: Line): boolean => wordsOf(text).includes('0');
  const origin = blocks.some(({ lines }) => lines.some(hasZero)) ? 0 : 1;
  return ({ rules, lines: ships }) => {
    const board = new Gameboard(rules);
    for (const line of ships) {
      reading(line, (text) => {
        const [type, row, col, way = type === 'S' ? 'H' : ''] = wordsOf(text.toUpperCase());
        if (way !== 'H' && way !== 'V')
          badInput(phrase('This ship needs a direction, H or V. // keep the letters'));
        const at = { row: wholeNumber(row!) - origin, col: wholeNumber(col!) - origin };
        board.placeShip({
          length: ARMADA_LETTERS.indexOf(type!) + 1,
          at,
          direction: way === 'H' ? 'horizontal' : 'vertical',
        });
      });
    }
    return board.ownerView().ships;
  };
}

const surplusOfShips = ({ lines }: Block): Phrase[] =>
  lines.flatMap((line) => surplusWarnings(line, wordsOf(line.text).slice(4)));

/** bpg's armada file. A 0 anywhere in a run says that the run counts from 0. */
export const ARMADAS: Format = {
  claim: (lines, i) => claim(lines, i, isArmadaShip),
  read: (lines) => parse(lines, isArmadaShip, ['ships', () => ARMADA.length], armadaReader, surplusOfShips),
  holdsMany: true,
};

function parseRow(text: string, cols: number): Piece[] {
  const symbols = [...text.slice(text.indexOf('[') + 1).replace(/[\s,;\]]/g, '')];
  const pieces = symbols.map(
    (symbol) =>
      SYMBOLS.get(symbol) ??
      badInput(phrase('{word} is not a piece of ship or water.', { word: quoted(symbol) })),
  );
  return pieces.length === cols
    ? pieces
    : badInput(
        phrase('This row has {count, plural, other {# squares}}, not {needed}.', {
          count: pieces.length,
          needed: cols,
        }),
      );
}

function readMatrix({ rules, lines: rows }: Block): readonly Placement[] {
  const pieces = rows.flatMap((line) => reading(line, (text) => parseRow(text, rules.cols)));
  const layout = runsOf(
    pieces.map((piece) => piece !== 'water'),
    rules,
  );
  const odd = piecesOf(layout, rules).findIndex((piece, square) => piece !== pieces[square]);
  const at = coordAt(odd, rules);
  if (odd >= 0)
    reading(rows[at.row]!, () =>
      badInput(phrase('The piece on {square} is not part of a whole ship.', { square: formatCoord(at) })),
    );
  return reading(rows[0]!, () => boardWithFleet(rules, layout).ownerView().ships);
}

/** A warning for the first row that is not where its number says. Rows may be numbered from 0, or by their units. */
function misplacedRows({ lines }: Block): Phrase[] {
  const labels = lines.map(({ text }) => parseInt(text));
  const origin = labels[0] === 0 ? 0 : 1;
  const row = labels.findIndex((label, i) => label !== i + origin && label !== (i + origin) % 10);
  if (row < 0) return [];
  return [
    onLine(
      lines[row]!.number,
      phrase('This row is numbered {label}, but is read as row {row}.', {
        label: labels[row]!,
        row: row + origin,
      }),
    ),
  ];
}

/** bpg's matrix file. */
export const MATRICES: Format = {
  claim: (lines, i) => claim(lines, i, isMatrixRow),
  read: (lines) => parse(lines, isMatrixRow, ['rows', ({ rows }) => rows], () => readMatrix, misplacedRows),
  holdsMany: true,
};
