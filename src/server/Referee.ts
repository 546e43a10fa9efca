import { createHash, randomInt } from 'node:crypto';
import { RULES } from '../domain/index.js';
import type { LiveRequest, Phrase, Reply, SeatKey } from '../live/internal.js';
import { findGame, insertGame, swapGame } from './database/games.js';
import type { Database } from './database/schema.js';
import { seek, stopSeeking, type Seeker } from './database/seekers.js';
import { checkOpen, joined, newGame, otherSide, type LiveGame, type SideNumber } from './liveGame.js';
import { afterMove } from './moves.js';
import { noSuchGame, Refused } from './Refused.js';
import { stateFor } from './stateFor.js';

/** Whoever made a request, and the ways of reaching the game's other sockets. */
export type Caller = {
  /** Counts a new game or a wrong code against the caller's address. */
  countTry(): Promise<void>;
  checkTries(): Promise<void>;
  /** From now on, tells the caller of changes to this seat. */
  watch(code: string, side: SideNumber): Promise<void>;
  /** Tells everyone who watches a game that it has changed, or with null that it has gone. */
  announce(code: string, game: LiveGame | null): void;
  say(code: string, to: SideNumber, phrase: Phrase): void;
};

const PACE_WITH_ANYONE = 60;
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');
const drawLots = (): SideNumber => (randomInt(2) === 0 ? 0 : 1);

function sideIn(game: LiveGame, secret: string): SideNumber {
  const side = game.sides.findIndex((each) => each!.secretHash === hashOf(secret));
  if (side < 0) throw noSuchGame();
  return side as SideNumber;
}

/** Answers requests. It holds no game itself: each is read, changed, and stored before it is answered. */
export class Referee {
  readonly #database: Database;
  readonly #now: () => number;

  constructor(database: Database, now: () => number) {
    this.#database = database;
    this.#now = now;
  }

  /** Carries a request out, or throws the reason why not. */
  async answer(request: LiveRequest, caller: Caller): Promise<Reply> {
    switch (request.type) {
      case 'create': {
        await caller.countTry();
        const game = newGame(request.person, hashOf(request.secret), request.rules, request.pace, drawLots());
        return { code: await insertGame(this.#database, game, this.#now()) };
      }
      case 'look': {
        await caller.checkTries();
        const game = await this.#find(request.code);
        checkOpen(game);
        return { invitation: { from: game.sides[0].person, rules: game.rules, pace: game.pace } };
      }
      case 'join':
        await caller.checkTries();
        await this.#change(request.code, caller, (game) =>
          joined(game, request.person, hashOf(request.secret)),
        );
        return { code: request.code };
      case 'seek':
        return {
          code: await this.#seek({ person: request.person, secretHash: hashOf(request.secret) }, caller),
        };
      case 'stop-seeking':
        await stopSeeking(this.#database, hashOf(request.secret));
        return {};
      case 'watch':
        // Read again once it is watched, so that no change falls between the two.
        await caller.watch(request.code, sideIn(await this.#find(request.code), request.secret));
        return this.#stateOf(request);
      case 'glance':
        return this.#stateOf(request);
      case 'say':
        caller.say(
          request.code,
          otherSide(sideIn(await this.#find(request.code), request.secret)),
          request.phrase,
        );
        return {};
      case 'leave':
        await this.#change(request.code, caller, (game) => {
          sideIn(game, request.secret);
          if (game.record) throw new Refused('stale', 'The battle has begun.');
          return null;
        });
        return {};
      case 'ready':
      case 'fire':
      case 'resign':
      case 'claim':
      case 'rematch':
        await this.#change(request.code, caller, (game) =>
          afterMove(game, sideIn(game, request.secret), request, this.#now()),
        );
        return {};
    }
  }

  async #find(code: string): Promise<LiveGame> {
    const game = await findGame(this.#database, code, this.#now());
    if (!game) throw noSuchGame();
    return game;
  }

  async #stateOf({ code, secret }: SeatKey): Promise<Reply> {
    const game = await this.#find(code);
    return { state: stateFor(game, sideIn(game, secret), this.#now()) };
  }

  /** When another change gets in first, this one is judged again against the new state. */
  async #change(code: string, caller: Caller, change: (game: LiveGame) => LiveGame | null): Promise<void> {
    const game = await this.#find(code);
    const changed = change(game);
    if (changed === game) return;
    const next = changed && { ...changed, number: game.number + 1 };
    if (await swapGame(this.#database, code, game, next, this.#now())) caller.announce(code, next);
    else await this.#change(code, caller, change);
  }

  #seek(me: Seeker, caller: Caller): Promise<string | undefined> {
    return seek(this.#database, me, this.#now(), async (other) => {
      await caller.countTry();
      return joined(
        newGame(other.person, other.secretHash, RULES.classic, PACE_WITH_ANYONE, drawLots()),
        me.person,
        me.secretHash,
      );
    });
  }
}
