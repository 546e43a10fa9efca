import { boardWithFleet, shuffledBoard } from '../../domain/records/fleets.js';
import { defineRules } from '../../domain/rules/rules.js';
import { checkObject } from '../../domain/support/errors.js';
import { checkedRng } from '../../domain/support/rng.js';
import type { Placement, Rng, Rules } from '../../domain/types.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { viewAfter } from '../../domain/views/views.js';
import { checkPastShots } from '../checks.js';
import { drawLayout } from '../odds/sampleLayouts.js';
import { dodge, type PastShots } from './dodge.js';
import { spreadFor } from './spread.js';

/** What `hideFleet` takes. */
export type HidingOptions = {
  /** `Math.random` unless said. */
  readonly rng?: Rng;
  /** The squares that one enemy fired at under these rules, in order: a list for each game, oldest first. */
  readonly pastShots?: PastShots;
};

/**
 * A fleet that is hard to find, in the rules' order. Fleets are spread so that no square is a good guess, and lean away
 * from where this enemy has fired early before. One that only just fits is placed as `placeShips` would place it.
 */
export function hideFleet(rules: Rules, options: HidingOptions = {}): Placement[] {
  const defined = defineRules(rules);
  checkObject("hideFleet's options", options);
  const { rng: given = Math.random, pastShots = [] } = options;
  const rng = checkedRng(given);
  checkPastShots(pastShots, defined);

  const spread = spreadFor(defined);
  const tables: Float64Array[] = [];
  const placeWeights = (length: number): Float64Array =>
    (tables[length] ??= dodge(defined, length, spread(length), pastShots));
  const layout = drawLayout(targetStateOf(viewAfter(defined, [])), placeWeights, rng);
  const board = layout ? boardWithFleet(defined, layout) : shuffledBoard(defined, rng);
  return [...board.ownerView().ships];
}
