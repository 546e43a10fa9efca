import { createHash } from 'node:crypto';
import {
  updateFor,
  type Checked,
  type Known,
  type LiveRequest,
  type LiveState,
  type Person,
  type Phrase,
  type Reply,
  type SeatKey,
} from '../../live/internal.js';
import { findGames, insertGame, swapGame } from '../database/games.js';
import type { Database } from '../database/schema.js';
import type { GameClock } from './GameClock.js';
import type { Allowance } from './limits.js';
import {
  checkOpen,
  joined,
  knownOf,
  newGame,
  otherSide,
  type Entrant,
  type LiveGame,
  type SideNumber,
} from './liveGame.js';
import { afterMove } from './moves.js';
import { noSuchGame } from './Refused.js';
import { msLeftIn, stateFor } from './stateFor.js';

/** Whoever made a request, and the ways of reaching the game's other sockets. */
export type Caller = {
  /** Counts one more against the caller's address, and refuses it past the limit. */
  count(allowance: Allowance): Promise<void>;
  /** Puts the caller in the queue. Gives the code of their game, if they have one already. */
  seek(entrant: Entrant): Promise<string | undefined>;
  /** From now on, tells the caller of changes to this seat. */
  watch(code: string, side: SideNumber): Promise<void>;
  /** Tells everyone who watches a game, and knew so much of it, that it has changed. */
  announce(code: string, game: LiveGame, known?: Known): void;
  say(code: string, to: SideNumber, phrase: Phrase): void;
};

const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

function entrantIn({ person, secret }: { person: Person; secret: string }): Entrant {
  return { person, secretHash: hashOf(secret) };
}

function findSide({ sides }: LiveGame, secret: string): number {
  const hash = hashOf(secret);
  return sides.findIndex((each) => each!.secretHash === hash);
}

function sideIn(game: LiveGame, secret: string): SideNumber {
  const side = findSide(game, secret);
  if (side < 0) throw noSuchGame();
  return side as SideNumber;
}

/** Answers requests. It holds no game itself: each is read, changed, and stored before it is answered. */
export class Referee {
  readonly #database: Database;
  readonly #clock: GameClock;
  readonly #now: () => number;

  constructor({ database, clock, now }: { database: Database; clock: GameClock; now(): number }) {
    this.#database = database;
    this.#clock = clock;
    this.#now = now;
  }

  /** Carries a request out, or throws the reason why not. */
  async answer(request: LiveRequest, caller: Caller): Promise<Reply> {
    switch (request.type) {
      case 'create': {
        await caller.count('invitations');
        const game = newGame(entrantIn(request), request.rules, request.pace);
        return { code: await insertGame(this.#database, game, this.#now()) };
      }
      case 'look': {
        const game = await this.#find(request.code);
        checkOpen(game);
        return { invitation: { from: game.sides[0].person, rules: game.rules, pace: game.pace } };
      }
      case 'join': {
        const now = await this.#clock.now();
        await this.#change(request.code, caller, (game) => joined(game, entrantIn(request), now));
        return { code: request.code };
      }
      case 'seek':
        return { code: await caller.seek(entrantIn(request)) };
      case 'watch':
        // Read again once it is watched, so that no change falls between the two.
        await caller.watch(request.code, sideIn(await this.#find(request.code), request.secret));
        return { update: updateFor(await this.#stateOf(request), request.known) };
      case 'glance':
        return { state: await this.#stateOf(request) };
      case 'check':
        return { checked: await this.#check(request.seats) };
      case 'say': {
        const speaker = sideIn(await this.#find(request.code), request.secret);
        caller.say(request.code, otherSide(speaker), request.phrase);
        return {};
      }
      default: {
        // A claim is judged by the time that every server has confirmed, in case the other player's has stopped.
        const now = await (request.type === 'claim' ? this.#clock.beat() : this.#clock.now());
        await this.#change(request.code, caller, (game) =>
          afterMove(game, sideIn(game, request.secret), request, now),
        );
        return {};
      }
    }
  }

  async #find(code: string): Promise<LiveGame> {
    const [game] = await findGames(this.#database, [code], this.#now());
    if (!game) throw noSuchGame();
    return game;
  }

  async #stateOf({ code, secret }: SeatKey): Promise<LiveState> {
    const game = await this.#find(code);
    return stateFor(game, sideIn(game, secret), this.#clock.roughly);
  }

  async #check(seats: readonly SeatKey[]): Promise<(Checked | null)[]> {
    const codes = seats.map(({ code }) => code);
    return (await findGames(this.#database, codes, this.#now())).map((game, i) =>
      game && findSide(game, seats[i]!.secret) >= 0
        ? { number: game.number, msLeft: msLeftIn(game, this.#clock.roughly) }
        : null,
    );
  }

  /** When another change gets in first, this one is judged again against the new state. */
  async #change(code: string, caller: Caller, change: (game: LiveGame) => LiveGame): Promise<void> {
    const game = await this.#find(code);
    const changed = change(game);
    if (changed === game) return;
    const next = { ...changed, number: game.number + 1 };
    if (await swapGame(this.#database, code, game, next, this.#now()))
      caller.announce(code, next, knownOf(game));
    else await this.#change(code, caller, change);
  }
}
