// A command changes the database, and a server's next sweep does the rest, since only a server can tell open sockets.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/schema.js';
import { deleteExpiredTournaments } from '../database/tournaments.js';
import { Games } from '../referee/Games.js';
import { Referee } from '../referee/Referee.js';
import { Tournaments } from '../tournaments/Tournaments.js';
import type { GameServices } from './consequences.js';

/** A server that has not swept for so long is not waited for. */
const SILENCE_MS = 5000;
const PATIENCE_MS = 10_000;
const ASK_AGAIN_MS = 50;

/** When each server last swept, the latest first. */
async function lastSweeps(database: Database): Promise<number[]> {
  const servers = await database.selectFrom('servers').select('seen_at').orderBy('seen_at', 'desc').execute();
  return servers.map(({ seen_at }) => seen_at);
}

/** How many servers are using the database. */
export async function countServers(database: Database, now: number): Promise<number> {
  return (await lastSweeps(database)).filter((at) => at > now - SILENCE_MS).length;
}

async function isPending(database: Database, ids: readonly string[]): Promise<boolean> {
  for (const table of ['revocations', 'bans'] as const) {
    const pending = database.selectFrom(table).select('id').where('is_pending', '=', 1);
    if (await pending.where('id', 'in', ids).executeTakeFirst()) return true;
  }
  return false;
}

type Work = (services: GameServices) => Promise<void>;

/** Does a server's work when none is running. The games' clock stands where the last server left it, and no computer moves. */
async function standIn(database: Database, now: () => number, work: Work): Promise<void> {
  const [stoppedAt = now()] = await lastSweeps(database);
  const { total_ms } = await database.selectFrom('downtime').selectAll().executeTakeFirstOrThrow();
  const time = stoppedAt - total_ms;
  const clock = { roughly: time, now: async () => time, beat: async () => time };
  const shared = { database, now, clock, games: new Games({ database, now }) };
  const followUps: Promise<unknown>[] = [];
  const faults: unknown[] = [];
  const track = async (more: Promise<unknown>): Promise<unknown> =>
    followUps.push(more.catch((fault) => faults.push(fault)));
  const tournaments = new Tournaments({ ...shared, computers: { play() {} }, track });
  await deleteExpiredTournaments(database, now());
  await track(work({ ...shared, referee: new Referee(shared), tournaments }));
  // A follow-up may add more of them, which `Promise.all` would miss.
  for (const each of followUps) await each;
  if (faults.length > 0) throw faults[0];
}

/**
 * Waits until a server has done what is pending for these ids. If none does, the work is done here,
 * and stays pending, so that a server which was only slow still closes the sockets that it should.
 */
export async function handOver(
  database: Database,
  now: () => number,
  ids: readonly string[],
  work: Work,
): Promise<void> {
  const end = performance.now() + PATIENCE_MS;
  while (await isPending(database, ids)) {
    if (performance.now() > end || (await countServers(database, now())) === 0)
      return standIn(database, now, work);
    await sleep(ASK_AGAIN_MS);
  }
}
