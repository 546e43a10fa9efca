import { Gameboard } from '../Gameboard.js';
import { BattleshipsError } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import type { Placement, Rng, Rules } from '../types.js';

/** A board with this whole fleet on it. */
export function boardWithFleet(rules: Rules, ships: readonly Placement[]): Gameboard {
  const board = Gameboard.restore({ version: 1, rules, ships, shots: [] });
  if (board.unplacedShips().length > 0)
    throw new BattleshipsError('fleet-incomplete', phrase('The fleet is missing a ship.'));
  return board;
}

/** A board with a whole fleet placed at random. */
export function shuffledBoard(rules: Rules, rng?: Rng): Gameboard {
  const board = new Gameboard(rules);
  board.placeShips(rng);
  return board;
}
