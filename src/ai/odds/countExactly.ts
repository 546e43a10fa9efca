import type { Rules } from '../../domain/index.js';
import { Moorings } from '../../domain/internal.js';
import { normalise, type Count, type Group } from './groups.js';

/** Counts layouts by listing them, which is affordable once few remain. */
export function countExactly(groups: readonly Group[], rules: Rules): Count {
  const chances = groups.map(({ options }) => options.berths.map(() => 0));
  const ships = groups
    .flatMap(({ options, count }, i) =>
      Array.from({ length: count }, () => ({ options, tally: chances[i]! })),
    )
    .sort((a, b) => a.options.berths.length - b.options.berths.length);
  const moorings = new Moorings(rules);

  /** The weight of all the ways to place the ships from this one on. */
  function place(ship: number, weightSoFar: number): number {
    const { options, tally } = ships[ship]!;
    let total = 0;
    for (let i = 0; i < options.berths.length; i++) {
      const berth = options.berths[i]!;
      if (!moorings.isFree(berth)) continue;
      let weight = options.weights[i]!;
      if (ship < ships.length - 1) {
        moorings.take(berth);
        weight *= place(ship + 1, weightSoFar * weight);
        moorings.release(berth);
      }
      tally[i]! += weightSoFar * weight;
      total += weight;
    }
    return total;
  }

  const logLayouts = Math.log(place(0, 1));
  chances.forEach(normalise);
  return { logLayouts, chances };
}
