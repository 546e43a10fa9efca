import type { Square } from '../domain/index.js';
import { formatColumn } from '../domain/internal.js';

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

/** The labels that a host does not replace. */
export const ENGLISH: BoardLabels = {
  row: (row) => String(row + 1),
  column: formatColumn,
  corner: 'Row',
  cell: (_, standard) => standard,
};

/** A square's name: its label, then what is on it. */
export function nameOf(square: Square, labels: BoardLabels): string {
  const { at, result } = square;
  const ship = square.ship ?? square.struck;
  const state = result && ship ? `${result} ${ship.name}` : (result ?? ship?.name ?? 'not fired at');
  return labels.cell(square, `${labels.column(at.col)}${labels.row(at.row)}, ${state}`);
}
