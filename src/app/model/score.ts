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

/** The player's wins and losses in live games, by the other's name. */
export function liveScores(games: readonly GameSummary[]): Map<string, [won: number, lost: number]> {
  const scores = new Map<string, [number, number]>();
  for (const game of games) {
    if (game.mode !== 'live' || !game.result) continue;
    const name = [...scores.keys()].find((known) => same(known, game.names[1])) ?? game.names[1];
    const [won, lost] = scores.get(name) ?? [0, 0];
    scores.set(name, game.result.won ? [won + 1, lost] : [won, lost + 1]);
  }
  return scores;
}
