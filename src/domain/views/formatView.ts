import { formatColumn } from '../grid/coords.js';
import { checkFunction, checkObject, wrongArgument } from '../support/errors.js';
import type { OpponentView, OwnerView } from '../types.js';
import { revealShips, type Marker } from './markers.js';
import { inRows, squaresOf } from './views.js';

/** How `formatView` draws. */
export type TextOptions = {
  /** Gives each square's text. Unless said it is `revealShips`, which shows all that the view holds. */
  readonly marker?: Marker;
  /** What goes between squares: two spaces unless said. */
  readonly gap?: string;
  /** Replaces the numbers beside the board, the letters above it or the blank where they meet. False leaves them out. */
  readonly headers?:
    | false
    | {
        readonly row?: (row: number) => string;
        readonly column?: (col: number) => string;
        readonly corner?: string;
      };
};

const formatRow = (row: number): string => String(row + 1).padStart(2);

/** Draws a view as lines of text. The marker is given only what the view holds, so an opponent's shows no ship afloat. */
export function formatView(view: OwnerView | OpponentView, options: TextOptions = {}): string {
  checkObject('The options', options);
  const { marker = revealShips, gap = '  ', headers = {} } = options;
  checkFunction('A marker', marker);
  if (typeof gap !== 'string') wrongArgument('The gap must be text', gap);
  const marks = squaresOf(view).map((square) => marker(square));
  let lines = inRows(marks, view.rules.cols);
  if (headers !== false) {
    checkObject('The headers', headers);
    const { row = formatRow, column = formatColumn, corner = '  ' } = headers;
    checkFunction('headers.row', row);
    checkFunction('headers.column', column);
    lines = [
      [corner, ...lines[0]!.map((_, col) => column(col))],
      ...lines.map((line, i) => [row(i), ...line]),
    ];
  }
  return lines.map((line) => line.join(gap)).join('\n');
}
