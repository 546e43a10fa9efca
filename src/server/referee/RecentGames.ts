import type { LiveGame } from './liveGame.js';

/** Longer than any timed turn. */
const IDLE_MS = 120_000;
/** As many as 10,000 classic games have. What a game takes in memory goes by its squares. */
const MOST_SQUARES = 1_000_000;

const sizeOf = ({ rules }: LiveGame): number => Math.max(100, rules.rows * rules.cols);

/**
 * The games that were lately in use, as this server last saw them. When it is full it takes no more, and those that it
 * has stay. Dropping the oldest would be worse: games move in turn, so each would be dropped just before its next move.
 */
export class RecentGames {
  readonly #entries = new Map<string, { game: LiveGame; usedAt: number }>();
  #room: number;

  constructor(room: number = MOST_SQUARES) {
    this.#room = room;
  }

  get(code: string): LiveGame | undefined {
    return this.#entries.get(code)?.game;
  }

  keep(code: string, game: LiveGame, now: number): void {
    if (!this.#entries.has(code)) {
      if (sizeOf(game) > this.#room) return;
      this.#room -= sizeOf(game);
    }
    this.#entries.set(code, { game, usedAt: now });
  }

  forgetIdle(now: number): void {
    for (const [code, { game, usedAt }] of this.#entries) {
      if (now - usedAt < IDLE_MS) continue;
      this.#entries.delete(code);
      this.#room += sizeOf(game);
    }
  }
}
