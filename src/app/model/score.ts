import type { GameSummary, Names } from './game.js';

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The wins of each of two people in their games on this device, whichever of them was named first. */
export function scoreBetween([a, b]: Names, games: readonly GameSummary[]): [number, number] {
  const score: [number, number] = [0, 0];
  for (const game of games) {
    if (game.mode !== 'pass' || !game.result) continue;
    const [winner, loser] = game.result.won ? game.names : [game.names[1], game.names[0]];
    if (same(winner, a) && same(loser, b)) score[0]++;
    else if (same(winner, b) && same(loser, a)) score[1]++;
  }
  return score;
}
