import { nextNeighbour, searchByWeapon, shootByFoundShips, squaresOfContact } from '../domain/foundShips.js';
import { coordAt, stepsBetween } from '../domain/grid/coords.js';
import { WEAPONS } from '../domain/rules/weapons.js';
import { pick, pickTarget } from '../domain/support/rng.js';
import type { Strategy } from '../domain/types.js';
import { sonarFindings } from '../domain/views/sonar.js';
import {
  orAnyUntried,
  placementsWithRoom,
  squaresWithRoom,
  targetStateOf,
  type TargetState,
} from '../domain/views/targetState.js';
import { untriedSquares } from '../domain/views/views.js';
import { checked } from './checks.js';
import type { Learner, OpponentId } from './roster.js';
import { aimAnywhere } from './weapons/aimAnywhere.js';

/** Reaches for any weapon, and fires it anywhere if it can afford to. Otherwise it fires at any square not yet tried. */
export const cadet: Strategy = checked(
  (view, rng) =>
    (view.rules.weapons && aimAnywhere(view, pick(WEAPONS, rng), rng)) ??
    pickTarget(untriedSquares(view), rng),
);

/** Follows `foundShips` and contacts, and otherwise searches by a weapon, or at random where a ship still fits. */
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

/** Of some squares, those through which the ships afloat have most places. */
function roomiest(squares: readonly number[], targetState: TargetState): number[] {
  const through = new Int32Array(targetState.states.length);
  for (const place of placementsWithRoom(targetState)) for (const square of place.squares) through[square]!++;
  const most = Math.max(...squares.map((square) => through[square]!));
  return squares.filter((square) => through[square] === most);
}

/** Follows `foundShips`, and a contact where there is most room. Otherwise it searches, by a weapon if it can, on a lattice spaced by the shortest ship afloat of two squares or more. */
export const captain: Strategy = checked((view, rng) => {
  const targetState = targetStateOf(view);
  const neighbour = nextNeighbour(targetState);
  if (neighbour) return neighbour;
  const contact = squaresOfContact(targetState);
  if (contact) return coordAt(pickTarget(roomiest(contact, targetState), rng), view.rules);
  const lattice = orAnyUntried(smallestLattices(targetState), view);
  return searchByWeapon(view, lattice, rng) ?? coordAt(pickTarget(lattice, rng), view.rules);
});

/** The Ensign gives up on a wounded ship after so many shots without another hit. */
const PATIENCE = 2;

const HITS_IN_MIND = 2;

/**
 * Errs as a beginner does: tries round its latest hits with no eye for their line, and searches where nothing fits. It
 * saves up for the biggest weapon, and does not aim it.
 */
export const ensign: Strategy = checked((view, rng) => {
  const untried = untriedSquares(view);
  const isMindful = view.shots.slice(-PATIENCE).some(({ result }) => result !== 'miss');
  const wounds = isMindful
    ? targetStateOf(view)
        .wounds.slice(-HITS_IN_MIND)
        .map((wound) => coordAt(wound, view.rules))
    : [];
  const beside = untried.filter((at) => wounds.some((wound) => stepsBetween(at, wound) === 1));
  if (beside.length > 0) return pickTarget(beside, rng);
  const [contact] = sonarFindings(view).contacts;
  if (contact) return coordAt(pickTarget(contact, rng), view.rules);
  const biggest = WEAPONS.filter((weapon) => view.rules.weapons?.[weapon]).at(-1);
  return (biggest && aimAnywhere(view, biggest, rng)) ?? pickTarget(untried, rng);
});

/** The strategy of each opponent that does not learn. These are quick enough to run on a page's own thread. */
export const QUICK_STRATEGIES: Readonly<Record<Exclude<OpponentId, Learner>, Strategy>> = {
  cadet,
  ensign,
  lieutenant,
  captain,
};
