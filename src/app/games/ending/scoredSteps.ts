import type { OpponentView, OwnerView, Shot } from 'battleships';
import { keepsTurn } from '../../../domain/rules/turns.js';

/** The shots fired at a board, in one group for each point of the score: each shot or, with weapons, each turn. */
export function scoredSteps({ rules, shots, moves }: OpponentView | OwnerView): Shot[][] {
  if (!moves) return shots.map((shot) => [shot]);
  const turns: Shot[][] = [];
  for (const [i, move] of moves.entries()) {
    if (i === 0 || !keepsTurn(rules, moves[i - 1]!)) turns.push([]);
    turns.at(-1)!.push(...move.shots);
  }
  return turns;
}
