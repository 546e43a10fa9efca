// Coasts are drawn 100 units to a square. The same squares always give the same coast.
import type { Coord } from '../../domain/types.js';

type Point = readonly [x: number, y: number];
/** One side of a square: the corner at which it starts, and its way. The land is on its right. */
type Side = readonly [x: number, y: number, dx: number, dy: number];

const POINTS_PER_SIDE = 14;

/** The sides at which land meets water, joined into loops. Squares that meet only at a corner are not joined. */
function shoresOf(squares: readonly Coord[]): Side[][] {
  const sides = new Map<string, Side>();
  for (const { row: y, col: x } of squares) {
    const clockwise: Side[] = [
      [x, y, 1, 0],
      [x + 1, y, 0, 1],
      [x + 1, y + 1, -1, 0],
      [x, y + 1, 0, -1],
    ];
    for (const side of clockwise) {
      const [fromX, fromY, dx, dy] = side;
      // A side that two squares share is inland.
      if (!sides.delete(`${[fromX + dx, fromY + dy, -dx, -dy]}`)) sides.set(`${side}`, side);
    }
  }
  const shores: Side[][] = [];
  const unvisited = new Set(sides.values());
  for (let side of unvisited) {
    const shore: Side[] = [];
    while (unvisited.delete(side)) {
      shore.push(side);
      const [x, y, dx, dy] = side;
      const onwards = (...way: Point): Side | undefined => sides.get(`${[x + dx, y + dy, ...way]}`);
      side = onwards(-dy, dx) ?? onwards(dx, dy) ?? onwards(dy, -dx)!;
    }
    shores.push(shore);
  }
  return shores;
}

/** Points along a shore, so far inland. */
function pointsAlong(shore: readonly Side[], inset: number): Point[] {
  const corners = shore.map(([x, y, dx, dy], i): Point => {
    const [, , lastDx, lastDy] = shore.at(i - 1)!;
    return [x * 100 - (dy || lastDy) * inset, y * 100 + (dx || lastDx) * inset];
  });
  return corners.flatMap(([x, y], i) => {
    const [nextX, nextY] = corners[(i + 1) % corners.length]!;
    return Array.from({ length: POINTS_PER_SIDE }, (_, step): Point => {
      const part = step / POINTS_PER_SIDE;
      return [x + (nextX - x) * part, y + (nextY - y) * part];
    });
  });
}

/** Rounds a loop's corners, by moving each point to the middle of those within `span` of it. */
function rounded(loop: readonly Point[], span: number): Point[] {
  return loop.map((_, i) => {
    let [x, y] = [0, 0];
    for (let near = i - span; near <= i + span; near++) {
      const point = loop.at(near % loop.length)!;
      x += point[0];
      y += point[1];
    }
    return [x / (2 * span + 1), y / (2 * span + 1)];
  });
}

/** Bays, coves and rocks, up to 11 units deep. They depend only on the place, so lines at different insets run together. */
function drift(along: number, across: number): number {
  return (
    5.5 * Math.sin(along / 23 + across / 47) +
    3.5 * Math.sin(along / 9.7 + 2 * Math.sin(across / 31 + along / 41)) +
    1.6 * Math.sin(along / 3.9 + across / 11)
  );
}

/**
 * An SVG path with one closed line round each island of these squares, and round each lake.
 * `inset`, under 50, moves the line inland, or out to sea if negative. With no `roughness` it only has round corners.
 */
export function coastOf(squares: readonly Coord[], inset: number, roughness = 1): string {
  const draw = ([x, y]: Point): string =>
    `${(x + roughness * drift(y, x)).toFixed(1)} ${(y + roughness * drift(x + 500, y)).toFixed(1)}`;
  return shoresOf(squares)
    .map((shore) => rounded(pointsAlong(shore, inset), roughness ? 4 : 2))
    .map((loop) => `M${loop.map(draw).join('L')}z`)
    .join('');
}
