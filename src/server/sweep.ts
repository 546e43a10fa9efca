import { sweepConsequences } from './admin/consequences.js';
import { deleteExpiredLinks } from './database/deviceLinks.js';
import { deleteExpiredGames } from './database/games.js';
import { deleteAbsentPlayers } from './database/players.js';
import { deleteExpiredTournaments } from './database/tournaments.js';
import type { Services } from './services.js';

/** Records that this server is running, advances the tournaments, deletes what has expired, and does what the operator has asked. */
export async function sweep(services: Services): Promise<void> {
  const { database, clock, games, rooms, queue, tournaments, now } = services;
  const confirmed = await clock.beat();
  games.forgetIdle();
  await rooms.sweep();
  await queue.pair();
  await deleteExpiredTournaments(database, now());
  await tournaments.sweep(confirmed);
  await deleteExpiredGames(database, now());
  await deleteExpiredLinks(database, now());
  await deleteAbsentPlayers(database, now());
  await sweepConsequences(services);
}
