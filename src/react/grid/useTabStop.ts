import { useEffect, useRef, type RefObject } from 'react';
import type { Coord, GridSize } from '../../domain/types.js';
import { squareIn } from './Cell.js';

function placeTabStop(grid: HTMLElement | null, at: Coord): void {
  const [before, square] = [grid?.querySelector<HTMLElement>('[data-row][tabindex="0"]'), squareIn(grid, at)];
  if (!square?.hasAttribute('tabindex') || square === before) return;
  if (before) before.tabIndex = -1;
  square.tabIndex = 0;
}

/** Gives the function that moves a grid's one tab stop. It is not state, or every press would render every square. */
export function useTabStop(
  grid: RefObject<HTMLElement | null>,
  { rows, cols }: GridSize,
): (at: Coord) => void {
  const focused = useRef<Coord>({ row: 0, col: 0 });
  useEffect(() => {
    const { row, col } = focused.current;
    placeTabStop(grid.current, { row: Math.min(row, rows - 1), col: Math.min(col, cols - 1) });
  }, [grid, rows, cols]);
  return (at) => placeTabStop(grid.current, (focused.current = at));
}
