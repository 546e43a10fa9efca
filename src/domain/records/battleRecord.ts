import type { Placement } from '../types.js';
import type { BattleRecord, EveryKey, PlayerRecord } from './records.js';

type BattleParts = Pick<BattleRecord, 'rules' | 'first'> &
  Partial<Pick<BattleRecord, 'shots' | 'resigned'>> & {
    fleets: readonly (readonly Placement[])[];
    /** The computer's seed. */
    seed?: number;
    names?: readonly string[];
  };

/** The record of a battle, from the parts that are stored or sent. */
export function battleRecord(parts: BattleParts): BattleRecord {
  const {
    rules,
    first,
    shots = [],
    resigned = null,
    fleets,
    seed = 0,
    names = ['the player', 'the enemy'],
  } = parts;
  const side = (i: 0 | 1): PlayerRecord =>
    ({ name: names[i]!, seed: i === 0 ? 0 : seed, ships: fleets[i]! }) satisfies EveryKey<PlayerRecord>;
  return {
    version: 1,
    rules,
    players: [side(0), side(1)],
    first,
    shots,
    resigned,
  } as const satisfies EveryKey<BattleRecord>;
}
