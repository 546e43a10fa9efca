import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';
import { SOCKET_PATH } from '../live/internal.js';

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
  return createServer({ IncomingMessage: Request }, handler);
}
