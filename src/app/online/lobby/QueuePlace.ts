import { Listeners } from '../../../domain/support/Listeners.js';
import type { Connection } from '../../../live/Connection.js';
import type { Person } from '../../../live/fields.js';
import type { Refusal } from '../../../live/replies.js';
import type { LiveState, LiveUpdate } from '../../../live/state.js';
import { browserState, type StoredPlace } from '../../storage/browserState.js';
import { subscribeToStorage } from '../../storage/SafeStorage.js';
import { stopAll } from '../../support/stopAll.js';

/** The server says when a partner is found. Asking again covers a lost message, or a fault. */
const ASK_AGAIN_MS = 5000;
const LONELY_AFTER_MS = 20_000;
/** Someone who has pressed nothing for this long is unlikely to answer a call. */
const AWAY_AFTER_MS = 3_600_000;
/** An open tab renews the stored place this often. A hidden tab's timers may run only once a minute. */
const RENEW_MS = 30_000;
/** A place that no tab has renewed for this long is from an earlier visit. */
const ABANDONED_AFTER_MS = 120_000;
/** Once the time to arrange is up, the other side's browser has this long to end the game. */
const GRACE_MS = 5000;

/** How the player stands. `ended` says why they are out, if they did not choose to be. */
export type QueueSnapshot =
  | { readonly stage: 'out'; readonly ended?: StoredPlace['ended'] }
  | { readonly stage: 'waiting' | 'lonely' | 'unheard' }
  | { readonly stage: 'called'; readonly code: string; readonly secondsLeft?: number };

type QueuePlaceOptions = {
  newConnection(): Connection;
  person(): Person;
  /** Is told how the game stands to which the player is called. */
  onState(code: string, state: LiveState): void;
};

/**
 * A connection, and what has been heard on it. The server pairs a socket only once, so after `code` is set a new
 * wait needs a new socket.
 */
type QueueSocket = {
  connection: Connection;
  close(): void;
  code?: string;
  deadline?: number;
  isFaulty?: boolean;
};

/**
 * The player's place among those who will play anyone, whatever screen they are on. It is stored, so it outlasts a
 * reload and all tabs agree on it. Each tab holds it with a socket of its own, and the server counts them as one.
 */
export class QueuePlace {
  readonly #options: QueuePlaceOptions;
  readonly #listeners = new Listeners();
  #socket?: QueueSocket;
  #snapshot: QueueSnapshot = { stage: 'out' };

  constructor(options: QueuePlaceOptions) {
    this.#options = options;
  }

  readonly getSnapshot = (): QueueSnapshot => this.#snapshot;
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Follows the stored place. Returns the function that stops following it, and leaves it stored. */
  start(): () => void {
    const isHeld = Date.now() - (browserState.queue.get()?.renewedAt ?? 0) < ABANDONED_AFTER_MS;
    if (!isHeld) browserState.queue.set(null);
    this.#matchStorage();
    return stopAll(
      subscribeToStorage(() => this.#matchStorage()),
      () => this.#closeSocket(),
    );
  }

  /** Takes a place, unless the player has one. */
  readonly join = (): void => {
    const now = Date.now();
    if (!heldPlace()) this.#store({ since: now, activeAt: now, renewedAt: now });
  };

  /** Gives up the place and declines any call. With no place, it forgets why the last one ended. */
  readonly leave = (): void => this.#end();

  /** Notes that the player is still at the device. */
  readonly noteActivity = (): void => {
    const place = heldPlace();
    if (place && Date.now() - place.activeAt > RENEW_MS) this.#store({ ...place, activeAt: Date.now() });
  };

  /** Notes that the player has opened a live game. That answers a call to it, and any other game ends the wait. */
  noteOpened(code: string): void {
    const place = heldPlace();
    if (place?.code === code) this.#store(null);
    else if (place) this.#end('other-game');
  }

  /** A game that the player will not come to is called off, so that the other side need not wait for its clock. */
  #end(ended?: StoredPlace['ended']): void {
    const [place, socket] = [heldPlace(), this.#socket];
    if (place?.code && socket) {
      this.#socket = undefined;
      void socket.connection.ask({ type: 'call-off', code: place.code, round: 0 }).finally(socket.close);
    }
    this.#store(place && ended ? { ...place, code: undefined, ended } : null);
  }

  #store(place: StoredPlace | null): void {
    browserState.queue.set(place);
    this.#matchStorage();
  }

  /** Brings the socket and the snapshot into line with what is stored. */
  #matchStorage(): void {
    const place = heldPlace();
    if (!place || (this.#socket?.code && this.#socket.code !== place.code)) this.#closeSocket();
    if (place && !this.#socket) this.#openSocket();
    if (place?.code && !this.#socket!.code) {
      this.#socket!.code = place.code;
      void this.#ask(this.#socket!);
    }
    const snapshot = this.#makeSnapshot();
    if (JSON.stringify(snapshot) === JSON.stringify(this.#snapshot)) return;
    this.#snapshot = snapshot;
    this.#listeners.notify();
  }

  #makeSnapshot(): QueueSnapshot {
    const [place, socket] = [browserState.queue.get(), this.#socket];
    if (!place || !socket) return { stage: 'out', ended: place?.ended };
    if (place.code) {
      const secondsLeft =
        socket.deadline && Math.max(0, Math.ceil((socket.deadline - performance.now()) / 1000));
      return { stage: 'called', code: place.code, secondsLeft };
    }
    if (socket.isFaulty || ['lost', 'unreachable'].includes(socket.connection.getStatus()))
      return { stage: 'unheard' };
    return { stage: Date.now() - place.since < LONELY_AFTER_MS ? 'waiting' : 'lonely' };
  }

  #openSocket(): void {
    const connection = this.#options.newConnection();
    const socket: QueueSocket = { connection, close: () => stop() };
    const asking = setInterval(() => this.#ask(socket), ASK_AGAIN_MS);
    const ticking = setInterval(() => socket === this.#socket && this.#tick(), 1000);
    const stop = stopAll(
      () => [asking, ticking].forEach(clearInterval),
      connection.on('paired', (code) => this.#takeCall(socket, code)),
      connection.on('update', (update) => this.#takeUpdate(socket, update)),
      connection.open(),
      connection.subscribe(() => {
        void this.#ask(socket);
        this.#matchStorage();
      }),
    );
    this.#socket = socket;
  }

  #closeSocket(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  #tick(): void {
    const [place, now] = [heldPlace(), Date.now()];
    if (place && !place.code && now - place.activeAt >= AWAY_AFTER_MS) this.#end('away');
    else if (place && now - place.renewedAt >= RENEW_MS) this.#store({ ...place, renewedAt: now });
    else this.#matchStorage();
  }

  /** Asks for a place or, once called, for news of the game. */
  async #ask(socket: QueueSocket): Promise<void> {
    const { connection, code } = socket;
    if (socket !== this.#socket || connection.getStatus() !== 'connected') return;
    const reply = await connection.ask(
      code ? { type: 'watch', code, isHidden: true } : { type: 'seek', person: this.#options.person() },
    );
    if (!reply || socket !== this.#socket) return;
    socket.isFaulty = reply.refusal?.code === 'fault';
    if (reply.code) this.#takeCall(socket, reply.code);
    else if (reply.update) this.#takeUpdate(socket, reply.update);
    else if (reply.refusal && !socket.isFaulty) this.#takeRefusal(reply.refusal);
    else this.#matchStorage();
  }

  #takeRefusal(refusal: Refusal): void {
    if (refusal.code === 'no-such-game') this.#waitOn();
    else this.#end(refusal);
  }

  #takeCall(socket: QueueSocket, code: string): void {
    const place = heldPlace();
    if (place && !place.code && socket === this.#socket) this.#store({ ...place, code });
  }

  #takeUpdate(socket: QueueSocket, update: LiveUpdate): void {
    if (!socket.code) return;
    if (!('after' in update)) this.#options.onState(socket.code, update);
    const place = heldPlace();
    if (socket !== this.#socket || place?.code !== socket.code) return;
    const { me, calledOff, msLeft } = update;
    // The player has answered, or declined, on another device.
    if (me.isReady || update.round > 0 || calledOff?.by === 'me') return this.#store(null);
    if (calledOff?.onTime) return this.#store({ ...place, code: undefined, ended: 'missed' });
    if (calledOff) return this.#waitOn();
    if (msLeft !== null && msLeft < -GRACE_MS) return this.#end('missed');
    socket.deadline = msLeft === null ? undefined : performance.now() + msLeft;
    this.#matchStorage();
  }

  /** Goes back to waiting, after a call that came to nothing through no fault of the player's. */
  #waitOn(): void {
    const place = heldPlace();
    if (place) this.#store({ ...place, code: undefined });
  }
}

function heldPlace(): StoredPlace | undefined {
  const place = browserState.queue.get();
  return place && !place.ended ? place : undefined;
}
