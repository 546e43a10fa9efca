import { allCoords } from '../../domain/grid/coords.js';
import { placeKey, type IndexedPlacement } from '../../domain/grid/placements.js';
import { sumOf } from '../../domain/support/sumOf.js';
import type { Coord, Rules } from '../../domain/types.js';
import { spreadWeightOf } from '../hiding/spread.js';

/** A past fleet, and how much it counts: older ones count for less. */
export type WeightedFleet = { readonly places: readonly IndexedPlacement[]; readonly weight: number };

/** What a bias is learned from. `usual` is each square's odds under uniform placing. */
export type Experience = {
  readonly rules: Rules;
  readonly memories: readonly WeightedFleet[];
  readonly usual: readonly number[];
};

/** How much more often than chance a ship is put in this place. */
export type Favour = (place: IndexedPlacement) => number;

/** A kind of preference: how likely it is before any fleet is seen, and how to learn its particulars. */
export type PlacementBias = {
  readonly name: 'none' | 'rings' | 'region' | 'direction' | 'old-places' | 'spread' | 'fresh-waters';
  readonly prior: number;
  learn(experience: Experience): Favour;
};

/** Squares of ship imagined in each zone beforehand, so that an unused zone is unlikely but not impossible. */
const IMAGINED = 0.4;

/** How often each square has held a ship. */
export function occupancy({ rules, memories }: Omit<Experience, 'usual'>): number[] {
  const seen = Array<number>(rules.rows * rules.cols).fill(0);
  for (const { places, weight } of memories)
    for (const { squares } of places) for (const s of squares) seen[s]! += weight;
  return seen;
}

type Pool = (values: readonly number[], rules: Rules) => readonly number[];

/** Adds up each square's value with all those in its zone. */
function byZone(zoneOf: (at: Coord, rules: Rules) => number): Pool {
  return (values, rules) => {
    const zones = allCoords(rules).map((at) => zoneOf(at, rules));
    const totals: number[] = [];
    zones.forEach((zone, square) => (totals[zone] = (totals[zone] ?? 0) + values[square]!));
    return zones.map((zone) => totals[zone]!);
  };
}

/** Squares between this one and the nearest edge. */
export function ringOf({ row, col }: Coord, { rows, cols }: Rules): number {
  return Math.min(row, col, rows - 1 - row, cols - 1 - col);
}

const byRing = byZone(ringOf);
const byRow = byZone((at) => at.row);
const byColumn = byZone((at) => at.col);
const bySquare: Pool = (values) => values;

/** Adds half of each neighbour's value to a square's, along the rows and then down the columns. */
const byNeighbourhood: Pool = (values, { cols }) => {
  const along = values.map(
    (value, s) =>
      value + ((s % cols > 0 ? values[s - 1]! : 0) + ((s + 1) % cols > 0 ? values[s + 1]! : 0)) / 2,
  );
  return along.map((value, s) => value + ((along[s - cols] ?? 0) + (along[s + cols] ?? 0)) / 2);
};

/**
 * A bias for some squares. Each pool compares how often a square's zone was used with how often chance would
 * use it. A place is favoured by the harmonic mean over its squares, which one shunned square pulls right down.
 */
function forSquares(...pools: Pool[]): PlacementBias['learn'] {
  return (experience) => {
    const { rules, memories, usual } = experience;
    const fleets = memories.reduce((sum, { weight }) => sum + weight, 0);
    const seen = occupancy(experience);
    const dislike = seen.map(() => 1);
    for (const pool of pools) {
      const [used, expected] = [pool(seen, rules), pool(usual, rules)];
      used.forEach((times, s) => (dislike[s]! *= (expected[s]! * fleets + IMAGINED) / (times + IMAGINED)));
    }
    return ({ squares }) => {
      let sum = 0;
      for (let i = 0; i < squares.length; i++) sum += dislike[squares[i]!]!;
      return squares.length / sum;
    };
  };
}

const forDirection: PlacementBias['learn'] = ({ memories }) => {
  const used = { horizontal: 1, vertical: 1 };
  for (const { places, weight } of memories) {
    for (const { placement } of places) if (placement.length > 1) used[placement.direction] += weight;
  }
  return ({ placement }) => used[placement.direction];
};

const forOldPlaces: PlacementBias['learn'] = ({ rules, memories }) => {
  const used = new Map<number, number>();
  for (const { places, weight } of memories) {
    for (const key of places.map(placeKey)) used.set(key, (used.get(key) ?? 0) + weight);
  }
  const unused = IMAGINED / (rules.rows * rules.cols);
  return (place) => unused + (used.get(placeKey(place)) ?? 0);
};

/** Every bias that the Admiral looks for. */
export const PLACEMENT_BIASES: readonly PlacementBias[] = [
  { name: 'none', prior: 0.7, learn: () => () => 1 },
  { name: 'rings', prior: 0.06, learn: forSquares(byRing) },
  { name: 'region', prior: 0.04, learn: forSquares(byRow, byColumn) },
  { name: 'region', prior: 0.04, learn: forSquares(byNeighbourhood) },
  { name: 'region', prior: 0.02, learn: forSquares(byNeighbourhood, bySquare) },
  { name: 'direction', prior: 0.02, learn: forDirection },
  { name: 'old-places', prior: 0.04, learn: forOldPlaces },
];

const forSpread: PlacementBias['learn'] = ({ rules }) => spreadWeightOf(rules);

/** The bias of a player who varies on purpose: the more a square has been used, the less likely it is next time. */
function forFreshWaters(strength: number): PlacementBias['learn'] {
  return (experience) => {
    const seen = occupancy(experience);
    const mean = sumOf(seen) / seen.length;
    const deviation = Math.sqrt(seen.reduce((sum, times) => sum + (times - mean) ** 2, 0) / seen.length) || 1;
    const liking = seen.map((times) => Math.exp((strength * (mean - times)) / deviation));
    const spread = forSpread(experience);
    return (place) => {
      let favour = spread(place);
      for (let i = 0; i < place.squares.length; i++) favour *= liking[place.squares[i]!]!;
      return favour;
    };
  };
}

/** The biases of a player who hides with care. Only the Corsair looks for them. */
export const HIDING_BIASES: readonly PlacementBias[] = [
  { name: 'spread', prior: 0.24, learn: forSpread },
  { name: 'fresh-waters', prior: 0.03, learn: forFreshWaters(0.2) },
  { name: 'fresh-waters', prior: 0.01, learn: forFreshWaters(0.6) },
];
