import { LRUCache } from 'lru-cache';
import { Player, type BattleRecord } from '../../domain/index.js';

type Players = readonly [Player, Player];

/** About 2,500 classic games in mid-battle. */
const MOST_CHARACTERS = 6_000_000;

// Replaying is most of the cost of a move. The key is the whole record, so this can never disagree with the database.
const replayed = new LRUCache<string, Players>({
  maxSize: MOST_CHARACTERS,
  sizeCalculation: (_, key) => key.length,
});
const keys = new WeakMap<BattleRecord, string>();

function keyOf(record: BattleRecord): string {
  if (!keys.has(record)) keys.set(record, JSON.stringify(record));
  return keys.get(record)!;
}

/** The players of a record, to look at and not to move. */
export function playersOf(record: BattleRecord): Players {
  const players = replayed.get(keyOf(record)) ?? Player.restore(record);
  replayed.set(keyOf(record), players);
  return players;
}

/** The record after its players have done something. They refuse whatever breaks a rule. */
export function recordAfter(record: BattleRecord, act: (players: Players) => unknown): BattleRecord {
  const players = playersOf(record);
  replayed.delete(keyOf(record));
  act(players);
  const next = Player.save(...players);
  replayed.set(keyOf(next), players);
  return next;
}
