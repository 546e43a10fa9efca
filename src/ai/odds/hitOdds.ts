import type { OpponentView, Rules } from '../../domain/index.js';
import { inRows, shareOfGridNeeded, targetStateOf, type TargetState } from '../../domain/internal.js';
import { checkView } from '../checks.js';
import { CAREFUL } from './effort.js';
import { estimateCrowded } from './estimateCrowded.js';
import { forecast, totalOdds, type Forecast } from './forecast.js';

/** The chance of a hit by square number, and whether it is only a rough estimate. */
export type Chances = { readonly odds: number[]; readonly rough: boolean };

/** Correcting pair by pair goes astray where ships cover more of the grid than this, or need more with their margins. */
const CROWDED = { covered: 0.35, needed: 0.55 };
/** It has also gone astray if its odds leave out this share of the ship squares. */
const ASTRAY = 0.1;
const ROUNDING = 1e-9;

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function isCrowded(rules: Rules): boolean {
  const covered = sumOf(rules.fleet.map(({ length }) => length)) / (rules.rows * rules.cols);
  return covered > CROWDED.covered || shareOfGridNeeded(rules, rules.fleet) > CROWDED.needed;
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
  { byLength, logLayouts, isExact }: Pick<Forecast, 'byLength'> & Partial<Forecast> = forecast(
    targetState,
    CAREFUL,
  ),
): Chances {
  const { rules, lengths, wounds, states } = targetState;
  const unhit = sumOf(lengths) - wounds.length;
  const counted = totalOdds({ byLength }, states.length);
  const isAstray =
    !isExact && ((isCrowded(rules) && lengths.length > 2) || sumOf(counted) < unhit * (1 - ASTRAY));
  const odds = isAstray ? [...estimateCrowded(targetState)] : counted;

  // With no more squares left than the ships need, every one of them is certain.
  if (odds.filter((chance) => chance > 0).length === unhit)
    return { odds: odds.map((chance) => (chance > 0 ? 1 : 0)), rough: false };
  return { odds: scaledTo(unhit, odds), rough: isAstray || logLayouts === null };
}

/**
 * The chance that a shot hits, as `[row][col]`, if the fleet was placed uniformly at random. A square already
 * fired at has 0, and the rest add up to the ship squares not yet hit. It is exact once few layouts remain, and a
 * close estimate before that, but only a rough one on a crowded grid or with very many ships wounded at once.
 * A pending square has 0 too, and leaves the others as they were.
 */
export function hitOdds(view: OpponentView): number[][] {
  const targetState = targetStateOf(checkView(view));
  const { odds } = chancesFrom({ ...targetState, pending: [] });
  // A call that has not been answered tells nothing of the other squares.
  for (const square of targetState.pending) odds[square] = 0;
  return inRows(odds, targetState.rules.cols);
}
