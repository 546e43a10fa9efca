import type { Server as HttpServer, IncomingMessage, ServerResponse } from 'node:http';
import { Server } from 'socket.io';
import { SOCKET_PATH } from '../live/protocol.js';
import { guardSockets } from './bounds/guardSockets.js';
import { adapterOn } from './database/adapterOn.js';
import { Listener } from './database/Listener.js';
import { openDatabase, type DatabaseOptions, type Logger } from './database/openDatabase.js';
import { healthCheck } from './health.js';
import { playerHandler } from './players/playerHandler.js';
import { answerSocket } from './referee/answerSocket.js';
import { MAX_MESSAGE } from './referee/limits.js';
import { startServices } from './services.js';
import { sweep } from './sweep.js';
import { publishTournaments } from './tournaments/publishTournaments.js';

/** What `addLivePlay` takes. */
export type LiveOptions = DatabaseOptions & {
  /** Takes a browser's address from the proxy's X-Forwarded-For. */
  readonly trustProxy?: boolean;
  /** The name of whoever runs this site, and how to reach them. The site shows both. */
  readonly club?: string;
  readonly contact?: string;
  /** Whether players may ask to play anyone. They may unless this is false. */
  readonly allowsStrangers?: boolean;
  /** The other origins whose pages may play here, with a token. */
  readonly allowedOrigins?: readonly string[];
  readonly log: Logger;
  /** The clock, and how often what has lapsed is cleared away. Tests set these. */
  readonly now?: () => number;
  readonly sweepMs?: number;
  /** How long a tournament's changes are gathered, and a computer waits to fire. Tests shorten these. */
  readonly gatheringMs?: number;
  readonly pauseMs?: number;
  /** One more origin that notifications may be sent to. Tests set this, and the command line cannot. */
  readonly pushOrigin?: string;
};

/** Live play, once it is running. */
export type LivePlay = {
  /** Answers a request if it is one of the players', and says whether it was. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
  /** Fails, promptly, unless a move could be stored and heard of. */
  check(): Promise<unknown>;
  /** Closes the sockets, the HTTP server and the database. */
  close(): Promise<void>;
};

const SWEEP_MS = 2000;

/** Referees live games on an HTTP server's sockets, and keeps its players' logbooks. */
export async function addLivePlay(http: HttpServer, options: LiveOptions): Promise<LivePlay> {
  const { log, now = Date.now, sweepMs = SWEEP_MS, allowsStrangers = true } = options;
  const { database, pool, probe } = await openDatabase(options, log, { tidyMs: sweepMs });
  const listener = pool && new Listener(pool);
  const fail = (error: unknown): void => log(`fault: ${String(error).replace(/\s+/g, ' ')}`);
  const io = new Server(http, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: 4 * MAX_MESSAGE,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    ...(listener && { adapter: adapterOn(pool, listener, fail) }),
  });
  // Browsers reconnect by themselves, and so read what other servers did while this one could not hear.
  listener?.on('missed', () => io.sockets.sockets.forEach((socket) => socket.conn.close()));

  const underWay = new Set<Promise<unknown>>();
  function track(work: Promise<unknown>): Promise<unknown> {
    const done: Promise<unknown> = work.catch(fail).finally(() => underWay.delete(done));
    underWay.add(done);
    return done;
  }
  const services = await startServices({
    ...options,
    io,
    database,
    isOneOfSeveral: !!pool,
    now,
    sweepMs,
    allowsStrangers,
    fail,
    track,
  });

  guardSockets(io, services.addressOf);
  publishTournaments(services, options.gatheringMs);

  io.on('connection', (socket) => {
    const answer = answerSocket(socket, services);
    socket.on('request', (message: unknown, reply: unknown) => {
      if (typeof reply === 'function') void track(answer(message).then((answered) => reply(answered)));
    });
    socket.on('disconnect', () => {
      void track(services.rooms.leave(socket));
      if (services.queue.has(socket)) void track(services.queue.pair());
    });
  });

  // Sweeps must not pile up behind a slow database.
  let sweeping: Promise<unknown> | undefined;
  const sweepInTurn = (): Promise<unknown> =>
    (sweeping ??= track(sweep(services)).finally(() => (sweeping = undefined)));
  await sweepInTurn();
  const timer = setInterval(sweepInTurn, sweepMs);

  return {
    handle: playerHandler(services),
    check: healthCheck(() => Promise.all([probe(), listener?.probe()]), log),
    async close() {
      clearInterval(timer);
      services.notifier.stop();
      services.computers.stop();
      io.engine.close();
      await Promise.all(underWay);
      await io.close();
      await Promise.all(underWay);
      await database.destroy();
    },
  };
}
