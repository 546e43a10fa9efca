import type { Rules } from 'battleships';
import type { Learner } from '../../ai/roster.js';
import { LONG_MEMORY, REMEMBERED_FLEETS } from '../../ai/habits/limits.js';
import type { PastGame } from '../../ai/opponents.js';
import { sameRules } from '../../domain/rules/rules.js';
import { isOneSided, replay } from '../games/game.js';
import { games, readGame, readSummary } from '../games/storage/games.js';

const REMEMBERED: Record<Learner, number> = { admiral: REMEMBERED_FLEETS, corsair: LONG_MEMORY };

/** Pause after so many list entries, so that the page stays responsive. Each pause costs 4 ms in a browser. */
const ENTRIES_PER_PAUSE = 400;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** What a learner recalls of the player, oldest first, from battles under these rules that ended between two times. */
export async function pastGames(
  learner: Learner,
  rules: Rules,
  after: number,
  before = Infinity,
): Promise<PastGame[]> {
  const past: PastGame[] = [];
  for (const [i, id] of games.ids().reverse().entries()) {
    if (past.length === REMEMBERED[learner]) break;
    if (i % ENTRIES_PER_PAUSE === 0) await pause();
    const summary = readSummary(id);
    if (!summary?.opponent || !summary.result || !sameRules(summary.rules, rules)) continue;
    if (summary.result.at <= after || summary.result.at > before) continue;
    await pause();
    const game = readGame(id);
    if (!game || isOneSided(game)) continue;
    const { own, enemy } = replay(game);
    past.unshift({ fleet: own.ships, shots: enemy.shots.map(({ at }) => at) });
  }
  return past;
}
