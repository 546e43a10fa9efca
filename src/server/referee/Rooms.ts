import type { Server, Socket } from 'socket.io';
import { updateFor, type Known, type Phrase } from '../../live/internal.js';
import { findGame } from '../database/games.js';
import { keepPhrase, takePhrase } from '../database/phrases.js';
import type { Database } from '../database/schema.js';
import {
  addWatcher,
  isInSight,
  removeStrandedWatchers,
  removeWatcher,
  watchedSides,
} from '../database/watchers.js';
import type { GameClock } from './GameClock.js';
import type { Games } from './Games.js';
import { knownOf, otherSide, type LiveGame, type SideNumber } from './liveGame.js';
import { stateFor } from './stateFor.js';

const SIDES = [0, 1] as const;
const roomOf = (code: string, side: SideNumber): string => `${code} ${side}`;

type RoomsOptions = {
  io: Server;
  database: Database;
  games: Games;
  clock: GameClock;
  now(): number;
  isOneOfSeveral: boolean;
  fail(error: unknown): void;
};

/** The sockets that watch each seat. Other servers are told only that something changed, and read it for themselves. */
export class Rooms {
  readonly #options: RoomsOptions;
  /** A socket that closes stays here until its row has been deleted. */
  readonly #watched = new Map<Socket, { code: string; side: SideNumber }>();

  constructor(options: RoomsOptions) {
    this.#options = options;
    const { io, games, fail } = options;
    games.onChange((code, game, before) => {
      if (!before) return;
      this.#sendUpdate(code, game, knownOf(before));
      this.#tellOtherServers('changed', code, knownOf(before) ?? null);
    });
    io.on('changed', (code: string, known: Known | null) =>
      this.#passOn(code, known ?? undefined).catch(fail),
    );
    io.on('came-or-went', (code: string) => this.#sendPresence(code).catch(fail));
  }

  /** From now on the socket is told of this seat, and of no other. */
  async watch(socket: Socket, code: string, side: SideNumber, isHidden: boolean): Promise<void> {
    const { database, clock } = this.#options;
    const before = this.#watched.get(socket);
    if (before?.code !== code || before.side !== side) await this.leave(socket);
    const isNews = await addWatcher(database, {
      socket: socket.id,
      server: clock.server,
      code,
      side,
      is_hidden: Number(isHidden),
    });
    this.#watched.set(socket, { code, side });
    if (socket.disconnected) return this.leave(socket);
    await socket.join(roomOf(code, side));
    await (isNews ? this.#announcePresence(code) : this.#sendPresence(code));
    const phrase = !isHidden && (await takePhrase(database, code, side));
    if (phrase) socket.emit('phrase', phrase);
  }

  async leave(socket: Socket): Promise<void> {
    const seat = this.#watched.get(socket);
    if (!seat) return;
    await socket.leave(roomOf(seat.code, seat.side));
    await removeWatcher(this.#options.database, socket.id);
    this.#watched.delete(socket);
    await this.#announcePresence(seat.code);
  }

  /** Passes a phrase on, or keeps it for a side that is away. */
  async say(code: string, to: SideNumber, phrase: Phrase): Promise<void> {
    const { io, database, now } = this.#options;
    if (!(await isInSight(database, code, to)))
      await keepPhrase(database, { code, side: to, phrase, said_at: now() });
    io.to(roomOf(code, to)).emit('phrase', phrase);
  }

  /** Tells of those whose server has stopped, and of those who left while the database was out of reach. */
  async sweep(): Promise<void> {
    for (const socket of this.#watched.keys()) if (socket.disconnected) await this.leave(socket);
    for (const code of await removeStrandedWatchers(this.#options.database))
      await this.#announcePresence(code);
  }

  #isWatchedHere(code: string): boolean {
    return SIDES.some((side) => this.#options.io.sockets.adapter.rooms.has(roomOf(code, side)));
  }

  async #passOn(code: string, known?: Known): Promise<void> {
    if (!this.#isWatchedHere(code)) return;
    const game = await findGame(this.#options.database, code, this.#options.now());
    if (game) this.#sendUpdate(code, game, known);
  }

  #sendUpdate(code: string, game: LiveGame, known?: Known): void {
    const { io, clock } = this.#options;
    for (const side of SIDES)
      if (game.sides[side])
        io.local.to(roomOf(code, side)).emit('update', updateFor(stateFor(game, side, clock.roughly), known));
  }

  async #sendPresence(code: string): Promise<void> {
    if (!this.#isWatchedHere(code)) return;
    const watched = await watchedSides(this.#options.database, code);
    for (const side of SIDES)
      this.#options.io.local.to(roomOf(code, side)).emit('presence', watched.includes(otherSide(side)));
  }

  #announcePresence(code: string): Promise<void> {
    this.#tellOtherServers('came-or-went', code);
    return this.#sendPresence(code);
  }

  #tellOtherServers(event: string, ...values: unknown[]): void {
    if (this.#options.isOneOfSeveral) this.#options.io.serverSideEmit(event, ...values);
  }
}
