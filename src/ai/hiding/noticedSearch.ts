import { indexOf } from '../../domain/grid/coords.js';
import type { Rules } from '../../domain/types.js';
import { expectedDelays, type PastShots } from './dodge.js';

/** A shot is early if no more than this share of the grid had been tried. */
const EARLY = 0.25;
/** A search has a pattern if it should find some places this much sooner than others, as a share of the grid. */
const PATTERN = 0.06;
/** On fewer squares than this, two searches are often alike by chance, so a pattern must be stronger. */
const ROOMY = 100;

/** What `hideFleet` makes of an enemy's shots: whether they have a pattern, and how often each square was tried early. */
export function noticedSearch(rules: Rules, pastShots: PastShots): { hasPattern: boolean; early: number[] } {
  const early = Array<number>(rules.rows * rules.cols).fill(0);
  for (const shots of pastShots)
    for (const at of shots.slice(0, Math.ceil(EARLY * early.length)))
      early[indexOf(at, rules)]! += 1 / pastShots.length;
  const delays = expectedDelays(rules, Math.min(...rules.fleet.map(({ length }) => length)), pastShots);
  const deviation = Math.sqrt(delays.reduce((sum, delay) => sum + delay * delay, 0) / delays.length);
  const least = PATTERN * Math.sqrt(Math.max(1, ROOMY / early.length));
  return { hasPattern: pastShots.length > 1 && deviation > least, early };
}
