import type { Placement, Rules } from 'battleships';
import { REMEMBERED_FLEETS } from '../../ai/internal.js';
import { sameRules } from '../../domain/internal.js';
import { isOneSided } from '../model/game.js';
import { games, readGame, readSummary } from '../services/storage/games.js';

/** The page gets a turn after so many list entries, and after each replay. A browser makes every such pause last 4 ms. */
const ENTRIES_PER_PAUSE = 400;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The player's fleets, oldest first, from battles under these rules that ended between two times. */
export async function pastFleets(
  rules: Rules,
  after: number,
  before: number,
): Promise<(readonly Placement[])[]> {
  const fleets: (readonly Placement[])[] = [];
  for (const [i, id] of games.ids().reverse().entries()) {
    if (fleets.length === REMEMBERED_FLEETS) break;
    if (i % ENTRIES_PER_PAUSE === 0) await pause();
    const summary = readSummary(id);
    if (!summary?.opponent || !summary.result || !sameRules(summary.rules, rules)) continue;
    if (summary.result.at <= after || summary.result.at > before) continue;
    await pause();
    const game = readGame(id);
    if (game && !isOneSided(game)) fleets.unshift(game.record.players[0].ships);
  }
  return fleets;
}
