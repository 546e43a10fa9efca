import {
  createRng,
  defineRules,
  formatCoord,
  Gameboard,
  type Placement,
  type Rules,
} from '../../domain/index.js';
import {
  badInput,
  boardWithFleet,
  coordAt,
  quoted,
  reading,
  wholeNumber,
  wordsOf,
  type GridSize,
  type Line,
} from '../../domain/internal.js';
import { ARMADA } from '../armada.js';
import { puzzleFor } from '../givens.js';
import { PIECES, piecesOf, runsOf, type Piece } from '../pieces.js';
import { checkSize } from '../puzzle.js';
import { countWarnings, skipWarning, type ParseResult } from './common.js';
import { ARMADA_LETTERS, MATRIX_SYMBOLS } from './writeBpg.js';

const NAMES = ['Submarine', 'Cruiser', 'Destroyer', 'Battleship'];
const SYMBOLS = new Map<string, Piece>([
  ...PIECES.map((piece): [string, Piece] => [MATRIX_SYMBOLS[piece][0]!, piece]),
  ['■', 'middle'],
  ['▸', 'right'],
  ['◂', 'left'],
]);

/** Whether a line is a ship of an armada file. */
export function isArmadaShip({ text }: Line): boolean {
  return /^[bdcs][\s,;]+-?\d+[\s,;]+-?\d/i.test(text);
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

/** Groups the data lines by run and puzzle. Blank lines mean nothing, so a puzzle ends when it is full, or at a header. */
function groupLines(
  lines: readonly Line[],
  isData: (line: Line) => boolean,
  lengthOf: (rules: Rules) => number,
): { runs: Run[]; warnings: string[] } {
  const runs: Run[] = [];
  const warnings: string[] = [];
  const known = new Map<string, Rules>();
  let [count, rules, open]: [Line?, Rules?, Block?] = [];
  for (const line of lines) {
    const numbers = /^\d[\d\s,;]*$/.test(line.text) ? wordsOf(line.text) : [];
    if (isData(line)) {
      if (!rules)
        return reading(line, () => badInput('A line with the numbers of rows and columns must come first.'));
      if (!open || open.lines.length === lengthOf(rules))
        runs.at(-1)!.blocks.push((open = { rules, lines: [] }));
      open.lines.push(line);
      count = undefined;
    } else if (numbers.length > 0) {
      open = undefined;
      // "1 1" is the tens of columns 10 and 11.
      if (numbers.length === 2 && String(numbers) !== '1,1') {
        const size = { rows: Number(numbers[0]), cols: Number(numbers[1]) };
        rules = known.get(String(numbers)) ?? reading(line, () => armadaRules(size));
        known.set(String(numbers), rules);
        if (count || runs.length === 0) runs.push({ count, blocks: [] });
      }
      count = numbers.length === 1 ? line : undefined;
    } else if (rules) {
      if (!isTitle(line) || (open && open.lines.length < lengthOf(rules)))
        reading(line, (text) => badInput(`${quoted(text)} is not part of a puzzle.`));
      warnings.push(skipWarning(line));
    }
  }
  return { runs, warnings };
}

function parse(
  lines: readonly Line[],
  isData: (line: Line) => boolean,
  [things, lengthOf]: [string, (rules: Rules) => number],
  readerFor: (run: Run) => (block: Block) => readonly Placement[],
): ParseResult {
  const { runs, warnings } = groupLines(lines, isData, lengthOf);
  // Every layout is read before any is given its givens, which is slow.
  const layouts = runs.flatMap((run) => {
    const layoutOf = readerFor(run);
    return run.blocks.map((block) => {
      const { rules, lines: own } = block;
      if (own.length < lengthOf(rules))
        reading(own[0]!, () => badInput(`This puzzle has ${own.length} ${things}, not ${lengthOf(rules)}.`));
      return { rules, layout: layoutOf(block) };
    });
  });
  // Seeded by the picture, so that a layout always gets the same givens, from either file.
  const puzzles = layouts.map(({ layout, rules }) =>
    puzzleFor(layout, rules, 'hard', createRng(piecesOf(layout, rules).join())),
  );
  const miscounts = runs.flatMap(({ count, blocks }) => countWarnings(count, blocks.length, 'puzzles'));
  return { puzzles, warnings: [...miscounts, ...warnings] };
}

function armadaReader({ blocks }: Run): (block: Block) => readonly Placement[] {
  const hasZero = ({ text }: Line): boolean => wordsOf(text).includes('0');
  const origin = blocks.some(({ lines }) => lines.some(hasZero)) ? 0 : 1;
  return ({ rules, lines: ships }) => {
    const board = new Gameboard(rules);
    for (const line of ships) {
      reading(line, (text) => {
        const [type, row, col, way = type === 'S' ? 'H' : ''] = wordsOf(text.toUpperCase());
        if (way !== 'H' && way !== 'V') badInput('This ship needs a direction, H or V.');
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

/** Reads an armada file. A 0 anywhere in a run says that the run counts from 0. */
export function parseArmadas(lines: readonly Line[]): ParseResult {
  return parse(lines, isArmadaShip, ['ships', () => ARMADA.length], armadaReader);
}

function parseRow(text: string, cols: number): Piece[] {
  const symbols = [...text.slice(text.indexOf('[') + 1).replace(/[\s,;\]]/g, '')];
  const pieces = symbols.map(
    (symbol) => SYMBOLS.get(symbol) ?? badInput(`${quoted(symbol)} is not a piece of ship or water.`),
  );
  return pieces.length === cols ? pieces : badInput(`This row has ${pieces.length} squares, not ${cols}.`);
}

/** Reads a matrix file. */
export function parseMatrices(lines: readonly Line[]): ParseResult {
  return parse(lines, isMatrixRow, ['rows', ({ rows }) => rows], () => ({ rules, lines: rows }) => {
    const pieces = rows.flatMap((line) => reading(line, (text) => parseRow(text, rules.cols)));
    const layout = runsOf(
      pieces.map((piece) => piece !== 'water'),
      rules,
    );
    const odd = piecesOf(layout, rules).findIndex((piece, square) => piece !== pieces[square]);
    const at = coordAt(odd, rules);
    if (odd >= 0)
      reading(rows[at.row]!, () => badInput(`The piece on ${formatCoord(at)} is not part of a whole ship.`));
    return reading(rows[0]!, () => boardWithFleet(rules, layout).ownerView().ships);
  });
}
