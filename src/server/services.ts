import type { IncomingMessage } from 'node:http';
import type { Server } from 'socket.io';
import { Computers } from './computers/Computers.js';
import type { Database } from './database/schema.js';
import { pushKeys } from './database/subscriptions.js';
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
  club?: string;
  contact?: string;
  allowsStrangers: boolean;
  allowedOrigins?: readonly string[];
  pushOrigin?: string;
  sweepMs: number;
  pauseMs?: number;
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
  computers: Computers;
  tournaments: Tournaments;
  limits: Limits;
  notifier: Notifier;
  deviceSockets: DeviceSockets;
  addressOf(request: IncomingMessage): string;
};

/** Makes the parts of a running server. */
export async function startServices(basics: Basics): Promise<Services> {
  const clock = new GameClock({ ...basics, leaseMs: SWEEPS_IN_LEASE * basics.sweepMs });
  const shared = { ...basics, clock, games: new Games(basics) };
  const rooms = new Rooms(shared);
  const computers = new Computers(shared);
  return {
    ...shared,
    referee: new Referee(shared),
    rooms,
    queue: new Queue(shared),
    computers,
    tournaments: new Tournaments({ ...shared, computers }),
    limits: new Limits(),
    notifier: new Notifier({ ...shared, rooms, keys: await pushKeys(basics.database) }),
    deviceSockets: new DeviceSockets(shared),
    addressOf: addressReader(basics.trustProxy, basics.log),
  };
}
