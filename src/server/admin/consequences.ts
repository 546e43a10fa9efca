// What an erasure, a ban or a closing does to games and tournaments. Doing it twice does no more than doing it once.
import { deleteOldBans, finishBans } from '../database/bans.js';
import { listGames } from '../database/games.js';
import { KEPT_DAYS, secretHashesOf } from '../database/players.js';
import { deleteOldRevocations, finishPending } from '../database/revocations.js';
import { leaveGames } from '../players/revoking.js';
import type { Clock } from '../referee/GameClock.js';
import type { Services } from '../services.js';
import { DAY_MS } from '../time.js';
import { afterBan } from './bans.js';

/** The parts of a server that change games and tournaments. They need no sockets. */
export type GameServices = Pick<Services, 'database' | 'games' | 'referee' | 'tournaments' | 'now'> & {
  clock: Clock;
};

/** Takes a banned id out of its tournaments and its games with strangers. */
export async function enforceBan(id: string, services: GameServices): Promise<void> {
  const { database, games, tournaments, clock, now } = services;
  await tournaments.expel(id);
  const time = await clock.now();
  for (const { code } of await listGames(database, [id], now()))
    await games.change(code, (game) => afterBan(game, id, time));
}

/** Finishes what the operator's commands or a restore have left pending, and forgets what is too old to matter. */
export async function sweepConsequences(services: Services): Promise<void> {
  const { database, deviceSockets, tournaments, now } = services;
  // Bans come before closings, since nobody is removed from a tournament that is over.
  await finishBans(database, (id) => enforceBan(id, services));
  await finishPending(database, {
    device: async (id) => deviceSockets.close(await secretHashesOf(database, id)),
    player: (id) => leaveGames({ ids: [id] }, services),
    tournament: (id) => tournaments.close(id),
  });
  // Older records are not needed: a backup from before then holds only players who have since expired.
  const longAgo = now() - KEPT_DAYS * DAY_MS;
  await deleteOldRevocations(database, longAgo);
  await deleteOldBans(database, longAgo);
}
