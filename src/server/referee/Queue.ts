import type { Server, Socket } from 'socket.io';
import { RULES } from '../../domain/rules/ruleSets.js';
import { phrase } from '../../domain/support/phrase.js';
import type { Database } from '../database/schema.js';
import { addSeeker, pairSeekers, removeLapsedSeekers, removeSeeker } from '../database/seekers.js';
import { WorkQueues } from '../WorkQueues.js';
import type { GameClock } from './GameClock.js';
import { joined, newGame, type SeatHolder, type LiveGame } from './liveGame.js';
import { Refused } from './Refused.js';
import { asStranger } from './strangers.js';

const PACE = 60;

type QueueOptions = {
  io: Server;
  database: Database;
  clock: GameClock;
  allowsStrangers: boolean;
  now(): number;
};

/** The players who wait to play a stranger. A place lasts as long as its socket, and a pairing is sent as it is made. */
export class Queue {
  readonly #options: QueueOptions;
  /** The sockets that may have a row. One that closes stays here until its row has been deleted. */
  readonly #sockets = new Set<Socket>();
  readonly #pairings = new WorkQueues();

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  has(socket: Socket): boolean {
    return this.#sockets.has(socket);
  }

  /** Gives a socket a place. Asking again keeps it, and gives the code of its game in case that was not heard. */
  async enter(socket: Socket, holder: SeatHolder): Promise<string | undefined> {
    const { database, clock, allowsStrangers, now } = this.#options;
    if (!allowsStrangers)
      throw new Refused('not-allowed', phrase('Play with strangers is turned off on this site.'));
    const code = await addSeeker(database, { socket: socket.id, server: clock.server, since: now() }, holder);
    this.#sockets.add(socket);
    await this.pair();
    return code ?? undefined;
  }

  /** Drops those who have gone, and pairs the rest. Calls run one at a time, so that a crowd does not race for one pair. */
  pair(): Promise<void> {
    return this.#pairings.run('', () => this.#pairAll());
  }

  async #pairAll(): Promise<void> {
    const { io, database, clock, now } = this.#options;
    for (const socket of this.#sockets) {
      if (socket.connected) continue;
      await removeSeeker(database, socket.id);
      this.#sockets.delete(socket);
    }
    await removeLapsedSeekers(database);
    const time = await clock.now();
    const gameFor = (a: SeatHolder, b: SeatHolder): LiveGame => {
      const first = asStranger(a);
      return { ...joined(newGame(first, RULES.classic, PACE), asStranger(b, first), time), withAnyone: true };
    };
    for (let pairing; (pairing = await pairSeekers(database, now(), gameFor));)
      io.to([...pairing.sockets]).emit('paired', pairing.code);
  }
}
