import type { IncomingMessage } from 'node:http';
import type { Server } from 'socket.io';
import { deleteExpiredLinks } from './database/deviceLinks.js';
import { deleteExpiredGames } from './database/games.js';
import { groupCommits, type Commit } from './database/groupCommits.js';
import { deleteAbsentPlayers } from './database/players.js';
import type { Database } from './database/schema.js';
import { pushKeys } from './database/subscriptions.js';
import { deleteExpiredTournaments } from './database/tournaments.js';
import { DeviceSockets } from './players/DeviceSockets.js';
import { Notifier } from './players/Notifier.js';
import { addressReader } from './referee/clientAddress.js';
import { GameClock } from './referee/GameClock.js';
import { Games } from './referee/Games.js';
import { Limits } from './referee/limits.js';
import { Queue } from './referee/Queue.js';
import { Referee } from './referee/Referee.js';
import { Rooms } from './referee/Rooms.js';
import { Tournaments } from './tournaments/Tournaments.js';

/** A server that misses so many sweeps is taken to have stopped. */
const SWEEPS_IN_LEASE = 5;

type Basics = {
  io: Server;
  database: Database;
  isOneOfSeveral: boolean;
  trustProxy?: boolean;
  pushOrigin?: string;
  sweepMs: number;
  now(): number;
  log(line: string): void;
  fail(error: unknown): void;
  /** Has the server wait for some work before it closes, and log it if it fails. */
  track(work: Promise<unknown>): Promise<unknown>;
};

/** The parts of a running server. */
export type Services = Basics & {
  clock: GameClock;
  games: Games;
  referee: Referee;
  rooms: Rooms;
  queue: Queue;
  tournaments: Tournaments;
  limits: Limits;
  notifier: Notifier;
  deviceSockets: DeviceSockets;
  addressOf(request: IncomingMessage): string;
};

/** Makes them. */
export async function startServices(basics: Basics): Promise<Services> {
  const clock = new GameClock({ ...basics, leaseMs: SWEEPS_IN_LEASE * basics.sweepMs });
  // PostgreSQL groups its commits by itself.
  const commit: Commit = basics.isOneOfSeveral
    ? (write) => write(basics.database)
    : groupCommits(basics.database);
  const shared = { ...basics, clock, commit, games: new Games({ ...basics, commit }) };
  return {
    ...shared,
    referee: new Referee(shared),
    rooms: new Rooms(shared),
    queue: new Queue(shared),
    tournaments: new Tournaments(shared),
    limits: new Limits(),
    notifier: new Notifier({ ...shared, keys: await pushKeys(basics.database) }),
    deviceSockets: new DeviceSockets(shared),
    addressOf: addressReader(basics.trustProxy, basics.log),
  };
}

/** Says that this server runs, moves the tournaments on, and clears away what has lapsed. */
export async function sweep({ database, clock, rooms, queue, tournaments, now }: Services): Promise<void> {
  const confirmed = await clock.beat();
  await rooms.sweep();
  await queue.pair();
  await deleteExpiredTournaments(database, now());
  await tournaments.sweep(confirmed);
  await deleteExpiredGames(database, now());
  await deleteExpiredLinks(database, now());
  await deleteAbsentPlayers(database, now());
}
