import { checkObject } from '../support/errors.js';
import type { Square } from './views.js';

/** Gives a square's text for `formatView` or `Gameboard.toString`. Make them all equally wide. */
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
