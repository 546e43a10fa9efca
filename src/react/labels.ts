import { formatColumn } from '../domain/grid/coords.js';
import { phrase } from '../domain/support/phrase.js';
import { shipPhrase } from '../domain/views/shipPhrase.js';
import type { Square } from '../domain/views/views.js';
import type { Say } from './Wording.js';

/** Every word that a `Board` shows or speaks, apart from its `label`. */
export type BoardLabels = {
  /** A row's header: "7" for row 6. */
  readonly row: (row: number) => string;
  /** A column's header: "C" for column 2. */
  readonly column: (col: number) => string;
  /** The name of the column of row headers, for screen readers: "Row". */
  readonly corner: string;
  /** A square's name for screen readers. `standard` is the English one, such as "C7, miss". */
  readonly cell: (square: Square, standard: string) => string;
};

/** The headers that a host does not replace. */
export const HEADERS: Pick<BoardLabels, 'row' | 'column'> = {
  row: (row) => String(row + 1),
  column: formatColumn,
};

function stateOf({ result, ship: shown, struck, land }: Square, say: Say): string | undefined {
  if (land) return say(phrase('land // noun: a square of an island'));
  const known = shown ?? struck;
  if (result === 'miss') return say(phrase('miss // what a shot found on a square'));
  if (!known) return result ? say(phrase('hit // what a shot found on a square')) : undefined;
  if (!result) return nameOfShip(known, say);
  const ship = shipPhrase(known);
  return say(
    result === 'hit'
      ? phrase('hit {ship} // a square of a damaged ship', { ship })
      : phrase('sunk {ship} // a square of a wreck', { ship }),
  );
}

function soundingOf({ sonar }: Square, say: Say): string {
  if (!sonar) return '';
  const found =
    sonar === 'contact'
      ? phrase('sonar contact // said of a square on which the sonar may have heard a ship')
      : phrase('sonar found nothing // said of a square');
  return `, ${say(found)}`;
}

/** A ship's name, as it is said. */
export function nameOfShip(ship: { readonly name: string }, say: Say): string {
  const name = shipPhrase(ship);
  return typeof name === 'string' ? name : say(name);
}

/** A square's name: its label, then what is on it. Most squares are `blank`, so that is said once for them all. */
export function nameOf(square: Square, labels: Partial<BoardLabels>, say: Say, blank: string): string {
  const { row = HEADERS.row, column = HEADERS.column, cell } = labels;
  const standard = `${column(square.at.col)}${row(square.at.row)}, ${stateOf(square, say) ?? blank}${soundingOf(square, say)}`;
  return cell?.(square, standard) ?? standard;
}
