import type { Coord, GridSize } from '../../domain/types.js';

type Key = { key: string; ctrlKey: boolean; metaKey: boolean };

/** Where a key of the WAI-ARIA grid pattern takes the focus. `first` is -1 where headers can take it too. */
export function afterKey(
  { key, ctrlKey, metaKey }: Key,
  from: Coord,
  size: GridSize,
  first: number,
): Coord | null {
  const { row, col } = from;
  const [lastRow, lastCol] = [size.rows - 1, size.cols - 1];
  const jump = ctrlKey || metaKey;
  const to = {
    ArrowUp: { row: Math.max(first, row - 1), col },
    ArrowDown: { row: Math.min(lastRow, row + 1), col },
    ArrowLeft: { row, col: Math.max(first, col - 1) },
    ArrowRight: { row, col: Math.min(lastCol, col + 1) },
    Home: { row: jump ? 0 : row, col: 0 },
    End: { row: jump ? lastRow : row, col: lastCol },
    PageUp: { row: 0, col },
    PageDown: { row: lastRow, col },
  }[key];
  if (!to) return null;
  return to.row < 0 && to.col < 0 ? from : to;
}
