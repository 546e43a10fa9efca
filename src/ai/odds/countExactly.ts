import { BlockedSquares } from '../../domain/grid/BlockedSquares.js';
import type { Rules } from '../../domain/types.js';
import { normalise, type Count, type Group } from './groups.js';

/** Counts layouts by listing them, which is affordable once few remain. */
export function countExactly(groups: readonly Group[], rules: Rules): Count {
  const chances = groups.map(({ options }) => options.places.map(() => 0));
  const ships = groups
    .flatMap(({ options, count }, i) =>
      Array.from({ length: count }, () => ({ options, tally: chances[i]! })),
    )
    .sort((a, b) => a.options.places.length - b.options.places.length);
  const blocked = new BlockedSquares(rules);

  /** The weight of all the ways to place the ships from this one on. */
  function placeFrom(ship: number, weightSoFar: number): number {
    const { options, tally } = ships[ship]!;
    let total = 0;
    for (let i = 0; i < options.places.length; i++) {
      const place = options.places[i]!;
      if (!blocked.isFree(place)) continue;
      let weight = options.weights[i]!;
      if (ship < ships.length - 1) {
        blocked.take(place);
        weight *= placeFrom(ship + 1, weightSoFar * weight);
        blocked.release(place);
      }
      tally[i]! += weightSoFar * weight;
      total += weight;
    }
    return total;
  }

  const logLayouts = Math.log(placeFrom(0, 1));
  chances.forEach(normalise);
  return { logLayouts, chances };
}
