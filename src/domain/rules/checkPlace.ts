import { covers, distanceBetween, fitsGrid } from '../grid/placements.js';
import { BattleshipsError } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import type { Placement, Rules } from '../types.js';
import { shipPhrase } from '../views/shipPhrase.js';

type NamedPlacement = Required<Placement>;

/** Refuses a ship that would be off the grid, on land, on another ship, or beside one where ships keep apart. */
export function checkPlace(placed: NamedPlacement, others: readonly NamedPlacement[], rules: Rules): void {
  const ship = shipPhrase(placed);
  if (!fitsGrid(placed, rules))
    throw new BattleshipsError('off-grid', phrase('The {ship} would be off the grid.', { ship }));
  if (rules.islands?.some((land) => covers(placed, land)))
    throw new BattleshipsError('on-land', phrase('The {ship} would be on land.', { ship }));

  const overlapped = others.find((other) => distanceBetween(placed, other) === 0);
  if (overlapped)
    throw new BattleshipsError(
      'overlap',
      phrase('The {ship} would overlap the {other}.', { ship, other: shipPhrase(overlapped) }),
    );

  const touched = !rules.shipsMayTouch && others.find((other) => distanceBetween(placed, other) === 1);
  if (touched)
    throw new BattleshipsError(
      'touching',
      phrase('The {ship} would touch the {other}.', { ship, other: shipPhrase(touched) }),
    );
}
