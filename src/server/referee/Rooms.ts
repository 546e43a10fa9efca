import type { Server, Socket } from 'socket.io';
import { phrase } from '../../domain/support/phrase.js';
import type { ChatLine } from '../../live/requests.js';
import { updateFor, type Known } from '../../live/state.js';
import { keepChatLine, takeChatLine } from '../database/chatLines.js';
import type { Database } from '../database/schema.js';
import {
  addWatcher,
  countWatchers,
  isInSight,
  removeStrandedWatchers,
  removeWatcher,
} from '../database/watchers.js';
import { WorkQueues } from '../WorkQueues.js';
import type { GameClock } from './GameClock.js';
import type { Games } from './Games.js';
import { knownOf, otherSide, type LiveGame, type SideNumber } from './liveGame.js';
import { Refused } from './Refused.js';
import { showsToSpectators, spectatorViewSince } from './spectatorViewOf.js';
import { stateFor } from './stateFor.js';

const SIDES = [0, 1] as const;
/** Beside the two seats, a socket may be a spectator's, or that of a tournament's host or entrant. */
const [SPECTATOR, MEMBER] = [2, 3];
const MAX_SPECTATORS = 500;
const roomOf = (code: string, side: number): string => `${code} ${side}`;

type RoomsOptions = {
  io: Server;
  database: Database;
  games: Games;
  clock: GameClock;
  now(): number;
  isOneOfSeveral: boolean;
  fail(error: unknown): void;
};

/** The sockets that watch each seat, game or tournament. Other servers are told only that something changed, and read it for themselves. */
export class Rooms {
  readonly #options: RoomsOptions;
  /** A socket that closes stays here until its row has been deleted. */
  readonly #watched = new Map<Socket, { code: string; side: number; isHidden: boolean }>();
  /** Spectators come in one at a time, or all who came together would find the same place free. */
  readonly #arrivals = new WorkQueues();

  constructor(options: RoomsOptions) {
    this.#options = options;
    const { io, games, fail } = options;
    games.onChange((code, game, before) => {
      if (!before) return;
      const shows = showsToSpectators(game, before);
      this.#sendUpdate(code, game, knownOf(before), shows);
      this.#tellOtherServers('changed', code, knownOf(before) ?? null, shows);
    });
    io.on('changed', (code: string, known: Known | null, shows: boolean) =>
      this.#passOn(code, known ?? undefined, shows).catch(fail),
    );
    io.on('came-or-went', (code: string) => this.#sendPresence(code).catch(fail));
  }

  /** From now on the socket is told of this seat, and of no other. */
  async watch(socket: Socket, code: string, side: number, isHidden: boolean): Promise<void> {
    const { database, clock } = this.#options;
    const before = this.#watched.get(socket);
    if (before?.code !== code || before.side !== side) await this.leave(socket);
    const watcher = { socket: socket.id, server: clock.server, code, side, is_hidden: Number(isHidden) };
    const isNews = await addWatcher(database, watcher);
    this.#watched.set(socket, { code, side, isHidden });
    if (socket.disconnected) return this.leave(socket);
    await socket.join(roomOf(code, side));
    await (isNews ? this.#announcePresence(code) : this.#sendPresence(code));
    const phrase = !isHidden && side < SPECTATOR && (await takeChatLine(database, code, side));
    if (phrase) socket.emit('phrase', phrase);
  }

  /** From now on the socket is in the audience of this game or tournament. */
  async attend(socket: Socket, code: string, isMember: boolean): Promise<void> {
    if (isMember || this.#watched.get(socket)?.code === code)
      return this.watch(socket, code, isMember ? MEMBER : SPECTATOR, false);
    await this.#arrivals.run(code, async () => {
      if (((await countWatchers(this.#options.database, code)).get(SPECTATOR) ?? 0) >= MAX_SPECTATORS)
        throw new Refused(
          'full',
          phrase(
            'There is room for {count, plural, one {# to watch} other {# to watch}}, and it is all taken.',
            { count: MAX_SPECTATORS },
          ),
        );
      await this.watch(socket, code, SPECTATOR, false);
    });
  }

  /** Whether any of a game's or a tournament's audience is on this server. */
  hasAudience(code: string): boolean {
    return this.#isWatchedHere(code, [SPECTATOR, MEMBER]);
  }

  /** Whether a seat is on show on a screen that this server serves. */
  isInSightHere(code: string, side: SideNumber): boolean {
    const { adapter, sockets } = this.#options.io.sockets;
    const ids = [...(adapter.rooms.get(roomOf(code, side)) ?? [])];
    return ids.some((id) => this.#watched.get(sockets.get(id)!)?.isHidden === false);
  }

  /** Sends something to the audience on this server. */
  tellAudience(code: string, event: 'spectator-update' | 'tournament', view: object): void {
    this.#options.io.local.to([roomOf(code, SPECTATOR), roomOf(code, MEMBER)]).emit(event, view);
  }

  async leave(socket: Socket): Promise<void> {
    const seat = this.#watched.get(socket);
    if (!seat) return;
    await socket.leave(roomOf(seat.code, seat.side));
    await removeWatcher(this.#options.database, socket.id);
    this.#watched.delete(socket);
    await this.#announcePresence(seat.code);
  }

  /** Passes a chat line on, or keeps it for a side that is away. */
  async say(code: string, to: SideNumber, phrase: ChatLine): Promise<void> {
    const { io, database, now } = this.#options;
    if (!(await isInSight(database, code, to)))
      await keepChatLine(database, { code, side: to, phrase, said_at: now() });
    io.to(roomOf(code, to)).emit('phrase', phrase);
  }

  /** Tells of those whose server has stopped, and of those who left while the database was out of reach. */
  async sweep(): Promise<void> {
    for (const socket of this.#watched.keys()) if (socket.disconnected) await this.leave(socket);
    for (const code of await removeStrandedWatchers(this.#options.database))
      await this.#announcePresence(code);
  }

  #isWatchedHere(code: string, sides: readonly number[] = SIDES): boolean {
    return sides.some((side) => this.#options.io.sockets.adapter.rooms.has(roomOf(code, side)));
  }

  async #passOn(code: string, known: Known | undefined, shows: boolean): Promise<void> {
    if (!this.#isWatchedHere(code) && !this.hasAudience(code)) return;
    this.#sendUpdate(code, await this.#options.games.find(code), known, shows);
  }

  #sendUpdate(code: string, game: LiveGame, known: Known | undefined, shows: boolean): void {
    const { io, clock } = this.#options;
    for (const side of SIDES)
      if (game.sides[side])
        io.local.to(roomOf(code, side)).emit('update', updateFor(stateFor(game, side, clock.roughly), known));
    if (shows && this.hasAudience(code))
      this.tellAudience(code, 'spectator-update', spectatorViewSince(game, known));
  }

  async #sendPresence(code: string): Promise<void> {
    if (!this.#isWatchedHere(code)) return;
    const watched = await countWatchers(this.#options.database, code);
    for (const side of SIDES)
      this.#options.io.local
        .to(roomOf(code, side))
        .emit('presence', watched.has(otherSide(side)), watched.get(SPECTATOR) ?? 0);
  }

  #announcePresence(code: string): Promise<void> {
    this.#tellOtherServers('came-or-went', code);
    return this.#sendPresence(code);
  }

  #tellOtherServers(event: string, ...values: unknown[]): void {
    if (this.#options.isOneOfSeveral) this.#options.io.serverSideEmit(event, ...values);
  }
}
