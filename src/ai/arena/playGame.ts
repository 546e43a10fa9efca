import { Player } from '../../domain/Player.js';
import { boardWithFleet } from '../../domain/records/fleets.js';
import { oneSidedRules, scoreIn } from '../../domain/rules/turns.js';
import { createRng } from '../../domain/support/rng.js';
import type { Placement, Rules, Strategy } from '../../domain/types.js';
import { carryOut, chooseSquares } from '../../domain/views/chooseSquares.js';
import { placeFleet, type FleetStyle } from './placing.js';

/** What every game of a series shares. */
export type Series = {
  readonly rules: Rules;
  readonly seed: string;
  readonly placing: FleetStyle;
  /** How many past fleets a learner is shown before each game, and how they were placed. */
  readonly past: number;
  readonly pastPlacing: FleetStyle;
};

/** The fleet of one game. Every strategy meets the same one. */
export function fleetFor({ rules, seed, placing }: Series, game: number): readonly Placement[] {
  return placeFleet(rules, placing, createRng(`fleet ${game} of ${seed}`));
}

/** The fleets said to have come before one game. */
export function pastFleetsFor(
  { rules, seed, past, pastPlacing }: Series,
  game: number,
): (readonly Placement[])[] {
  const rng = createRng(`past ${game} of ${seed}`);
  return Array.from({ length: past }, () => placeFleet(rules, pastPlacing, rng));
}

/** How many shots the strategy needs to sink the fleet, with nobody firing back. With weapons in play, how many turns. */
export function shotsToSink(
  rules: Rules,
  fleet: readonly Placement[],
  strategy: Strategy,
  seed: number | string,
): number {
  const board = boardWithFleet(oneSidedRules(rules), fleet);
  const player = Player.oneSided(board);
  while (player.isMyTurn)
    carryOut(player, chooseSquares(board.opponentView(), player.shotsLeft, strategy, seed));
  return scoreIn(board.opponentView());
}
