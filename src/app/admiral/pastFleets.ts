import type { Placement, Rules } from 'battleships';
import { sameRules } from '../../domain/rules.js';
import { REMEMBERED_FLEETS } from '../../ai/habits/limits.js';
import { gameIds, readEntry, readGame } from '../storage/games.js';

const GAMES_PER_TASK = 10;

/** The player's fleets, oldest first, from battles under these rules that ended between two times. */
export async function pastFleets(
  rules: Rules,
  after: number,
  before: number,
): Promise<(readonly Placement[])[]> {
  const fleets: (readonly Placement[])[] = [];
  for (const [i, id] of gameIds().entries()) {
    if (fleets.length === REMEMBERED_FLEETS) break;
    if (i % GAMES_PER_TASK === GAMES_PER_TASK - 1) await new Promise((resolve) => setTimeout(resolve));
    const entry = readEntry(id);
    if (entry?.mode !== 'battle' || !entry.result || !sameRules(entry.rules, rules)) continue;
    const game = entry.result.at > after && entry.result.at <= before ? readGame(id) : undefined;
    if (game?.mode === 'battle') fleets.unshift(game.ownFleet);
  }
  return fleets;
}
