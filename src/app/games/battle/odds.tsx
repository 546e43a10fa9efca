import type { Square } from 'battleships';
import type { ReactNode } from 'react';
import { chancePhrase } from '../../../ai/percent.js';
import { indexOf } from '../../../domain/grid/coords.js';
import type { Values } from '../../../domain/support/phrase.js';
import type { GridSize } from '../../../domain/types.js';
import { t } from '../../../languages/current.js';
import { SquareArt } from '../../../react/art/SquareArt.js';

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

/** A square's name with its odds, by what they measure. */
const NAMES = {
  chance: (values) => t('{square}, {share} chance // square: its name and state', values),
  theirChance: (values) => t('{square}, {share} chance, they think // they: the opponent', values),
  fleets: (values) => t('{square}, {share} of your fleets', values),
  games: (values) => t('{square}, {share} of your games', values),
} satisfies Record<string, (values: Values) => string>;

/** What odds measure. */
export type OddsUnit = keyof typeof NAMES;

/** Draws odds on a board, and adds them to the names of its squares. */
export type OddsOverlay = { dot(square: Square): ReactNode; name(square: Square, name: string): string };

/** Odds, by square number, as dots: the larger, the likelier. With no odds it adds nothing. Rough odds are named as such. */
export function oddsOverlay(
  odds: readonly number[] | undefined,
  size: GridSize,
  unit: OddsUnit = 'chance',
  rough = false,
): OddsOverlay {
  const best = Math.max(...(odds ?? []));
  const chanceOf = ({ at, result }: Square): number => (result ? 0 : (odds?.[indexOf(at, size)] ?? 0));
  return {
    dot: (square) => chanceOf(square) > 0 && DOTS[Math.round((SIZES * chanceOf(square)) / best)],
    name: (square, name) =>
      chanceOf(square) > 0
        ? NAMES[unit]({ square: name, share: chancePhrase(chanceOf(square), rough) })
        : name,
  };
}
