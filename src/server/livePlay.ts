import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { SOCKET_PATH } from '../live/internal.js';
import { adapterOn } from './database/adapterOn.js';
import { Listener } from './database/Listener.js';
import { openDatabase, type DatabaseOptions, type Logger } from './database/openDatabase.js';
import { healthCheck } from './health.js';
import { MAX_MESSAGE } from './referee/limits.js';
import { refereeSockets } from './referee/sockets.js';

/** What `addLivePlay` takes. */
export type LiveOptions = DatabaseOptions & {
  /** Takes a browser's address from the proxy's X-Forwarded-For. */
  readonly trustProxy?: boolean;
  readonly log: Logger;
  /** The clock, and how often what has lapsed is cleared away. Tests set these. */
  readonly now?: () => number;
  readonly sweepMs?: number;
};

/** Live play, once it is running. */
export type LivePlay = {
  /** Fails, promptly, unless a move could be stored and heard of. */
  check(): Promise<unknown>;
  /** Closes the sockets, the HTTP server and the database. */
  close(): Promise<void>;
};

const SWEEP_MS = 2000;

/** Referees live games on an HTTP server's sockets. */
export async function addLivePlay(http: HttpServer, options: LiveOptions): Promise<LivePlay> {
  const { log, sweepMs = SWEEP_MS } = options;
  const { database, pool, probe } = await openDatabase(options, log, { tidyMs: sweepMs });
  const listener = pool && new Listener(pool);
  const fail = (error: unknown): void => log(`fault: ${String(error).replace(/\s+/g, ' ')}`);
  const io = new Server(http, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: 4 * MAX_MESSAGE,
    pingInterval: 5000,
    pingTimeout: 10_000,
    ...(listener && { adapter: adapterOn(pool, listener, fail) }),
  });
  // Browsers reconnect by themselves, and so read what other servers did while this one could not hear.
  listener?.on('missed', () => io.sockets.sockets.forEach((socket) => socket.conn.close()));
  const sockets = await refereeSockets(io, { ...options, sweepMs, database, isOneOfSeveral: !!pool, fail });

  return {
    check: healthCheck(() => Promise.all([probe(), listener?.probe()]), log),
    async close() {
      await sockets.close();
      await database.destroy();
    },
  };
}
