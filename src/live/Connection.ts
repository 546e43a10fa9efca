import { io, type Socket } from 'socket.io-client';
import { Listeners } from '../domain/support/Listeners.js';
import { MESSAGES_A_SECOND, PROTOCOL, SOCKET_PATH } from './protocol.js';
import type { Refusal, Reply, ServerEvents } from './replies.js';
import type { LiveRequest } from './requests.js';

const PATIENCE_MS = 8000;
/** A little over a second, since messages that leave evenly can arrive in a bunch. */
const WINDOW_MS = 1100;

/** 'unreachable' means that it has never been connected, and has failed at least once. */
export type ConnectionStatus = 'connecting' | 'connected' | 'lost' | 'unreachable';

type ConnectionOptions = {
  /** Makes this browser a player's device. Gives the reason if it could not. */
  signUp?(): Promise<Refusal | undefined>;
  /** Is given each message from the server before anyone else, and may change it. */
  prepare?(message: unknown): void;
  /** Says which player this is, in place of the site's cookie. */
  token?: string;
  /** Outside a browser, the origin and the cookie that one would send. */
  headers?: Record<string, string>;
};

/** A socket to the server, which keeps trying for as long as it is open. */
export class Connection {
  readonly #socket: Socket;
  readonly #listeners = new Listeners();
  readonly #hasServer: boolean;
  readonly #signUp: ConnectionOptions['signUp'];
  readonly #prepare: ConnectionOptions['prepare'];
  /** When the latest requests were sent, or are to be, by `performance.now()`. */
  readonly #sentAt: number[] = [];
  #signingUp?: Promise<Refusal | undefined>;
  #status: ConnectionStatus = 'connecting';

  /** `site` is the address of the site's folder. */
  constructor(site: string, { signUp, prepare, token, headers }: ConnectionOptions = {}) {
    this.#signUp = signUp;
    this.#prepare = prepare;
    const { origin, pathname } = new URL(SOCKET_PATH, site);
    this.#hasServer = origin.startsWith('http');
    // Long-polling would need every request of a browser to reach the same server.
    this.#socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      autoConnect: false,
      forceNew: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      timeout: PATIENCE_MS,
      auth: { token },
      extraHeaders: headers,
    });
    this.#socket.onAny((_, message) => prepare?.(message));
    this.#socket.on('connect', () => this.#show('connected'));
    this.#socket.on('disconnect', () => this.#signingUp || this.#show('lost'));
    this.#socket.on('connect_error', () =>
      this.#show(['connecting', 'unreachable'].includes(this.#status) ? 'unreachable' : 'lost'),
    );
  }

  /** Connects. Returns the function that disconnects. */
  readonly open = (): (() => void) => {
    this.#status = 'connecting';
    // A page opened as a file has no server.
    if (this.#hasServer) this.#socket.connect();
    else this.#show('unreachable');
    return () => void this.#socket.disconnect();
  };

  readonly getStatus = (): ConnectionStatus => this.#status;
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Hears what the server says unasked. Returns the function that stops listening. */
  on<Event extends keyof ServerEvents>(event: Event, listener: ServerEvents[Event]): () => void {
    this.#socket.on<string>(event, listener);
    return () => void this.#socket.off<string>(event, listener);
  }

  /** The server's reply, or null if none came. The request may then have been carried out or not. */
  async ask(request: LiveRequest): Promise<Reply | null> {
    const reply = await this.#send(request);
    if (reply?.refusal?.code !== 'no-player' || !this.#signUp) return reply;
    this.#signingUp ??= this.#connectAsPlayer().finally(() => (this.#signingUp = undefined));
    const refusal = await this.#signingUp;
    return refusal ? { refusal } : this.#send(request);
  }

  /** A socket carries the cookie that the browser had when it was opened, so a new cookie needs a new socket. */
  async #connectAsPlayer(): Promise<Refusal | undefined> {
    const refusal = await this.#signUp!();
    if (refusal || !this.#socket.active) return refusal;
    await new Promise((resolve) =>
      this.#socket
        .disconnect()
        .once('connect', () => resolve(null))
        .once('connect_error', resolve)
        .connect(),
    );
    return undefined;
  }

  async #send(request: LiveRequest): Promise<Reply | null> {
    const wait = this.#socket.connected ? this.#takeTurnToSend() : 0;
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    if (!this.#socket.connected) return null;
    const { id } = this.#socket;
    try {
      const reply: Reply = await this.#socket
        .timeout(PATIENCE_MS)
        .emitWithAck('request', { version: PROTOCOL, ...request });
      this.#prepare?.(reply);
      return reply;
    } catch {
      // A silent line, as in a tunnel, is not worth waiting on until its heartbeat fails.
      if (this.#socket.connected && this.#socket.id === id) this.#socket.disconnect().connect();
      return null;
    }
  }

  /** How long the next request must wait, to keep within the server's limit. */
  #takeTurnToSend(): number {
    const now = performance.now();
    const earliest = this.#sentAt.length < MESSAGES_A_SECOND ? now : this.#sentAt.shift()! + WINDOW_MS;
    this.#sentAt.push(Math.max(now, earliest));
    return earliest - now;
  }

  #show(status: ConnectionStatus): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#listeners.notify();
  }
}
