import { isBesideWound, type TargetState } from '../domain/views/targetState.js';
import { TIE } from './tie.js';
import { squaresToFollow } from './weapons/weaponMoves.js';

/** The likeliest squares beside a wound. There are none in volleys, which are spread, or with a contact to follow. */
export function bestBesideWounds(targetState: TargetState, odds: readonly number[]): number[] {
  if (targetState.rules.volleys || squaresToFollow(targetState).length > 0) return [];
  const beside = [...odds.keys()].filter((square) => odds[square]! > 0 && isBesideWound(targetState, square));
  const best = Math.max(...beside.map((square) => odds[square]!));
  return beside.filter((square) => odds[square]! > best - TIE);
}
