import { findGame, insertGame, swapGame } from '../database/games.js';
import type { Commit } from '../database/groupCommits.js';
import type { Database } from '../database/schema.js';
import type { LiveGame } from './liveGame.js';
import { noSuchGame } from './Refused.js';

/** Hears of a game that has been stored by this server. `before` is missing if the game is new. */
export type GameListener = (code: string, game: LiveGame, before?: LiveGame) => void;

/** The one way to the games. It holds none itself: each is read, changed and stored, and only then told of. */
export class Games {
  readonly #database: Database;
  readonly #commit: Commit;
  readonly #now: () => number;
  readonly #listeners: GameListener[] = [];

  constructor({ database, commit, now }: { database: Database; commit: Commit; now(): number }) {
    this.#commit = commit;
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
    const game = await findGame(this.#database, code, this.#now());
    if (!game) throw noSuchGame();
    return game;
  }

  /** Gives the game after a change. When another change gets in first, this one is judged again against the new state. */
  async change(code: string, change: (game: LiveGame) => LiveGame): Promise<LiveGame> {
    const game = await this.find(code);
    const changed = change(game);
    if (changed === game) return game;
    const next = { ...changed, number: game.number + 1, movedAt: this.#now() };
    const isStored = await this.#commit((database) => swapGame(database, code, game, next, next.movedAt));
    if (!isStored) return this.change(code, change);
    for (const listener of this.#listeners) listener(code, next, game);
    return next;
  }
}
