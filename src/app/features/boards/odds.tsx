import type { Square } from 'battleships';
import type { ReactNode } from 'react';
import { formatChance } from '../../../ai/internal.js';
import { indexOf, type GridSize } from '../../../domain/internal.js';
import { SquareArt } from '../../../react/internal.js';

const SIZES = 24;

// Made once, so that a square whose dot keeps its size is not drawn again.
const DOTS = Array.from({ length: SIZES + 1 }, (_, size) => (
  <SquareArt>
    <circle
      r={4 + (32 * size) / SIZES}
      fillOpacity={0.4 + (0.35 * size) / SIZES}
      style={{ fill: 'var(--odds)' }}
    />
  </SquareArt>
));

/** Draws odds on a board, and adds them to the names of its squares. */
export type OddsOverlay = { dot(square: Square): ReactNode; name(square: Square, name: string): string };

/** Odds, by square number, as dots: the larger, the likelier. With no odds it adds nothing. Rough odds are named as such. */
export function oddsOverlay(
  odds: readonly number[] | undefined,
  size: GridSize,
  unit = 'chance',
  rough = false,
): OddsOverlay {
  const best = Math.max(...(odds ?? []));
  const chanceOf = ({ at, result }: Square): number => (result ? 0 : (odds?.[indexOf(at, size)] ?? 0));
  return {
    dot: (square) => chanceOf(square) > 0 && DOTS[Math.round((SIZES * chanceOf(square)) / best)],
    name: (square, name) =>
      chanceOf(square) > 0 ? `${name}, ${formatChance(chanceOf(square), rough)} ${unit}` : name,
  };
}
