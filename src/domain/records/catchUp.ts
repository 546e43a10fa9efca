import { squaresToCall } from '../rules/turns.js';
import type { Seat } from '../types.js';
import { carryOut } from '../views/chooseSquares.js';
import { movesIn } from '../views/moves.js';
import type { BattleRecord, BoardRecord } from './records.js';

/** As much of a `Player` as a replay needs. */
type Side = Pick<Seat, 'use' | 'fire' | 'resign' | 'getSnapshot'> & { readonly shotsLeft: number };

/** Plays the moves of a record that its players, two or one, have not made yet. They refuse an illegal one. */
export function catchUp(players: readonly Side[], record: BattleRecord | BoardRecord): void {
  const { rules, shots } = record;
  for (let made = movesIn(players[0]!.getSnapshot()).length; made < shots.length;) {
    const side = players.find(({ shotsLeft }) => shotsLeft > 0) ?? players[0]!;
    carryOut(side, shots.slice(made, (made += squaresToCall(rules, side.shotsLeft))));
  }
  if ('resigned' in record && record.resigned !== null) players[record.resigned]!.resign();
}
