import { coordAt } from '../../domain/grid/coords.js';
import { placementsFor } from '../../domain/grid/placements.js';
import { uniformLayoutAmong } from '../../domain/grid/randomLayout.js';
import { shuffledBoard } from '../../domain/records/fleets.js';
import { BattleshipsError } from '../../domain/support/errors.js';
import type { Coord, Placement, Rng, Rules } from '../../domain/types.js';
import { ringOf } from '../habits/placementBiases.js';

/** The ways in which the arena can place fleets. */
export const FLEET_STYLES = ['uniform', 'apart', 'rim', 'corner'] as const;
/** One way of placing fleets. */
export type FleetStyle = (typeof FLEET_STYLES)[number];

const REGIONS = {
  rim: (at: Coord, rules: Rules) => ringOf(at, rules) === 0,
  corner: ({ row, col }: Coord, { rows, cols }: Rules) => row < rows * 0.6 && col < cols * 0.6,
};

/** A random fleet: anywhere, with no ships touching, wholly on the rim, or in the top left corner. */
export function placeFleet(rules: Rules, placing: FleetStyle, rng: Rng): readonly Placement[] {
  if (placing === 'uniform' || placing === 'apart') {
    const under = placing === 'apart' ? { ...rules, shipsMayTouch: false } : rules;
    return shuffledBoard(under, rng).ownerView().ships;
  }
  const choices = rules.fleet.map(({ length }) =>
    placementsFor(rules, length).filter(({ squares }) =>
      squares.every((square) => REGIONS[placing](coordAt(square, rules), rules)),
    ),
  );
  const layout = uniformLayoutAmong(rules, choices, rng);
  if (!layout)
    throw new BattleshipsError('too-crowded', `This fleet is too large for the "${placing}" placing.`);
  return layout;
}
