import type { Server, Socket } from 'socket.io';
import { deleteExpiredGames } from '../database/games.js';
import type { Database } from '../database/schema.js';
import { answerSocket } from './answerSocket.js';
import { clientAddress } from './clientAddress.js';
import { GameClock } from './GameClock.js';
import { Limits } from './limits.js';
import { Queue } from './Queue.js';
import { Referee } from './Referee.js';
import { Rooms } from './Rooms.js';

/** A server that misses so many sweeps is taken to have stopped. */
const SWEEPS_IN_LEASE = 5;

type SocketsOptions = {
  database: Database;
  isOneOfSeveral: boolean;
  trustProxy?: boolean;
  log(line: string): void;
  fail(error: unknown): void;
  now?(): number;
  sweepMs: number;
};

/** Puts the referee behind every socket, and clears away what has lapsed. `close` waits for the work under way. */
export async function refereeSockets(
  io: Server,
  options: SocketsOptions,
): Promise<{ close(): Promise<void> }> {
  const { database, trustProxy, log, fail, now = Date.now, sweepMs } = options;
  const clock = new GameClock({ ...options, now, leaseMs: SWEEPS_IN_LEASE * sweepMs });
  const shared = { ...options, io, now, clock };
  const [rooms, queue] = [new Rooms(shared), new Queue(shared)];
  const services = { ...shared, rooms, queue, referee: new Referee(shared), limits: new Limits() };

  const underWay = new Set<Promise<unknown>>();
  function track(work: Promise<unknown>): Promise<unknown> {
    const done: Promise<unknown> = work.catch(fail).finally(() => underWay.delete(done));
    underWay.add(done);
    return done;
  }

  let hasWarned = false;
  function addressOf({ handshake }: Socket): string {
    const forwarded = handshake.headers['x-forwarded-for']?.toString();
    if (forwarded && !trustProxy && !hasWarned) {
      hasWarned = true;
      log('X-Forwarded-For is ignored, so all who come through a proxy share its limits: see --trust-proxy.');
    }
    return clientAddress(handshake.address, trustProxy ? forwarded : undefined);
  }

  io.on('connection', (socket) => {
    const answer = answerSocket(socket, addressOf(socket), services);
    socket.on('request', (message: unknown, reply: unknown) => {
      if (typeof reply === 'function') void track(answer(message).then((answered) => reply(answered)));
    });
    socket.on('disconnect', () => {
      void track(rooms.leave(socket));
      if (queue.has(socket)) void track(queue.pair());
    });
  });

  async function sweepOnce(): Promise<void> {
    await clock.beat();
    await rooms.sweep();
    await queue.pair();
    await deleteExpiredGames(database, now());
  }
  // Sweeps must not pile up behind a slow database.
  let sweeping: Promise<unknown> | undefined;
  const sweep = (): Promise<unknown> =>
    (sweeping ??= track(sweepOnce()).finally(() => (sweeping = undefined)));
  await sweep();
  const timer = setInterval(sweep, sweepMs);

  return {
    async close() {
      clearInterval(timer);
      io.engine.close();
      await Promise.all(underWay);
      await io.close();
      await Promise.all(underWay);
    },
  };
}
