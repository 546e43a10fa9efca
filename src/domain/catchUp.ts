import type { BattleRecord } from './records.js';
import { squaresToCall } from './turns.js';
import type { Coord } from './types.js';

/** As much of a `Player` as a replay needs. */
type Side = {
  readonly log: readonly unknown[];
  readonly shotsLeft: number;
  fire(squares: readonly Coord[]): unknown;
  resign(): void;
};

/** Plays the moves of a record that its two players have not made yet. They refuse an illegal one. */
export function catchUp([a, b]: readonly [Side, Side], { rules, shots, resigned }: BattleRecord): void {
  for (let fired = a.log.length; fired < shots.length;) {
    const side = a.shotsLeft > 0 ? a : b;
    side.fire(shots.slice(fired, (fired += squaresToCall(rules, side.shotsLeft))));
  }
  if (resigned !== null) (resigned === 0 ? a : b).resign();
}
