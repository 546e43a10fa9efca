import { createRng } from '../../../domain/support/rng.js';
import type { Rng } from '../../../domain/types.js';
import type { SeaMap } from './coasts.js';

/** A place in a map's drawing. */
export type Point = readonly [x: number, y: number];

/** The size of every map's drawing. */
export const [WIDTH, HEIGHT] = [1000, 720];

/** A stretch of coast no longer than this is left straight. */
const FINEST = 7;

/** Where some points of a map are drawn. */
export function pointsOn({ bounds: { west, east, north, south } }: SeaMap, text: string): Point[] {
  return text.split(/\s+/).map((point) => {
    const [longitude, latitude] = point.split(',').map(Number);
    return [(WIDTH * (longitude! - west)) / (east - west), (HEIGHT * (north - latitude!)) / (north - south)];
  });
}

/** The points from one towards another, with bays and capes between them. */
function roughened([x, y]: Point, to: Point, rng: Rng): Point[] {
  const [dx, dy] = [to[0] - x, to[1] - y];
  if (Math.hypot(dx, dy) <= FINEST) return [[x, y]];
  const sway = (rng() - 0.5) * Math.min(0.45, 12 / Math.hypot(dx, dy));
  const middle: Point = [x + dx / 2 - dy * sway, y + dy / 2 + dx * sway];
  return [...roughened([x, y], middle, rng), ...roughened(middle, to, rng)];
}

const written = (point: Point): string => point.map((each) => each.toFixed(1)).join(' ');

/** An SVG path of a map's land. It is the same every time. */
export function landPath(map: SeaMap): string {
  return map.lands
    .map((land) => {
      const [corners, rng] = [pointsOn(map, land), createRng(land)];
      const coast = corners.flatMap((from, i) => roughened(from, corners[(i + 1) % corners.length]!, rng));
      return `M${coast.map(written).join('L')}z`;
    })
    .join('');
}

/** Where each of a map's missions is drawn. */
export const portsOn = (map: SeaMap): Point[] => pointsOn(map, map.course).filter((_, i) => i % 2 === 0);

/** An SVG path of the course from the first mission, for so many legs. */
export function coursePath(map: SeaMap, legs = Infinity): string {
  const [start, ...rest] = pointsOn(map, map.course)
    .slice(0, 2 * legs + 1)
    .map(written);
  return rest.length > 0 ? `M${start}Q${rest.join(' ')}` : '';
}
