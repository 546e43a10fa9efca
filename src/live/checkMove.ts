import { checkedVolley, indexOf } from '../domain/grid/coords.js';
import { checkCount, checkTurn, squaresToAim } from '../domain/rules/turns.js';
import { checkCharges, checkedMove, checkedReach } from '../domain/rules/weapons.js';
import type { Coord, Move, PlayerSnapshot } from '../domain/types.js';

// The server's `Player` has the last word. These call its checks first, so that a program's mistake throws where it is made.

/** Refuses squares that this side may not fire at now. */
export function checkSquares(snapshot: PlayerSnapshot, squares: readonly Coord[]): void {
  const { rules, shots } = snapshot.enemy;
  checkTurn(snapshot);
  checkCount(squares, squaresToAim(snapshot));
  checkedVolley(squares, rules, new Set(shots.map(({ at }) => indexOf(at, rules))));
}

/** Refuses a weapon that this side may not use in this way now. */
export function checkWeapon(snapshot: PlayerSnapshot, move: Move): void {
  checkTurn(snapshot);
  checkCharges(move.weapon!, snapshot.enemy);
  checkedReach(snapshot.enemy, checkedMove(move, snapshot.enemy.rules));
}
