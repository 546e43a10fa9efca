import type { Coord } from '../../domain/index.js';
import type { GridSize } from '../../domain/internal.js';

/** A grid's size. One with a `legend` has larger headers. */
export type GridShape = GridSize & { readonly legend?: boolean };

/** The parts of a drawn grid, in hundredths of a square. */
export type Geometry = {
  /** The chequered frame's thickness. */
  readonly frame: number;
  /** The room for headers and frame, above and to the left. */
  readonly gutter: number;
  /** The frame and a little air, which headers keep clear of. */
  readonly rim: number;
  /** The room below and to the right. */
  readonly margin: number;
  readonly width: number;
  readonly height: number;
};

/** Measures a grid. Small grids are drawn with large squares, so their trim is thinner in proportion. */
export function geometryOf({ rows, cols, legend }: GridShape): Geometry {
  const scale = Math.min(12, Math.max(5, rows, cols));
  const [frame, rim] = [Math.round(scale * 1.2), Math.round(scale * 1.6)];
  const [gutter, margin] = legend ? [45 + scale * 8, rim] : [scale * 7, rim];
  return {
    frame,
    rim,
    gutter,
    margin,
    width: cols * 100 + gutter + margin,
    height: rows * 100 + gutter + margin,
  };
}

/** The square nearest a point on the screen. It is measured afresh, as the grid may have moved or been scaled. */
export function squareNearest(
  point: { clientX: number; clientY: number },
  grid: Element,
  size: GridShape,
): Coord {
  const box = grid.getBoundingClientRect();
  const { gutter, width, height } = geometryOf(size);
  const along = (offset: number, squares: number): number =>
    Math.max(0, Math.min(squares - 1, Math.floor((offset - gutter) / 100)));
  return {
    row: along(((point.clientY - box.top) / box.height) * height, size.rows),
    col: along(((point.clientX - box.left) / box.width) * width, size.cols),
  };
}

/** A drag let go within this many pixels of the board was still meant for its edge. */
const REACH_PX = 48;

/** Whether a point is well clear of the part of a grid that its scroller shows. */
export function isFarOutside(
  { clientX, clientY }: { clientX: number; clientY: number },
  grid: Element,
): boolean {
  const scroller = grid.parentElement!.parentElement!;
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) > REACH_PX;
}
