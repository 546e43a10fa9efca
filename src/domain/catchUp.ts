import type { BattleRecord } from './records.js';
import type { Coord } from './types.js';

/** As much of a `Player` as a replay needs. */
type Side = {
  readonly log: readonly unknown[];
  readonly isMyTurn: boolean;
  attack(at: Coord): unknown;
  resign(): void;
};

/** Plays the moves of a record that its two players have not made yet. They refuse an illegal one. */
export function catchUp([a, b]: readonly [Side, Side], { shots, resigned }: BattleRecord): void {
  for (const at of shots.slice(a.log.length)) (a.isMyTurn ? a : b).attack(at);
  if (resigned !== null) (resigned === 0 ? a : b).resign();
}
