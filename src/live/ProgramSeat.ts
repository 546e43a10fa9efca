import { boardWithFleet } from '../domain/records/fleets.js';
import { BattleshipsError, type ErrorCode } from '../domain/support/errors.js';
import { Listeners } from '../domain/support/Listeners.js';
import type { Coord, Move, Placement, PlayerSnapshot, Rules } from '../domain/types.js';
import { checkSquares, checkWeapon } from './checkMove.js';
import { plainName } from './drawnNames.js';
import { closed, errorFor } from './errors.js';
import { Lifetime } from './Lifetime.js';
import type { RemotePlayer } from './RemotePlayer.js';
import { knownIn, type LiveState } from './state.js';
import type { GameStatus, LiveGame } from './types.js';

/** After one of these the seat is lost. Any other refusal is of one request, and the game goes on. */
const FATAL: readonly ErrorCode[] = ['no-such-game', 'no-player', 'not-allowed', 'outdated'];

const positionIn = (state: LiveState): string => JSON.stringify([knownIn(state), state.battle?.isMyTurn]);

/** The site's `RemotePlayer` as a program wants it: mistakes throw as a `Player`'s do, and each stage can be awaited. */
export class ProgramSeat implements LiveGame {
  readonly link: string;
  readonly #remote: RemotePlayer;
  readonly #listeners = new Listeners();
  readonly #lifetime = new Lifetime();
  /** A move that has been made here, until the game has moved on from the position in which it was made. */
  #pending?: { readonly position: string; send(): void };
  #heard?: PlayerSnapshot;
  #whileSending?: PlayerSnapshot;
  #status!: GameStatus;

  private constructor(remote: RemotePlayer, link: string) {
    this.link = link;
    this.#remote = remote;
    this.#readStatus(null);
    remote.subscribe(() => this.#onChange());
    this.#lifetime.onEnd(remote.start());
  }

  /** Takes up a seat, and waits to hear how its game stands. It is closed when its client is. */
  static async open(remote: RemotePlayer, link: string, client: Lifetime): Promise<ProgramSeat> {
    client.check();
    const seat = new ProgramSeat(remote, link);
    seat.#lifetime.onEnd(client.onEnd(seat.close));
    return seat.#until(() => (remote.getStatus().state ? seat : undefined));
  }

  get rules(): Rules {
    return this.#remote.getSnapshot().own.rules;
  }

  /** While a move is on its way, it is not this side's turn. */
  readonly getSnapshot = (): PlayerSnapshot => {
    const heard = this.#remote.getSnapshot();
    const { error, isCalledOff } = this.#status;
    if (!heard.isMyTurn || !(this.#pending || error || isCalledOff)) return heard;
    if (heard !== this.#heard) this.#whileSending = { ...heard, isMyTurn: false, shotsLeft: 0 };
    this.#heard = heard;
    return this.#whileSending!;
  };

  readonly getStatus = (): GameStatus => this.#status;
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  attack(at: Coord): void {
    this.fire([at]);
  }

  fire(squares: readonly Coord[]): void {
    this.#checkOpen();
    checkSquares(this.getSnapshot(), squares);
    const copies = squares.map(({ row, col }) => ({ row, col }));
    this.#send(() => this.#remote.fire(copies));
  }

  use(move: Move): void {
    if (!move?.weapon) return this.attack(move);
    this.#checkOpen();
    checkWeapon(this.getSnapshot(), move);
    const { row, col, weapon, heading } = move;
    this.#send(() => this.#remote.use({ row, col, weapon, ...(weapon === 'torpedo' && { heading }) }));
  }

  resign(): void {
    this.#checkOpen();
    this.#remote.resign();
  }

  claim(): void {
    this.#checkOpen();
    // A tournament's server acts on its deadlines itself.
    if (!this.#state.tournament) this.#remote.claim();
  }

  async ready(ships: readonly Placement[]): Promise<void> {
    this.#checkOpen();
    this.#remote.ready(boardWithFleet(this.rules, ships).ownerView().ships);
    await this.#until(() => {
      if (this.#status.isReady) return true;
      return void this.#checkOpen();
    });
  }

  finished(): Promise<PlayerSnapshot['winner']> {
    return this.#until(() => (this.#status.isCalledOff ? null : (this.getSnapshot().winner ?? undefined)));
  }

  async rematch(): Promise<void> {
    this.#checkOpen();
    const { round, ending, tournament } = this.#state;
    if (tournament) throw new BattleshipsError('not-allowed', 'A game in a tournament has no rematch.');
    if (!ending) throw new BattleshipsError('too-soon', 'This battle is not over.');
    this.#remote.rematch(true);
    await this.#until(() => this.#state.round > round || undefined);
  }

  readonly close = (): void => this.#end(closed());

  get #state(): LiveState {
    return this.#remote.getStatus().state!;
  }

  #checkOpen(): void {
    this.#lifetime.check();
    if (this.#status.isCalledOff) throw new BattleshipsError('called-off', 'This game was called off.');
  }

  #until<T>(read: () => T | undefined): Promise<T> {
    return this.#lifetime.waitFor(this.subscribe, read);
  }

  #send(send: () => void): void {
    this.#pending = { position: positionIn(this.#state), send };
    send();
  }

  #end(error: BattleshipsError): void {
    if (this.#status.error) return;
    this.#readStatus(error);
    this.#lifetime.end(error);
    this.#listeners.notify();
  }

  #onChange(): void {
    if (this.#status.error) return;
    const { state, refusal, inFlight } = this.#remote.getStatus();
    if (refusal && FATAL.includes(refusal.code)) return this.#end(errorFor(refusal));
    if (this.#pending && (this.#pending.position !== positionIn(state!) || state!.calledOff))
      this.#pending = undefined;
    if (this.#pending && inFlight.length === 0) {
      // The game changed in some other way, as when a host shows a name, so the server took the move for a stale one.
      if (!refusal) return this.#pending.send();
      if (refusal.retryAfterMs === undefined) this.#pending = undefined;
    }
    this.#readStatus(null);
    this.#listeners.notify();
  }

  #readStatus(error: BattleshipsError | null): void {
    const { state, connection, isEnemyConnected, deadline } = this.#remote.getStatus();
    const enemy = state?.enemy;
    this.#status = {
      isConnected: connection === 'connected' && !error,
      enemy: enemy
        ? { name: plainName(enemy.name), isBot: !!enemy.isBot, isConnected: isEnemyConnected }
        : null,
      isReady: !!state?.me.isReady,
      isCalledOff: !!state?.calledOff,
      deadline: deadline === null ? null : Math.round(Date.now() + deadline - performance.now()),
      error,
    };
  }
}
