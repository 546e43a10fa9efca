import { Player } from '../../domain/Player.js';
import type { BattleRecord } from '../../domain/records/records.js';

type Players = readonly [Player, Player];

// Replaying would be most of the cost of a move. The players last as long as their record, which `Games` keeps.
const replayed = new WeakMap<BattleRecord, Players>();

/** The players of a record, to look at and not to move. */
export function playersOf(record: BattleRecord): Players {
  if (!replayed.has(record)) replayed.set(record, Player.restore(record));
  return replayed.get(record)!;
}

/** The record after its players have done something. They refuse whatever breaks a rule. */
export function recordAfter(record: BattleRecord, act: (players: Players) => unknown): BattleRecord {
  const players = playersOf(record);
  const before = players[0].getSnapshot();
  try {
    act(players);
  } finally {
    // A refused move changes nothing, and must not cost a replay.
    if (players[0].getSnapshot() !== before) replayed.delete(record);
  }
  const next = Player.save(...players);
  replayed.set(next, players);
  return next;
}
