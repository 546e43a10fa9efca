import { shareOfGridNeeded } from '../../domain/grid/packFleet.js';
import { sumOf } from '../../domain/support/sumOf.js';
import type { Rules } from '../../domain/types.js';
import type { TargetState } from '../../domain/views/targetState.js';
import { estimateCrowded } from './estimateCrowded.js';
import { totalOdds, type Forecast } from './forecast.js';

/** The chance of a hit by square number, and whether it is only a rough estimate. */
export type Chances = { readonly odds: number[]; readonly rough: boolean };

/** Correcting pair by pair goes astray where ships cover more of the grid than this, or need more with their margins. */
const CROWDED = { covered: 0.35, needed: 0.55 };
/** A forecast is as good as a count where ships may touch, and cover no more of the grid than this. */
const ROOMY = 0.25;
/** A forecast has also gone astray if its odds leave out this share of the ship squares. */
const ASTRAY = 0.1;
const ROUNDING = 1e-9;

const shareCovered = ({ fleet, rows, cols, islands = [] }: Rules): number =>
  sumOf(fleet.map(({ length }) => length)) / (rows * cols - islands.length);

/** Whether ships clash so often that a forecast may be far out. */
export function isCrowded(rules: Rules): boolean {
  return shareCovered(rules) > CROWDED.covered || shareOfGridNeeded(rules, rules.fleet) > CROWDED.needed;
}

/** Whether ships clash so seldom that a forecast can be trusted. */
export function isRoomy(rules: Rules): boolean {
  return rules.shipsMayTouch && shareCovered(rules) <= ROOMY;
}

/** Scales odds to a total. What would take a square past certainty is shared among the others. */
function scaledTo(total: number, odds: number[]): number[] {
  if (Math.abs(sumOf(odds) - total) < ROUNDING && odds.every((chance) => chance <= 1)) return odds;
  const scaled = odds.map(() => 0);
  const likeliestLast = [...odds.keys()].filter((s) => odds[s]! > 0).sort((a, b) => odds[a]! - odds[b]!);
  let soFar = 0;
  const upToHere = likeliestLast.map((square) => (soFar += odds[square]!));
  let left = total;
  for (let i = likeliestLast.length - 1; i >= 0; i--) {
    const square = likeliestLast[i]!;
    scaled[square] = Math.min(1, (left * odds[square]!) / upToHere[i]!);
    left -= scaled[square];
  }
  return scaled;
}

/** The odds to show for a forecast. They always add up to the ship squares not yet hit. */
export function chancesFrom(
  targetState: TargetState,
  { byLength, logLayouts, isExact }: Pick<Forecast, 'byLength'> & Partial<Forecast>,
): Chances {
  const { rules, lengths, wounds, states, contacts } = targetState;
  const unhit = sumOf(lengths) - wounds.length;
  const counted = totalOdds({ byLength }, states.length);
  const isAstray =
    !isExact && ((isCrowded(rules) && lengths.length > 2) || sumOf(counted) < unhit * (1 - ASTRAY));
  const odds = isAstray ? [...estimateCrowded(targetState)] : counted;

  // With no more squares left than the ships need, every one of them is certain.
  if (odds.filter((chance) => chance > 0).length === unhit)
    return { odds: odds.map((chance) => (chance > 0 ? 1 : 0)), rough: false };
  return {
    odds: scaledTo(unhit, odds),
    rough: isAstray || logLayouts === null || (!isExact && (!rules.shipsMayTouch || contacts.length > 0)),
  };
}
