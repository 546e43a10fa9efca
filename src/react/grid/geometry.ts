import type { GridSize } from '../../domain/types.js';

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

type Point = { clientX: number; clientY: number };

/** The square under a point, or else the nearest. The browser is asked, as a parent may be moved, turned or tilted. */
export function squareNearest({ clientX, clientY }: Point, grid: Element): HTMLElement {
  const squares = [...grid.querySelectorAll<HTMLElement>('[role="gridcell"]')];
  const under = (grid.getRootNode() as Document | ShadowRoot).elementsFromPoint(clientX, clientY);
  const hit = squares.find((square) => under.includes(square));
  if (hit) return hit;
  const distances = squares.map((square) => {
    const { left, top, width, height } = square.getBoundingClientRect();
    return Math.hypot(left + width / 2 - clientX, top + height / 2 - clientY);
  });
  return squares[distances.indexOf(Math.min(...distances))]!;
}

/** A drag let go within this many pixels of the board was still meant for its edge. */
const REACH_PX = 48;

/** Whether a point is well clear of the part of a grid that its scroller shows. */
export function isFarOutside({ clientX, clientY }: Point, grid: Element): boolean {
  const scroller = grid.parentElement!.parentElement!;
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) > REACH_PX;
}
