// The game widget's slow work. The custom element runs it in a worker, and the React component runs it on the
// page.
import { tacticsOf, type PastGame, type Tactics } from '../../ai/opponents.js';
import type { OpponentId } from '../../ai/roster.js';
import { shuffledBoard } from '../../domain/records/fleets.js';
import { createRng, randomSeed } from '../../domain/support/rng.js';
import type { Move, OpponentView, Placement, Rules } from '../../domain/types.js';

/** One of the computer's opponents, and the games that it has seen this player finish. */
export type Opponent = { readonly name: OpponentId; readonly past: readonly PastGame[] };

let latest: { key: string; tactics: Tactics } | undefined;

/** Learning from past games is the slow part, so it is not done again for every shot. */
function cachedTactics(opponent: Opponent): Tactics {
  const key = JSON.stringify(opponent);
  if (latest?.key !== key) latest = { key, tactics: tacticsOf(opponent.name, opponent.past) };
  return latest.tactics;
}

function placeFleet(opponent: Opponent, rules: Rules): readonly Placement[] {
  return (
    cachedTactics(opponent).place?.(rules, createRng(randomSeed())) ?? shuffledBoard(rules).ownerView().ships
  );
}

function chooseSquare(opponent: Opponent, view: OpponentView): Move {
  return cachedTactics(opponent).strategy(view, createRng(randomSeed()));
}

/** The slow work of a game. */
export const GAME_TASKS = { placeFleet, chooseSquare };
