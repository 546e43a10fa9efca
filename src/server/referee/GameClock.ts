import { randomUUID } from 'node:crypto';
import type { Database } from '../database/schema.js';

/** Each outage is counted as this much longer, for browsers to notice it and connect again. */
const RECONNECTING_MS = 15_000;

/** What it takes to tell the games' time. */
export type Clock = Pick<GameClock, 'roughly' | 'now' | 'beat'>;

type GameClockOptions = {
  database: Database;
  now(): number;
  /** A server that has not beaten for so long has stopped, or could not reach the database. */
  leaseMs: number;
  isOneOfSeveral: boolean;
};

/**
 * The time that deadlines go by: the real time, less all downtime. Each server beats in the database as it runs,
 * and whichever finds a gap in any server's beats adds that to the downtime of all.
 */
export class GameClock {
  /** This server, as the database knows it. */
  readonly server: string = randomUUID();
  readonly #options: GameClockOptions;
  #downtimeMs = 0;
  #beatAt = -Infinity;
  #beating?: Promise<number>;

  constructor(options: GameClockOptions) {
    this.#options = options;
  }

  /** The time by the last beat, which is good enough to show. */
  get roughly(): number {
    return this.#options.now() - this.#downtimeMs;
  }

  /** The time, with any outage that has just ended counted. It beats early, so that a long sweep is no outage. */
  async now(): Promise<number> {
    if (this.#options.now() - this.#beatAt > this.#options.leaseMs / 2) await this.beat();
    return this.roughly;
  }

  /** Records that this server is running. Returns the time up to which all servers ran, by which lateness is judged. */
  beat(): Promise<number> {
    return (this.#beating ??= this.#beat().finally(() => (this.#beating = undefined)));
  }

  async #beat(): Promise<number> {
    const { database, now, leaseMs, isOneOfSeveral } = this.#options;
    const at = now();
    const servers = await database.selectFrom('servers').selectAll().execute();
    const others = servers.filter(({ id }) => id !== this.server);
    const stopped = servers.filter(
      (server) => server.seen_at < at - leaseMs || (!isOneOfSeveral && others.includes(server)),
    );
    if (stopped.length > 0) await this.#countDowntime(Math.min(...stopped.map(({ seen_at }) => seen_at)), at);
    for (const { id, seen_at } of stopped)
      await database.deleteFrom('servers').where('id', '=', id).where('seen_at', '=', seen_at).execute();
    await database
      .insertInto('servers')
      .values({ id: this.server, seen_at: at })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: at }))
      .execute();

    this.#downtimeMs = (await database.selectFrom('downtime').selectAll().executeTakeFirstOrThrow()).total_ms;
    this.#beatAt = at;
    const running = others.filter((server) => !stopped.includes(server));
    return Math.min(at, ...running.map(({ seen_at }) => seen_at)) - this.#downtimeMs;
  }

  /** Several servers may find one outage, so only the part that none has counted is added. */
  async #countDowntime(from: number, to: number): Promise<void> {
    const { database } = this.#options;
    const { total_ms, counted_at } = await database
      .selectFrom('downtime')
      .selectAll()
      .executeTakeFirstOrThrow();
    const uncounted = Math.max(0, to - Math.max(from, counted_at));
    await database
      .updateTable('downtime')
      .set({ total_ms: total_ms + uncounted + RECONNECTING_MS, counted_at: to })
      .where('total_ms', '=', total_ms)
      .execute();
  }
}
