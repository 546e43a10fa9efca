import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { Budget } from './bounds/Budget.js';
import { limitRequests } from './bounds/limitRequests.js';
import { MissingDriver } from './database/drivers.js';
import { describeAddresses } from './describeAddresses.js';
import { httpServer, isForLivePlay } from './httpServer.js';
import { addLivePlay, type LiveOptions, type LivePlay } from './livePlay.js';
import { addressReader, clientAddress } from './referee/clientAddress.js';
import { siteHandler } from './site.js';

/** What `serve` takes. `site` is the folder of the built site. */
export type ServeOptions = LiveOptions & {
  readonly site: string;
  readonly host: string;
  readonly port: number;
};

/** Besides WebSockets. A browser opens up to six while it loads the site. */
const MOST_CONNECTIONS = 8000;

/** Serves the site and, if its database's package is installed, live play. */
export async function serve(options: ServeOptions): Promise<{ port: number; close(): Promise<void> }> {
  const { host, log } = options;
  // V8 would let the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  // Live play is what warns of a proxy that is not trusted.
  const addressOf = addressReader(options.trustProxy, () => {});
  const serveSite = limitRequests(siteHandler({ ...options, liveCheck: () => live?.check }), addressOf);
  const http = httpServer(
    (request, response) => live?.handle(request, response) || serveSite(request, response),
    isForLivePlay,
  );
  const sockets = new Set<Socket>();
  const connections = new Budget(MOST_CONNECTIONS, 'oldest');
  http.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => {
      sockets.delete(socket);
      connections.release(socket);
    });
    connections.hold(socket, clientAddress(socket.remoteAddress ?? ''));
  });
  let withoutLive: string | undefined;
  const live: LivePlay | undefined = await addLivePlay(http, options).catch((error: Error) => {
    // Someone who named a database means to have live play.
    if (!(error instanceof MissingDriver))
      throw new Error(`cannot open the database: ${error.message || String(error)}`);
    if (options.database) throw error;
    return void (withoutLive = `The game works, but ${error.message}.`);
  });
  if (live) http.on('upgrade', ({ socket }) => connections.release(socket));

  async function close(): Promise<void> {
    const closed = Promise.all([new Promise((resolve) => http.close(resolve)), live?.close()]);
    // `closeAllConnections` leaves WebSockets out, and one whose browser has gone silent would be waited for.
    for (const socket of sockets) socket.destroy();
    await closed;
  }

  await once(http.listen(options.port, host), 'listening').catch(async (error: NodeJS.ErrnoException) => {
    await close();
    throw error.code === 'EADDRINUSE'
      ? new Error(`port ${options.port} is in use: choose another with --port`)
      : error;
  });
  const { port } = http.address() as AddressInfo;
  describeAddresses(host, port).forEach((line) => log(line));
  if (withoutLive) log(withoutLive);
  return { port, close };
}
