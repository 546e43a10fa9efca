import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import type { Coord } from '../../domain/types.js';

/** A square or a header. It is drawn again only when one of these changes, so keep `mark` the same element. */
export type GridCell = {
  readonly name?: string;
  readonly mark?: ReactNode;
  readonly overlay?: ReactNode;
  readonly disabled?: boolean;
  readonly draggable?: boolean;
};

type CellProps = { row: number; col: number; cell: GridCell; tabIndex?: number; selectable: boolean };

// The props are compared one by one for speed, as this runs for every square at every shot.
const looksTheSame = (a: CellProps, b: CellProps): boolean =>
  a.tabIndex === b.tabIndex &&
  a.selectable === b.selectable &&
  a.cell.name === b.cell.name &&
  a.cell.mark === b.cell.mark &&
  a.cell.overlay === b.cell.overlay &&
  a.cell.disabled === b.cell.disabled &&
  a.cell.draggable === b.cell.draggable;

/** One square, or in row or column -1 a header. Its place is its key, so that never changes. */
export const Cell: NamedExoticComponent<CellProps> = memo(function Cell(props: CellProps) {
  const { row, col, selectable, tabIndex } = props;
  const { name, mark, overlay, disabled, draggable } = props.cell;
  return (
    <div
      role={row < 0 ? 'columnheader' : col < 0 ? 'rowheader' : 'gridcell'}
      aria-label={name}
      aria-disabled={disabled || undefined}
      tabIndex={tabIndex}
      data-row={row}
      data-col={col}
      data-selectable={selectable ? '' : undefined}
      data-draggable={draggable ? '' : undefined}
    >
      {mark}
      {overlay}
    </div>
  );
}, looksTheSame);

/** The element of a square on a board. */
export function squareIn(board: Element | null, { row, col }: Coord): HTMLElement | null | undefined {
  return board?.querySelector(`[data-row="${row}"][data-col="${col}"]`);
}
