import { BattleshipsError } from './errors.js';
import { boardWithFleet } from './fleets.js';
import type { Gameboard } from './Gameboard.js';
import { Player } from './Player.js';
import type { Coord, Placement, Rules, Strategy } from './types.js';

/** A one-sided game: a hidden fleet, and the shots fired at it. */
export type HuntRecord = {
  readonly rules: Rules;
  readonly enemyFleet: readonly Placement[];
  readonly shots: readonly Coord[];
};

/** A two-sided game. `shots` holds both sides' shots in order; the rules say whose each is. */
export type PlayedRecord = HuntRecord & {
  readonly ownFleet: readonly Placement[];
  readonly first: 'me' | 'enemy';
  /** The enemy's seed. */
  readonly seed: number;
};

/** Plays a one-sided record through a `Gameboard`, which refuses an illegal one. */
export function replayHunt({ rules, enemyFleet, shots }: HuntRecord): Gameboard {
  const board = boardWithFleet(rules, enemyFleet);
  for (const at of shots) {
    if (board.isGameOver())
      throw new BattleshipsError('game-over', 'The record goes on after the last ship sank.');
    board.receiveAttack(at);
  }
  return board;
}

/** Plays a two-sided record through two `Player`s, which refuse an illegal one. */
export function replayBattle(record: PlayedRecord, strategy?: Strategy): { me: Player; enemy: Player } {
  const { rules, ownFleet, enemyFleet, seed } = record;
  const me = new Player({ name: 'the player', board: boardWithFleet(rules, ownFleet) });
  const enemy = new Player({ name: 'the enemy', board: boardWithFleet(rules, enemyFleet), strategy, seed });
  if (record.first === 'me') Player.pair(me, enemy);
  else Player.pair(enemy, me);
  for (const at of record.shots) (me.isMyTurn ? me : enemy).attack(at);
  return { me, enemy };
}
