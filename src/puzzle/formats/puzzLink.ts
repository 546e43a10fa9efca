import { coordAt, formatCoord, indexOf } from '../../domain/grid/coords.js';
import { quoted } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import type { Line } from '../../text/text.js';
import { ARMADA } from '../armada.js';
import { checkPuzzle, checkSize, sizeOf, type Puzzle } from '../puzzle.js';
import type { Parsed } from './common.js';
import { finishLine, givensOf } from './draft.js';
import type { Given } from './slips.js';

/** A tally or a square: a number, "." for one that is unknown, or null where the address skips it. */
type Cell = number | '.' | null;

const SQUARES: readonly Given['piece'][] = ['water', 'top', 'bottom', 'left', 'right', 'middle', 'single'];
const FLEETS = new Map([
  ['c', [3, 2, 2, 1, 1, 1]],
  ['d', ARMADA],
  ['e', [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
]);
/** Options such as "type=player&" may come before the kind of puzzle. */
const PATH = /\?(?:\w+=\w*&){0,9}battleship(?:_edit|_play)?(?:\/|%2f)([^\s&#>)\],;]*)/i;
const LONGEST_SKIP = 20;
const BENT = phrase('This puzzle has bent ships, and only straight ones can be played.');

/** Whether a line holds a puzz.link address: of Battleships on any host, or of anything on puzz.link. */
export function isPuzzLink({ text }: Line): boolean {
  return PATH.test(text) || /puzz\.link\/p(\.html)?\?/i.test(text);
}

/** A straight ship's squares, five to a base-32 digit. */
function bitsOf(length: number): string {
  return 'v'.repeat(Math.floor(length / 5)) + ['', 'g', 'o', 's', 'u'][length % 5];
}

function parseShip(code: string): number {
  if (!/^[1-9a-z]{2}[\da-v]+$/.test(code))
    badInput(phrase('{word} is not a ship. Is the address cut short?', { word: quoted(code) }));
  const [width, height] = [parseInt(code[0]!, 36), parseInt(code[1]!, 36)];
  const length = width * height;
  return Math.min(width, height) === 1 && code.slice(2) === bitsOf(length) ? length : badInput(BENT);
}

function parseFleet([count, ...ships]: string[]): number[] {
  if (count === undefined) badInput(phrase('This address has no fleet. Is it cut short?'));
  if (count === '') {
    const name = ships.join('/');
    if (name === 't' || name === 'p') badInput(BENT);
    return [
      ...(FLEETS.get(name) ??
        badInput(phrase("{word} is not a fleet of puzz.link's.", { word: quoted(name) }))),
    ];
  }
  if (count !== String(ships.length))
    badInput(
      phrase(
        'This address lists {ships, plural, other {# ships}}, but its count is {count}. Is it cut short?',
        { ships: ships.length, count: quoted(count) },
      ),
    );
  return ships.map(parseShip);
}

function parseCells(body: string, count: number): Cell[] {
  const cells: Cell[] = [];
  for (const [code] of body.matchAll(/-[\da-f]{2}|./g)) {
    if (/^[g-z]$/.test(code)) cells.push(...Array<null>(parseInt(code, 36) - 15).fill(null));
    else if (/[\da-f]/.test(code)) cells.push(parseInt(code.replace('-', ''), 16));
    else
      cells.push(
        code === '.' ? code : badInput(phrase('{word} is not a tally or a square.', { word: quoted(code) })),
      );
    if (cells.length > count) badInput(phrase('This address has more squares than its grid.'));
  }
  return cells;
}

function pieceOf(cell: number | '.'): Given['piece'] {
  if (cell === '.') return 'ship';
  return (
    SQUARES[cell] ??
    badInput(cell <= 10 ? BENT : phrase('{number} is not the number of a piece.', { number: cell }))
  );
}

/** Reads a puzz.link address. */
export function parsePuzzLink(line: Line): Parsed {
  return finishLine(line, (text) => {
    const path =
      PATH.exec(text.toLowerCase().replaceAll('%2f', '/'))?.[1] ??
      badInput(phrase('This address is of another kind of puzzle, not of Battleships.'));
    const parts = path.replace(/[/.=]{1,3}$/, '').split('/');
    const [cols, rows, body = '', ...fleet] = /^\d+$/.test(parts[0]!) ? parts : parts.slice(1);
    if (!/^\d+\/\d+$/.test(`${cols}/${rows}`)) badInput(phrase('This address has no size. Is it cut short?'));
    const size = { rows: Number(rows), cols: Number(cols) };
    checkSize(size);
    const lines = size.cols + size.rows;
    const cells = parseCells(body, lines + size.cols * size.rows);
    if (cells.length < lines) badInput(phrase('This address has too few tallies. Is it cut short?'));
    return {
      cols: size.cols,
      tallies: cells.slice(0, lines).map((cell) => (cell === '.' ? null : cell)),
      givens: cells
        .slice(lines)
        .flatMap((cell, square) =>
          cell === null ? [] : { at: coordAt(square, size), piece: pieceOf(cell) },
        ),
      fleet: parseFleet(fleet),
    };
  });
}

function squaresOf(puzzle: Puzzle): Cell[] {
  const size = sizeOf(puzzle);
  const cells = Array<Cell>(size.rows * size.cols).fill(null);
  for (const { at, piece } of givensOf(puzzle)) {
    const earlier = cells[indexOf(at, size)] ?? null;
    const cell = piece === 'ship' ? '.' : SQUARES.indexOf(piece);
    if (earlier === null) cells[indexOf(at, size)] = cell;
    // "A ship" adds nothing to a piece of ship.
    else if (piece === 'ship' ? earlier === 0 : earlier !== cell)
      badInput(
        phrase('{square} is given as two different pieces, which a puzz.link address cannot say.', {
          square: formatCoord(at),
        }),
      );
  }
  return cells;
}

function formatCell(cell: Cell): string {
  if (typeof cell !== 'number') return cell ?? ' ';
  return (cell > 15 ? '-' : '') + cell.toString(16);
}

/** A puzzle's puzz.link address, which keeps no order of ships or givens. Two different pieces on one square throw 'invalid-input'. */
export function formatPuzzLink(puzzle: Puzzle): string {
  const { rows, cols } = sizeOf(checkPuzzle(puzzle));
  const body = [...puzzle.colTallies, ...puzzle.rowTallies, ...squaresOf(puzzle)]
    .map(formatCell)
    .join('')
    .replace(new RegExp(` {1,${LONGEST_SKIP}}`, 'g'), (skipped) => (skipped.length + 15).toString(36));
  const lengths = [...puzzle.fleet].sort((a, b) => b - a);
  const named = [...FLEETS].find(([, fleet]) => String(fleet) === String(lengths));
  const fleet = named
    ? ['', named[0]]
    : [lengths.length, ...lengths.map((length) => `${length.toString(36)}1${bitsOf(length)}`)];
  return `https://puzz.link/p?battleship/${cols}/${rows}/${body}/${fleet.join('/')}`;
}
