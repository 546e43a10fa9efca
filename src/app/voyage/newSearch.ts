import type { Rng } from 'battleships';
import { parseSquares } from '../../domain/grid/notation.js';
import { cellsOf, covers } from '../../domain/grid/placements.js';
import { shuffledBoard } from '../../domain/records/fleets.js';
import type { OneSidedGame } from '../games/game.js';
import type { SearchMission } from './mission.js';

/** A try at a search, with a fleet of its own. Every fleet that the opening's misses allow is as likely. */
export function newSearch(
  { rules, turns, opening = {} }: SearchMission,
  rng: Rng = Math.random,
): Pick<OneSidedGame, 'record' | 'mostTurns' | 'givenShots'> {
  const { misses: labels = '', hits = 0 } = opening;
  const misses = parseSquares(labels);
  let ships;
  do ships = shuffledBoard(rules, rng).ownerView().ships;
  while (ships.some((ship) => misses.some((at) => covers(ship, at))));
  const cells = cellsOf(ships[0]!);
  const from = Math.floor(rng() * (cells.length - hits + 1));
  const shots = [...misses, ...cells.slice(from, from + hits)];
  return {
    record: { version: 1, rules, ships, shots },
    mostTurns: turns + shots.length,
    givenShots: shots.length || undefined,
  };
}
