import type { Server as HttpServer } from 'node:http';
import { sql } from 'kysely';
import { Server } from 'socket.io';
import { SOCKET_PATH } from '../live/internal.js';
import { adapterOn } from './database/adapterOn.js';
import { openDatabase, type DatabaseOptions, type Logger } from './database/openDatabase.js';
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
  /** Fails if the database does not answer. */
  check(): Promise<unknown>;
  /** Closes the sockets, the HTTP server and the database. */
  close(): Promise<void>;
};

/** Referees live games on an HTTP server's sockets. */
export async function addLivePlay(http: HttpServer, options: LiveOptions): Promise<LivePlay> {
  const { log } = options;
  const { database, pool } = await openDatabase(options, log);
  const fail = (error: unknown): void => log(`fault: ${String(error).replace(/\s+/g, ' ')}`);
  const io = new Server(http, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: 4 * MAX_MESSAGE,
    pingInterval: 5000,
    pingTimeout: 10_000,
    ...(pool && { adapter: adapterOn(pool, fail) }),
  });
  const sockets = await refereeSockets(io, { ...options, database, isOneOfSeveral: !!pool, fail });

  return {
    check: () => sql`select 1`.execute(database),
    async close() {
      await sockets.close();
      await database.destroy();
    },
  };
}
