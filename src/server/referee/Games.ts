import { findGame, insertGame, swapGame } from '../database/games.js';
import type { Database } from '../database/schema.js';
import type { LiveGame } from './liveGame.js';
import { RecentGames } from './RecentGames.js';
import { noSuchGame } from './Refused.js';

/** Hears of a game that has been stored by this server. `before` is missing if the game is new. */
export type GameListener = (code: string, game: LiveGame, before?: LiveGame) => void;

/** The game after a change, or nothing if the change is refused or alters nothing. */
function changedOrNothing(game: LiveGame, change: (game: LiveGame) => LiveGame): LiveGame | undefined {
  try {
    const changed = change(game);
    return changed === game ? undefined : changed;
  } catch {
    return undefined;
  }
}

/** Reads and changes live games. A change is stored before any listener is told of it. */
export class Games {
  readonly #database: Database;
  readonly #recent = new RecentGames();
  readonly #now: () => number;
  readonly #listeners: GameListener[] = [];

  constructor({ database, now }: { database: Database; now(): number }) {
    this.#database = database;
    this.#now = now;
  }

  onChange(listener: GameListener): void {
    this.#listeners.push(listener);
  }

  /** Stores a new game, and gives its code. */
  async add(game: LiveGame): Promise<string> {
    const code = await insertGame(this.#database, game, this.#now());
    for (const listener of this.#listeners) listener(code, game);
    return code;
  }

  /** The game with this code, or a refusal. */
  async find(code: string): Promise<LiveGame> {
    const game = await findGame(this.#database, code, this.#now(), this.#recent.get(code));
    if (!game) throw noSuchGame();
    this.#recent.keep(code, game, this.#now());
    return game;
  }

  /** Gives the game after a change. When another change gets in first, this one is judged again against the new state. */
  async change(code: string, change: (game: LiveGame) => LiveGame): Promise<LiveGame> {
    const remembered = this.#recent.get(code);
    const guess = remembered && changedOrNothing(remembered, change);
    // A change that can be stored needs no read, since the write checks the game's number. A refusal does need one.
    const game = guess ? remembered : await this.find(code);
    const changed = guess ?? change(game);
    if (changed === game) return game;
    const next = { ...changed, number: game.number + 1, movedAt: this.#now() };
    if (!(await swapGame(this.#database, code, game, next, next.movedAt))) {
      await this.find(code);
      return this.change(code, change);
    }
    this.#recent.keep(code, next, next.movedAt);
    for (const listener of this.#listeners) listener(code, next, game);
    return next;
  }

  /** Frees the memory of games that nobody has used lately. */
  forgetIdle(): void {
    this.#recent.forgetIdle(this.#now());
  }
}
