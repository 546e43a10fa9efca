import { randomUUID } from 'node:crypto';
import type { Server, Socket } from 'socket.io';
import type { Phrase } from '../live/internal.js';
import { findGame } from './database/games.js';
import type { Database } from './database/schema.js';
import { addWatcher, removeWatcher, renewWatchers, watchedSides } from './database/watchers.js';
import { otherSide, type LiveGame, type SideNumber } from './liveGame.js';
import { stateFor } from './stateFor.js';

const SIDES = [0, 1] as const;
const roomOf = (code: string, side: SideNumber): string => `${code} ${side}`;

type RoomsOptions = {
  io: Server;
  database: Database;
  now(): number;
  isOneOfSeveral: boolean;
  fail(error: unknown): void;
};

/** The sockets that watch each seat. Other servers are told only that something changed, and read it for themselves. */
export class Rooms {
  readonly #options: RoomsOptions;
  readonly #server = randomUUID();
  readonly #watched = new Map<string, { code: string; side: SideNumber }>();

  constructor(options: RoomsOptions) {
    this.#options = options;
    const { io, database, now, fail } = options;
    io.on(
      'changed',
      (code: string) =>
        this.#isWatchedHere(code) &&
        findGame(database, code, now()).then((game) => this.#sendState(code, game ?? null), fail),
    );
    io.on('came-or-went', (code: string) => this.#sendPresence(code).catch(fail));
  }

  /** From now on the socket is told of this seat, and of no other. */
  async watch(socket: Socket, code: string, side: SideNumber): Promise<void> {
    const { database, now } = this.#options;
    const before = this.#watched.get(socket.id);
    const isNew = before?.code !== code || before.side !== side;
    if (isNew) await this.leave(socket);
    this.#watched.set(socket.id, { code, side });
    await socket.join(roomOf(code, side));
    await addWatcher(database, { socket: socket.id, server: this.#server, code, side }, now());
    if (socket.disconnected) {
      // It left before its row was there to remove.
      this.#watched.set(socket.id, { code, side });
      await this.leave(socket);
    } else await (isNew ? this.#announcePresence(code) : this.#sendPresence(code));
  }

  async leave(socket: Socket): Promise<void> {
    const seat = this.#watched.get(socket.id);
    if (!seat) return;
    this.#watched.delete(socket.id);
    await socket.leave(roomOf(seat.code, seat.side));
    await removeWatcher(this.#options.database, socket.id);
    await this.#announcePresence(seat.code);
  }

  announce(code: string, game: LiveGame | null): void {
    this.#sendState(code, game);
    this.#tellOtherServers('changed', code);
  }

  say(code: string, to: SideNumber, phrase: Phrase): void {
    this.#options.io.to(roomOf(code, to)).emit('phrase', phrase);
  }

  /** Keeps this server's watchers alive, and tells of those whose server has died. */
  async renew(): Promise<void> {
    for (const code of await renewWatchers(this.#options.database, this.#server, this.#options.now()))
      await this.#announcePresence(code);
  }

  #isWatchedHere(code: string): boolean {
    return SIDES.some((side) => this.#options.io.sockets.adapter.rooms.has(roomOf(code, side)));
  }

  #sendState(code: string, game: LiveGame | null): void {
    for (const side of SIDES) {
      const room = this.#options.io.local.to(roomOf(code, side));
      if (!game) room.emit('gone');
      else if (game.sides[side]) room.emit('state', stateFor(game, side, this.#options.now()));
    }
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

  #tellOtherServers(event: string, code: string): void {
    if (this.#options.isOneOfSeveral) this.#options.io.serverSideEmit(event, code);
  }
}
