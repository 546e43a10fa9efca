import { checkTurn } from '../domain/rules/turns.js';
import { Listeners } from '../domain/support/Listeners.js';
import type { Coord, Move, Placement, PlayerSnapshot, Seat } from '../domain/types.js';
import type { Connection, ConnectionStatus } from './Connection.js';
import type { Refusal, Reply } from './replies.js';
import type { LiveRequest, ChatLine } from './requests.js';
import { afterUpdate, follows, knownIn, snapshotIn, type LiveState, type LiveUpdate } from './state.js';

/** A game's code. A seat that was taken before there were players also has the secret that proves it. */
export type SeatKey = { readonly code: string; readonly secret?: string };

/** All that a live game shows apart from the battle itself. */
export type LiveStatus = {
  readonly connection: ConnectionStatus;
  /** Null until the server has answered. */
  readonly state: LiveState | null;
  readonly isEnemyConnected: boolean;
  readonly spectators: number;
  /** When the time runs out, by `performance.now()`, which does not jump when the device's clock is set. */
  readonly deadline: number | null;
  /** The moves that have been made here, and that the server has not answered yet. */
  readonly unanswered: readonly LiveRequest[];
  /** The squares fired at, or the weapon used, whose answer is on its way. */
  readonly inFlight: readonly Move[];
  readonly refusal: Refusal | null;
  /** How many times the server has come back with less of the game than was known here. */
  readonly rewinds: number;
  /** What each side said last, and which of them spoke most recently. */
  readonly said: { readonly me?: ChatLine; readonly enemy?: ChatLine; readonly speaker?: 'me' | 'enemy' };
};

/** A message can be lost with no sign of it, so the server is asked for news this often. */
const REFRESH_MS = 15_000;

/** One seat of a live game. It knows only what the server sends, and keeps sending a move until it is answered. */
export class RemotePlayer implements Seat {
  readonly #connection: Connection;
  readonly #code: string;
  readonly #secret?: string;
  #isHidden = false;
  readonly #listeners = new Listeners();
  #retry?: ReturnType<typeof setTimeout>;
  /** Whether the whole state has been heard since connecting. The server may have been restored before that. */
  #isInStep = false;
  #snapshot?: PlayerSnapshot;
  #status: LiveStatus = {
    connection: 'connecting',
    state: null,
    isEnemyConnected: true,
    spectators: 0,
    deadline: null,
    unanswered: [],
    inFlight: [],
    refusal: null,
    rewinds: 0,
    said: {},
  };

  constructor(connection: Connection, { code, secret }: SeatKey) {
    this.#connection = connection;
    this.#code = code;
    this.#secret = secret;
    connection.on('update', (update) => (this.#isInStep ? this.#take(update) : this.#watch()));
    connection.on('presence', (isEnemyConnected, spectators) => this.#show({ isEnemyConnected, spectators }));
    connection.on('phrase', (enemy) =>
      this.#show({ said: { ...this.#status.said, enemy, speaker: 'enemy' } }),
    );
    connection.subscribe(() => {
      this.#isInStep = false;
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
      clearTimeout(this.#retry);
      close();
    };
  };

  /** Asks for news, and sends again whatever has not been answered. */
  readonly refresh = (): void => {
    this.#watch();
    for (const move of this.#status.unanswered) void this.#send(move);
  };

  /** Tells the server whether the game is out of sight. If so, the player is sent a notification of their turn. */
  setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    this.refresh();
  }

  /** The battle. Ask only once the status has a state. */
  readonly getSnapshot = (): PlayerSnapshot => this.#snapshot!;
  readonly getStatus = (): LiveStatus => this.#status;
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  attack(at: Coord): void {
    this.fire([at]);
  }

  fire(squares: readonly Coord[]): void {
    this.#checkTurn();
    this.#move({ type: 'fire', code: this.#code, state: this.#state.number, squares });
  }

  use(move: Move): void {
    this.#checkTurn();
    this.#move({ type: 'use', code: this.#code, state: this.#state.number, move });
  }

  resign(): void {
    this.#move({ type: 'resign', code: this.#code, round: this.#state.round });
  }

  /** Sends this side's fleet. */
  ready(ships: readonly Placement[]): void {
    this.#move({ type: 'ready', code: this.#code, round: this.#state.round, ships });
  }

  /** Tells the server of the layout on show, which it readies if a tournament's time to arrange runs out. */
  arrange(ships: readonly Placement[]): void {
    this.#move({ type: 'arrange', code: this.#code, round: this.#state.round, ships });
  }

  /** Asks for the code by which others can watch. */
  share(): Promise<Reply | null> {
    return this.#connection.ask({ type: 'share', code: this.#code });
  }

  /** Ends the game once the other side's time is up: as a win in a battle, and with no result before one. */
  claim(): void {
    this.#move({ type: 'claim', code: this.#code, state: this.#state.number });
  }

  /** Offers or accepts a rematch or, with false, withdraws the offer. */
  rematch(wanted: boolean): void {
    this.#move({ type: 'rematch', code: this.#code, round: this.#state.round, wanted });
  }

  /** Calls off a game whose battle has not begun. */
  callOff(): void {
    this.#move({ type: 'call-off', code: this.#code, round: this.#state.round });
  }

  say(line: ChatLine): void {
    this.#show({ said: { ...this.#status.said, me: line, speaker: 'me' } });
    void this.#send({ type: 'say', code: this.#code, phrase: line });
  }

  get #state(): LiveState {
    return this.#status.state!;
  }

  #checkTurn(): void {
    const { phase = 'setup', isMyTurn = false } = this.#snapshot ?? {};
    checkTurn({ phase, isMyTurn: isMyTurn && this.#status.inFlight.length === 0 });
  }

  #watch(): void {
    void this.#send({
      type: 'watch',
      code: this.#code,
      secret: this.#secret,
      isHidden: this.#isHidden,
      known: this.#isInStep ? knownIn(this.#state) : undefined,
    });
  }

  #move(move: LiveRequest): void {
    const others = this.#status.unanswered.filter(({ type }) => type !== move.type);
    this.#show({ unanswered: [...others, move], refusal: null });
    void this.#send(move);
  }

  async #send(request: LiveRequest): Promise<void> {
    const stateWhenAsked = this.#status.state;
    const reply = await this.#connection.ask(request);
    if (!reply) return;
    const { update, refusal = null } = reply;
    if (refusal?.retryAfterMs !== undefined) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(this.refresh, refusal.retryAfterMs);
      return this.#show({ refusal: refusal.code === 'too-soon' ? null : refusal });
    }
    if (update) this.#take(update, stateWhenAsked);
    // A stale move is a repeat, or one that another tab got ahead of. The state says all that there is to say.
    const isStale = refusal?.code === 'stale';
    const unanswered = this.#status.unanswered.filter((move) => move !== request);
    const earlierRefusal = unanswered.length > 0 ? this.#status.refusal : null;
    this.#show({ unanswered, refusal: refusal && !isStale ? refusal : earlierRefusal });
    // Its own move is sent to a seat before the reply, so no change means that the two are out of step.
    const isUnheard = !update && request.type !== 'say' && this.#status.state === stateWhenAsked;
    if (isUnheard && request.type !== 'watch') this.#watch();
  }

  /** Messages can overtake each other, so only a reply that lacks what was known when it was asked for is a loss. */
  #take(update: LiveUpdate, stateWhenAsked?: LiveState | null): void {
    const known = this.#status.state;
    const state = afterUpdate(known, update);
    const isRewound =
      !!state && !!stateWhenAsked && !follows(state, stateWhenAsked) && !follows(state, known!);
    this.#isInStep = !!state && !(isRewound && 'after' in update);
    if (!state || !this.#isInStep) return this.#watch();

    const deadline = state.msLeft === null ? null : performance.now() + state.msLeft;
    if (known && !isRewound && state.number < known.number) return;
    if (state.number === known?.number && 'after' in update) return this.#show({ deadline });
    this.#snapshot = snapshotIn(state);
    this.#show({
      state,
      deadline,
      ...(known && state.round !== known.round && { said: {} }),
      ...(isRewound && { unanswered: [], rewinds: this.#status.rewinds + 1 }),
    });
  }

  #show(change: Partial<LiveStatus>): void {
    const { unanswered, state } = { ...this.#status, ...change };
    const inFlight = unanswered
      .filter((request) => 'state' in request && request.state === state?.number)
      .flatMap((request): readonly Move[] =>
        request.type === 'fire' ? request.squares : request.type === 'use' ? [request.move] : [],
      );
    this.#status = { ...this.#status, ...change, inFlight };
    this.#listeners.notify();
  }
}
