import { estimate } from '../src/ai/arena/statistics.js';
import { cadet, captain, createAdmiral, ensign, lieutenant, reviewShots } from '../src/ai/index.js';
import { randomBoard, sink } from '../src/domain/support/testing.js';
import { repeat, report } from './measure.js';

const GAMES = 100;
/** A battle stops when either fleet is sunk, and a player's accuracy is of battles. This is a Lieutenant's mean. */
const MOST_SHOTS = 55;

/** What each computer opponent scores in the review, which is what the player's ranks ask for. */
export function ranks(): void {
  for (const [name, strategy] of Object.entries({
    cadet,
    ensign,
    lieutenant,
    captain,
    admiral: createAdmiral(),
  })) {
    const accuracies = repeat(GAMES, (seed) => {
      const [played, board] = [randomBoard(seed), randomBoard(seed)];
      sink(played, strategy, seed);
      for (const { at } of played.opponentView().shots.slice(0, MOST_SHOTS)) board.receiveAttack(at);
      return 100 * reviewShots(board.opponentView()).accuracy;
    });
    const { mean, standardError } = estimate(accuracies);
    report(`Accuracy of the ${name}, ${GAMES} games`, `${mean.toFixed(1)} ± ${standardError.toFixed(1)}%`);
  }
}
