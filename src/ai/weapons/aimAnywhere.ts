import { affordableWeapons, aimsOf, reachOf } from '../../domain/rules/weapons.js';
import { shuffled } from '../../domain/support/rng.js';
import type { Move, OpponentView, Rng, Weapon } from '../../domain/types.js';

/** Any legal use of a weapon, if the side can pay for it and it can reach an untried square. */
export function aimAnywhere(view: OpponentView, weapon: Weapon, rng: Rng): Move | undefined {
  if (!affordableWeapons(view).includes(weapon)) return undefined;
  return shuffled(aimsOf(weapon, view.rules), rng).find((aim) => reachOf(view, aim).length > 0);
}
