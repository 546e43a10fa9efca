import { indexOf } from '../../domain/grid/coords.js';
import { aimsOf, reachOf } from '../../domain/rules/weapons.js';
import type { Move, OpponentView, Weapon } from '../../domain/types.js';

const TIE = 1e-9;

/** How good an aim is, beside other aims of the same weapon: 0 or more, and higher is better. `odds` are by square number. */
export function worthOf(view: OpponentView, odds: readonly number[], move: Move): number {
  const chances = reachOf(view, move).map((at) => odds[indexOf(at, view.rules)]!);
  return move.weapon === 'torpedo'
    ? 1 - chances.reduce((none, chance) => none * (1 - chance), 1)
    : chances.reduce((sum, chance) => sum + chance, 0);
}

/** The aims of a weapon that are worth most, and what they are worth. There are none if no aim is worth anything. */
export function bestAims(
  view: OpponentView,
  odds: readonly number[],
  weapon: Weapon,
): { moves: Move[]; worth: number } {
  const aims = aimsOf(weapon, view.rules);
  const worths = aims.map((aim) => worthOf(view, odds, aim));
  const worth = Math.max(...worths);
  return { moves: aims.filter((_, i) => worths[i]! > Math.max(0, worth - TIE)), worth };
}
