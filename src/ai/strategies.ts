import { nextNeighbour, shootByFoundShips } from '../domain/foundShips.js';
import { coordAt, stepsBetween } from '../domain/grid/coords.js';
import { pickTarget } from '../domain/support/rng.js';
import type { Strategy } from '../domain/types.js';
import {
  orAnyUntried,
  squaresWithRoom,
  targetStateOf,
  type TargetState,
} from '../domain/views/targetState.js';
import { untriedSquares } from '../domain/views/views.js';
import { checked } from './checks.js';
import type { Learner, OpponentId } from './roster.js';

/** Fires at any square not yet tried. */
export const cadet: Strategy = checked((view, rng) => pickTarget(untriedSquares(view), rng));

/** Follows `foundShips`, and otherwise fires at random where a ship still fits. */
export const lieutenant: Strategy = checked(shootByFoundShips);

/** Every ship crosses each family of diagonals spaced by its length, so the smallest family is enough to search. */
function smallestLattices(targetState: TargetState): number[] {
  // No lattice finds a ship of one square, so the longer ones are sought first.
  const longer = targetState.lengths.filter((length) => length > 1);
  const spacing = longer.length > 0 ? Math.min(...longer) : 1;
  const lattices: number[][] = [];
  for (const square of squaresWithRoom(targetState)) {
    const { row, col } = coordAt(square, targetState.rules);
    (lattices[(row + col) % spacing] ??= []).push(square);
  }
  const fewest = lattices.reduce((least, squares) => Math.min(least, squares.length), Infinity);
  return lattices.filter((squares) => squares.length === fewest).flat();
}

/** Follows `foundShips`, and otherwise searches on a lattice spaced by the shortest ship afloat of two squares or more. */
export const captain: Strategy = checked((view, rng) => {
  const targetState = targetStateOf(view);
  return (
    nextNeighbour(targetState) ??
    coordAt(pickTarget(orAnyUntried(smallestLattices(targetState), view), rng), view.rules)
  );
});

/** The Ensign gives up on a wounded ship after so many shots without another hit. */
const PATIENCE = 2;

const HITS_IN_MIND = 2;

/** Errs as a beginner does: tries round its latest hits with no eye for their line, and searches where nothing fits. */
export const ensign: Strategy = checked((view, rng) => {
  const untried = untriedSquares(view);
  const isMindful = view.shots.slice(-PATIENCE).some(({ result }) => result !== 'miss');
  const wounds = isMindful
    ? targetStateOf(view)
        .wounds.slice(-HITS_IN_MIND)
        .map((wound) => coordAt(wound, view.rules))
    : [];
  const beside = untried.filter((at) => wounds.some((wound) => stepsBetween(at, wound) === 1));
  return pickTarget(beside.length > 0 ? beside : untried, rng);
});

/** The strategy of each opponent that does not learn. These are quick enough to run on a page's own thread. */
export const QUICK_STRATEGIES: Readonly<Record<Exclude<OpponentId, Learner>, Strategy>> = {
  cadet,
  ensign,
  lieutenant,
  captain,
};
