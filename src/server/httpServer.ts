import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { SOCKET_PATH } from '../live/protocol.js';

/** How long a request's headers may take, and the whole of it. */
const PATIENCE = { headersTimeout: 15_000, requestTimeout: 30_000, connectionsCheckingInterval: 2000 };
/** How long a connection may neither send nor read. WebSockets have a heartbeat instead. */
const IDLE_MS = 30_000;
/** Browsers wait for each answer before they ask again on the same connection. */
const MOST_UNANSWERED = 16;

const ignore = (): void => {};

/** Starts on a request only once those before it on its connection are answered, and cuts off a long line of them. */
function oneAtATime(handler: RequestListener): RequestListener {
  const unanswered = new WeakMap<Socket, number>();
  return (request, response) => {
    const { socket } = request;
    const count = (more: number): unknown => unanswered.set(socket, (unanswered.get(socket) ?? 0) + more);
    count(1);
    if (unanswered.get(socket)! > MOST_UNANSWERED) socket.destroy();
    response.once('close', () => count(-1));
    const answer = (): unknown => socket.destroyed || handler(request, response);
    if (response.socket) answer();
    // Node emits 'socket' before it has finished handing the connection over, so wait a tick.
    else response.once('socket', () => process.nextTick(answer));
  };
}

/** Whether a request's address is one that live play answers. */
export const isForLivePlay = (url: string): boolean => url.startsWith(`/${SOCKET_PATH}`);

/**
 * An HTTP server that upgrades only the addresses that `mayUpgrade` allows, and answers the rest as plain requests.
 * Node would hand every upgrade to the WebSocket server, which leaves those of other paths unanswered.
 */
export function httpServer(handler: RequestListener, mayUpgrade: (url: string) => boolean): Server {
  const asking = new WeakSet<IncomingMessage>();
  class Request extends IncomingMessage {
    // Node sets this from the headers, and reads it back to choose between its `request` and `upgrade` events.
    set upgrade(asks: boolean) {
      if (asks) asking.add(this);
      else asking.delete(this);
    }

    get upgrade(): boolean {
      return asking.has(this) && (this.method === 'CONNECT' || mayUpgrade(this.url!));
    }
  }
  const server = createServer({ IncomingMessage: Request, ...PATIENCE }, oneAtATime(handler));
  // Node stops listening for errors once an upgrade is asked for, when an earlier answer's write may still fail.
  return server.setTimeout(IDLE_MS).on('connection', (socket) => socket.on('error', ignore));
}
