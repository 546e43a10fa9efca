import { BattleshipsError, type Coord, type Placement, type PlayerSnapshot } from '../domain/index.js';
import { Listeners, type Seat } from '../domain/internal.js';
import type { Connection, ConnectionStatus } from './Connection.js';
import { snapshotIn, type LiveState, type Refusal } from './replies.js';
import type { LiveRequest, Phrase } from './requests.js';

/** A game's code, and the secret that proves a seat in it. */
export type SeatKey = { readonly code: string; readonly secret: string };

/** All that a live game shows apart from the battle itself. */
export type LiveStatus = {
  readonly connection: ConnectionStatus;
  /** Null until the server has answered. */
  readonly state: LiveState | null;
  readonly isEnemyConnected: boolean;
  /** When this turn's time runs out, by this device's clock. */
  readonly deadline: number | null;
  /** The squares fired at whose answer is on its way. */
  readonly inFlight: readonly Coord[];
  readonly refusal: Refusal | null;
  /** What each side said last, and which of them spoke most recently. */
  readonly said: { readonly me?: Phrase; readonly enemy?: Phrase; readonly speaker?: 'me' | 'enemy' };
};

/** A message can be lost with no sign of it, so the whole state is asked for this often. */
const REFRESH_MS = 15_000;
const RETRY_MS = 1000;

/** One seat of a live game. It knows only what the server sends, and keeps sending a move until it is answered. */
export class RemotePlayer implements Seat {
  readonly #connection: Connection;
  readonly #key: SeatKey;
  readonly #listeners = new Listeners();
  readonly #unanswered = new Set<LiveRequest>();
  #snapshot?: PlayerSnapshot;
  #status: LiveStatus = {
    connection: 'connecting',
    state: null,
    isEnemyConnected: true,
    deadline: null,
    inFlight: [],
    refusal: null,
    said: {},
  };

  constructor(connection: Connection, { code, secret }: SeatKey) {
    this.#connection = connection;
    this.#key = { code, secret };
    connection.listen({
      state: (state) => this.#take(state),
      presence: (isEnemyConnected) => this.#show({ isEnemyConnected }),
      phrase: (enemy) => this.#show({ said: { ...this.#status.said, enemy, speaker: 'enemy' } }),
      gone: this.refresh,
    });
    connection.subscribe(() => {
      this.#show({ connection: connection.getStatus() });
      this.refresh();
    });
  }

  /** Connects. Returns the function that disconnects. */
  readonly start = (): (() => void) => {
    const close = this.#connection.open();
    const timer = setInterval(this.refresh, REFRESH_MS);
    return () => {
      clearInterval(timer);
      close();
    };
  };

  /** Asks for the whole state, and sends again whatever has not been answered. */
  readonly refresh = (): void => {
    for (const request of [{ type: 'watch', ...this.#key } as const, ...this.#unanswered])
      void this.#send(request);
  };

  /** The battle. Ask only once the status has a state. */
  readonly getSnapshot = (): PlayerSnapshot => this.#snapshot!;
  readonly getStatus = (): LiveStatus => this.#status;
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  attack(at: Coord): void {
    this.fire([at]);
  }

  fire(squares: readonly Coord[]): void {
    if (!this.#snapshot?.isMyTurn || this.#status.inFlight.length > 0)
      throw new BattleshipsError('out-of-turn', 'It is not your turn.');
    this.#show({ inFlight: squares });
    this.#move({ type: 'fire', ...this.#key, state: this.#state.number, squares });
  }

  resign(): void {
    this.#move({ type: 'resign', ...this.#key, round: this.#state.round });
  }

  /** Sends this side's fleet. */
  ready(ships: readonly Placement[]): void {
    this.#move({ type: 'ready', ...this.#key, round: this.#state.round, ships });
  }

  /** Claims the win, once the other side's time is up. */
  claim(): void {
    this.#move({ type: 'claim', ...this.#key, state: this.#state.number });
  }

  /** Offers a rematch, or accepts one. */
  rematch(): void {
    this.#move({ type: 'rematch', ...this.#key, round: this.#state.round });
  }

  /** Calls off a game whose battle has not begun. */
  leave(): void {
    this.#move({ type: 'leave', ...this.#key });
  }

  say(phrase: Phrase): void {
    this.#show({ said: { ...this.#status.said, me: phrase, speaker: 'me' } });
    void this.#send({ type: 'say', ...this.#key, phrase });
  }

  get #state(): LiveState {
    return this.#status.state!;
  }

  #move(request: LiveRequest): void {
    this.#unanswered.add(request);
    this.#show({ refusal: null });
    void this.#send(request);
  }

  async #send(request: LiveRequest): Promise<void> {
    const reply = await this.#connection.ask(request);
    if (!reply) return;
    const { state, refusal } = reply;
    if (refusal?.code === 'too-fast' || refusal?.code === 'fault') {
      if (request.type !== 'say')
        setTimeout(() => void this.#send(request), refusal.retryAfterMs ?? RETRY_MS);
      return this.#show({ refusal });
    }
    const wasWaiting = this.#unanswered.delete(request);
    if (state) this.#take(state);
    if (refusal?.code === 'stale') void this.#send({ type: 'watch', ...this.#key });
    if (wasWaiting && request.type === 'fire' && request.squares === this.#status.inFlight)
      this.#show({ inFlight: [] });
    // A stale move is a repeat, or one that another tab got ahead of. The state says all that there is to say.
    const shown = refusal?.code === 'stale' ? null : (refusal ?? null);
    if (shown || this.#status.refusal) this.#show({ refusal: shown });
  }

  #take(state: LiveState): void {
    const known = this.#status.state;
    if (known && state.number <= known.number) return;
    this.#snapshot = snapshotIn(state);
    const deadline = state.msLeft === null ? null : Date.now() + state.msLeft;
    this.#show({ state, deadline, inFlight: [], ...(state.round !== known?.round && { said: {} }) });
  }

  #show(change: Partial<LiveStatus>): void {
    this.#status = { ...this.#status, ...change };
    this.#listeners.notify();
  }
}
