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
import { countWarnings, type ParseResult } from './common.js';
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

function armadaRules(size: GridSize): Rules {
  checkSize(size);
  return defineRules({
    ...size,
    fleet: ARMADA.map((length) => ({ length, name: NAMES[length - 1] })),
    shipsMayTouch: false,
  });
}

/** Groups the data lines by puzzle. Blank lines mean nothing, so a puzzle ends when it is full, or at a header. */
function blocksOf(
  lines: readonly Line[],
  isData: (line: Line) => boolean,
  lengthOf: (rules: Rules) => number,
): { blocks: Block[]; count?: Line } {
  const blocks: Block[] = [];
  let [count, rules, open]: [Line?, Rules?, Block?] = [];
  for (const line of lines) {
    const numbers = /^\d[\d\s,;]*$/.test(line.text) ? wordsOf(line.text) : [];
    if (isData(line)) {
      if (!rules)
        return reading(line, () => badInput('A line with the numbers of rows and columns must come first.'));
      if (!open || open.lines.length === lengthOf(rules)) blocks.push((open = { rules, lines: [] }));
      open.lines.push(line);
    } else if (numbers.length > 0) {
      open = undefined;
      if (numbers.length === 1 && !rules) count = line;
      // "1 1" is the tens of columns 10 and 11.
      if (numbers.length === 2 && String(numbers) !== '1,1') {
        rules = reading(line, () => armadaRules({ rows: Number(numbers[0]), cols: Number(numbers[1]) }));
      }
    } else if (rules) {
      reading(line, (text) => badInput(`${quoted(text)} is not part of a puzzle.`));
    }
  }
  return { blocks, count };
}

function parse(
  lines: readonly Line[],
  isData: (line: Line) => boolean,
  [things, lengthOf]: [string, (rules: Rules) => number],
  layoutOf: (block: Block) => readonly Placement[],
): ParseResult {
  const { blocks, count } = blocksOf(lines, isData, lengthOf);
  const puzzles = blocks.map((block) => {
    const { rules, lines: own } = block;
    if (own.length < lengthOf(rules))
      reading(own[0]!, () => badInput(`This puzzle has ${own.length} ${things}, not ${lengthOf(rules)}.`));
    const layout = layoutOf(block);
    // Seeded by the picture, so that a layout always gets the same givens, from either file.
    return puzzleFor(layout, rules, 'hard', createRng(piecesOf(layout, rules).join()));
  });
  return { puzzles, warnings: countWarnings(count, puzzles.length, 'puzzles') };
}

/** Reads an armada file. A 0 anywhere says that it counts from 0. */
export function parseArmadas(lines: readonly Line[]): ParseResult {
  const origin = lines.some((line) => isArmadaShip(line) && wordsOf(line.text).includes('0')) ? 0 : 1;
  return parse(lines, isArmadaShip, ['ships', () => ARMADA.length], ({ rules, lines: ships }) => {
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
  });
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
  return parse(lines, isMatrixRow, ['rows', ({ rows }) => rows], ({ rules, lines: rows }) => {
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
