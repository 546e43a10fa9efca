import type { Server as HttpServer } from 'node:http';
import { sql } from 'kysely';
import { Server, type Socket } from 'socket.io';
import { BattleshipsError } from '../domain/index.js';
import { badInput } from '../domain/internal.js';
import { parseRequest, PROTOCOL, SOCKET_PATH, type Reply } from '../live/internal.js';
import { adapterOn } from './database/adapterOn.js';
import { deleteExpiredGames } from './database/games.js';
import { openDatabase, type DatabaseOptions, type Logger } from './database/openDatabase.js';
import { forgetSeekers } from './database/seekers.js';
import { Limits, MAX_MESSAGE } from './limits.js';
import { Referee, type Caller } from './Referee.js';
import { Refused } from './Refused.js';
import { Rooms } from './Rooms.js';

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

const SWEEP_MS = 5000;

function addressOf({ handshake }: Socket, trustProxy?: boolean): string {
  // Only the last entry is the proxy's own word. A browser can write those before it.
  const forwarded =
    trustProxy &&
    String(handshake.headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)!
      .trim();
  return forwarded || handshake.address;
}

function checkEnvelope(message: unknown): void {
  if (Buffer.byteLength(JSON.stringify(message) ?? '') > MAX_MESSAGE) badInput('The message is over 16 kB.');
  const { version } = Object(message) as { version?: unknown };
  if (typeof version === 'number' && version > PROTOCOL)
    throw new Refused('fault', 'The server is older than this page. Try again in a moment.');
  if (version !== PROTOCOL)
    throw new Refused(
      'outdated',
      'Battleships has been updated. Reload the page to play on: your games are safe.',
    );
}

/** Referees live games on an HTTP server's sockets. */
export async function addLivePlay(http: HttpServer, options: LiveOptions): Promise<LivePlay> {
  const { log, now = Date.now, sweepMs = SWEEP_MS } = options;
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
  const [referee, limits] = [new Referee(database, now), new Limits()];
  const rooms = new Rooms({ io, database, now, isOneOfSeveral: !!pool, fail });
  const underWay = new Set<Promise<unknown>>();
  function track(work: Promise<unknown>): void {
    const done: Promise<unknown> = work.catch(fail).finally(() => underWay.delete(done));
    underWay.add(done);
  }

  io.on('connection', (socket) => {
    const address = addressOf(socket, options.trustProxy);
    const caller: Caller = {
      countTry: () => limits.countTry(address),
      checkTries: () => limits.checkTries(address),
      watch: (code, side) => rooms.watch(socket, code, side),
      announce: (code, game) => rooms.announce(code, game),
      say: (code, to, phrase) => rooms.say(code, to, phrase),
    };
    let quietUntil = 0;

    async function answer(message: unknown): Promise<Reply> {
      await limits.countMessage(socket.id);
      checkEnvelope(message);
      return referee.answer(parseRequest(message), caller).catch(async (error: unknown) => {
        if (error instanceof Refused && error.code === 'no-such-game') await caller.countTry();
        throw error;
      });
    }

    function refuse(error: unknown): Reply {
      if (!(error instanceof Refused || error instanceof BattleshipsError)) {
        fail(error);
        return {
          refusal: { code: 'fault', message: 'The server is in trouble. Your game is safe: trying again.' },
        };
      }
      const { code, message, retryAfterMs } = error as Refused;
      // A flood gets one line, and not one for each of its messages.
      if (!retryAfterMs || now() >= quietUntil) log(`refused: ${code}, from ${address}`);
      if (retryAfterMs && now() >= quietUntil) quietUntil = now() + retryAfterMs;
      return { refusal: { code, message, retryAfterMs } };
    }

    socket.on('request', (message: unknown, reply: unknown) => {
      if (typeof reply === 'function')
        track(
          answer(message)
            .catch(refuse)
            .then((answered) => reply(answered)),
        );
    });
    socket.on('disconnect', () => track(rooms.leave(socket)));
  });

  const sweep = (): Promise<unknown> =>
    Promise.all([rooms.renew(), deleteExpiredGames(database, now()), forgetSeekers(database, now())]);
  track(sweep());
  const timer = setInterval(() => track(sweep()), sweepMs);

  return {
    check: () => sql`select 1`.execute(database),
    async close() {
      clearInterval(timer);
      io.engine.close();
      await Promise.all(underWay);
      await io.close();
      await Promise.all(underWay);
      await database.destroy();
    },
  };
}
