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

/** A socket, and what has been heard on it. The server gives a socket one game at most, whose `code` it then keeps. */
type Line = { connection: Connection; close(): void; code?: string; deadline?: number; isFaulty?: boolean };

/**
 * The player's place among those who will play anyone, whatever screen they are on. It is stored, so it outlasts a
 * reload and all tabs agree on it. Each tab holds it with a socket of its own, and the server counts them as one.
 */
export class QueuePlace {
  readonly #options: QueuePlaceOptions;
  readonly #listeners = new Listeners();
  #line?: Line;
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
    this.#follow();
    return stopAll(
      subscribeToStorage(() => this.#follow()),
      () => this.#hangUp(),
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
    const [place, line] = [heldPlace(), this.#line];
    if (place?.code && line) {
      this.#line = undefined;
      void line.connection.ask({ type: 'call-off', code: place.code, round: 0 }).finally(line.close);
    }
    this.#store(place && ended ? { ...place, code: undefined, ended } : null);
  }

  #store(place: StoredPlace | null): void {
    browserState.queue.set(place);
    this.#follow();
  }

  /** Brings the socket and the snapshot into line with what is stored. */
  #follow(): void {
    const place = heldPlace();
    if (!place || (this.#line?.code && this.#line.code !== place.code)) this.#hangUp();
    if (place && !this.#line) this.#dial();
    if (place?.code && !this.#line!.code) {
      this.#line!.code = place.code;
      void this.#ask(this.#line!);
    }
    const snapshot = this.#look();
    if (JSON.stringify(snapshot) === JSON.stringify(this.#snapshot)) return;
    this.#snapshot = snapshot;
    this.#listeners.notify();
  }

  #look(): QueueSnapshot {
    const [place, line] = [browserState.queue.get(), this.#line];
    if (!place || !line) return { stage: 'out', ended: place?.ended };
    if (place.code) {
      const secondsLeft = line.deadline && Math.max(0, Math.ceil((line.deadline - performance.now()) / 1000));
      return { stage: 'called', code: place.code, secondsLeft };
    }
    if (line.isFaulty || ['lost', 'unreachable'].includes(line.connection.getStatus()))
      return { stage: 'unheard' };
    return { stage: Date.now() - place.since < LONELY_AFTER_MS ? 'waiting' : 'lonely' };
  }

  #dial(): void {
    const connection = this.#options.newConnection();
    const line: Line = { connection, close: () => stop() };
    const asking = setInterval(() => this.#ask(line), ASK_AGAIN_MS);
    const ticking = setInterval(() => line === this.#line && this.#tick(), 1000);
    const stop = stopAll(
      () => [asking, ticking].forEach(clearInterval),
      connection.on('paired', (code) => this.#takeCall(line, code)),
      connection.on('update', (update) => this.#takeUpdate(line, update)),
      connection.open(),
      connection.subscribe(() => {
        void this.#ask(line);
        this.#follow();
      }),
    );
    this.#line = line;
  }

  #hangUp(): void {
    const line = this.#line;
    this.#line = undefined;
    line?.close();
  }

  #tick(): void {
    const [place, now] = [heldPlace(), Date.now()];
    if (place && !place.code && now - place.activeAt >= AWAY_AFTER_MS) this.#end('away');
    else if (place && now - place.renewedAt >= RENEW_MS) this.#store({ ...place, renewedAt: now });
    else this.#follow();
  }

  /** Asks for a place or, once called, for news of the game. */
  async #ask(line: Line): Promise<void> {
    const { connection, code } = line;
    if (line !== this.#line || connection.getStatus() !== 'connected') return;
    const reply = await connection.ask(
      code ? { type: 'watch', code, isHidden: true } : { type: 'seek', person: this.#options.person() },
    );
    if (!reply || line !== this.#line) return;
    line.isFaulty = reply.refusal?.code === 'fault';
    if (reply.code) this.#takeCall(line, reply.code);
    else if (reply.update) this.#takeUpdate(line, reply.update);
    else if (reply.refusal && !line.isFaulty) this.#takeRefusal(reply.refusal);
    else this.#follow();
  }

  #takeRefusal(refusal: Refusal): void {
    if (refusal.code === 'no-such-game') this.#waitOn();
    else this.#end(refusal);
  }

  #takeCall(line: Line, code: string): void {
    const place = heldPlace();
    if (place && !place.code && line === this.#line) this.#store({ ...place, code });
  }

  #takeUpdate(line: Line, update: LiveUpdate): void {
    if (!line.code) return;
    if (!('after' in update)) this.#options.onState(line.code, update);
    const place = heldPlace();
    if (line !== this.#line || place?.code !== line.code) return;
    const { me, calledOff, msLeft } = update;
    // The player has answered, or declined, on another device.
    if (me.isReady || update.round > 0 || calledOff?.by === 'me') return this.#store(null);
    if (calledOff?.onTime) return this.#store({ ...place, code: undefined, ended: 'missed' });
    if (calledOff) return this.#waitOn();
    if (msLeft !== null && msLeft < -GRACE_MS) return this.#end('missed');
    line.deadline = msLeft === null ? undefined : performance.now() + msLeft;
    this.#follow();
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
