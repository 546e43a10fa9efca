import { formatColumn } from '../grid/coords.js';
import { checkFunction, checkObject } from '../support/errors.js';
import type { OwnerView } from '../types.js';
import { inRows, squaresOf, type Square } from './views.js';

/** Gives a square's text for `Gameboard.toString`: one character wide, colour codes aside. */
export type Marker = (square: Square) => string;

const SYMBOLS = { miss: 'o', hit: 'X', sunk: '#', contact: '?', empty: '-' };

/** Marks no ship afloat: `o` a miss, `X` a hit, `#` a sunk ship, `^` land, `?` a contact, `-` empty by sonar, `.` the rest. */
export const hideShips: Marker = (square) => {
  checkObject("A marker's square", square);
  const finding = square.result ?? square.sonar;
  return finding ? SYMBOLS[finding] : square.land ? '^' : '.';
};

/** Like `hideShips`, with `S` for the undamaged squares of ships. */
export const revealShips: Marker = (square) => {
  const hidden = hideShips(square);
  return square.ship && !square.result ? 'S' : hidden;
};

/** The board as lines of text, with letters above and numbers beside. */
export function formatBoard(view: OwnerView, marker: Marker): string {
  checkFunction('A marker', marker);
  const line = (heading: string, marks: string[]): string => [heading.padStart(2), ...marks].join('  ');
  const rows = inRows(squaresOf(view), view.rules.cols);
  return [
    line(
      '',
      rows[0]!.map(({ at }) => formatColumn(at.col)),
    ),
    ...rows.map((squares, row) =>
      line(
        String(row + 1),
        squares.map((square) => marker(square)),
      ),
    ),
  ].join('\n');
}
