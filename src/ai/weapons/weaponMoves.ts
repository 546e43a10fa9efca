import { indexOf } from '../../domain/grid/coords.js';
import { WEAPON_PRICES } from '../../domain/rules/ruleSets.js';
import { affordableWeapons, areaOf, MOST_CHARGES } from '../../domain/rules/weapons.js';
import type { Move, OpponentView, Rules, Weapon } from '../../domain/types.js';
import type { TargetState } from '../../domain/views/targetState.js';
import { bestAims } from './aims.js';

/** A barrage finds most while the sea is full of ships, and sonar saves most once it is nearly empty. */
const LIKED = {
  early: ['barrage', 'torpedo', 'sonar'],
  midway: ['torpedo', 'barrage', 'sonar'],
  late: ['sonar', 'barrage', 'torpedo'],
} as const;

/** The weapons in play, best first: by how cheap these rules make them, and then by how much of the fleet is afloat. */
function inOrderOfUse({ weapons = {}, fleet }: Rules, shipsAfloat: number): Weapon[] {
  const share = shipsAfloat / fleet.length;
  const dearness = (weapon: Weapon): number => weapons[weapon]! / WEAPON_PRICES[weapon];
  return LIKED[share > 2 / 3 ? 'early' : share > 1 / 2 ? 'midway' : 'late']
    .filter((weapon) => weapons[weapon])
    .sort((a, b) => dearness(a) - dearness(b));
}

/** The weapons worth using now. Charges are saved for the best, until a miss would earn no more. */
function weaponsToTry(view: OpponentView, { wounds, contacts }: TargetState): Weapon[] {
  const inOrder = inOrderOfUse(view.rules, view.afloat.length);
  if (view.charges === MOST_CHARGES) return inOrder;
  const isSearching = wounds.length === 0 && contacts.length === 0;
  // Only a barrage can both follow a lead and search round it.
  return inOrder
    .slice(0, 1)
    .filter((weapon) => (isSearching || weapon === 'barrage') && affordableWeapons(view).includes(weapon));
}

/** The uses of a weapon that the Admiral thinks best of, or none if it would rather fire a plain shot. */
export function weaponMoves(
  view: OpponentView,
  targetState: TargetState,
  oddsToAimBy: () => readonly number[],
): Move[] {
  const { rules } = view;
  const weapons = rules.weapons ? weaponsToTry(view, targetState) : [];
  if (weapons.length === 0) return [];
  const odds = oddsToAimBy();
  const heard = squaresToFollow(targetState);
  const leavesContact = (move: Move): boolean =>
    move.weapon !== 'sonar' &&
    heard.length > 0 &&
    !areaOf(move, rules).some((at) => heard.includes(indexOf(at, rules)));
  for (const weapon of weapons) {
    const moves = bestAims(view, odds, weapon).moves.filter((move) => !leavesContact(move));
    if (moves.length > 0) return moves;
  }
  return [];
}

/** The squares of the open contacts, unless a wounded ship comes first. */
export function squaresToFollow({ wounds, contacts }: TargetState): number[] {
  return wounds.length === 0 ? contacts.flat() : [];
}
