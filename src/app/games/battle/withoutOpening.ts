import type { PlayerSnapshot } from 'battleships';
import type { GameInfo } from '../game.js';

/** A snapshot less the shots that were fired before the player came. It is for telling what they did, not for drawing the board. */
export function withoutOpening(snapshot: PlayerSnapshot, { givenShots }: GameInfo): PlayerSnapshot {
  if (!givenShots) return snapshot;
  const { log, moves, enemy } = snapshot;
  return {
    ...snapshot,
    log: log.slice(givenShots),
    moves: moves?.slice(givenShots),
    enemy: { ...enemy, shots: enemy.shots.slice(givenShots), moves: enemy.moves?.slice(givenShots) },
  };
}
