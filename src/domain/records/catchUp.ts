import { squaresToCall } from '../rules/turns.js';
import type { Coord } from '../types.js';
import type { BattleRecord, BoardRecord } from './records.js';

/** As much of a `Player` as a replay needs. */
type Side = {
  readonly log: readonly unknown[];
  readonly shotsLeft: number;
  fire(squares: readonly Coord[]): unknown;
  resign(): void;
};

/** Plays the moves of a record that its players, two or one, have not made yet. They refuse an illegal one. */
export function catchUp(players: readonly Side[], record: BattleRecord | BoardRecord): void {
  const { rules, shots } = record;
  for (let fired = players[0]!.log.length; fired < shots.length;) {
    const side = players.find(({ shotsLeft }) => shotsLeft > 0) ?? players[0]!;
    side.fire(shots.slice(fired, (fired += squaresToCall(rules, side.shotsLeft))));
  }
  if ('resigned' in record && record.resigned !== null) players[record.resigned]!.resign();
}
