import { coordAt, stepsBetween } from '../domain/grid/coords.js';
import type { TargetState } from '../domain/views/targetState.js';
import { squaresToFollow } from './weapons/weaponMoves.js';

const TIE = 1e-9;

/** Whether a square, by number, is next to a hit on a ship still afloat. */
export function isBesideWound({ rules, wounds }: TargetState, square: number): boolean {
  return wounds.some((wound) => stepsBetween(coordAt(wound, rules), coordAt(square, rules)) === 1);
}

/** The likeliest squares beside a wound. There are none in volleys, which are spread, or with a contact to follow. */
export function bestBesideWounds(targetState: TargetState, odds: readonly number[]): number[] {
  if (targetState.rules.volleys || squaresToFollow(targetState).length > 0) return [];
  const beside = [...odds.keys()].filter((square) => odds[square]! > 0 && isBesideWound(targetState, square));
  const best = Math.max(...beside.map((square) => odds[square]!));
  return beside.filter((square) => odds[square]! > best - TIE);
}
