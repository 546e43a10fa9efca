import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool, PoolClient } from 'pg';

const BEAT_MS = 1000;
const PATIENCE_MS = 2000;

/**
 * Stands in for the connection on which the Socket.IO adapter listens, and replaces the real one when it dies.
 * The adapter would never notice a silent one. It emits `missed` once it listens again after a gap.
 */
export class Listener extends EventEmitter {
  readonly #pool: Pool;
  readonly #ownChannel = `health_${randomBytes(8).toString('hex')}`;
  readonly #statements = [`listen ${this.#ownChannel}`];
  readonly #stop = new AbortController();
  #isListening = false;
  #hasMissed = false;

  constructor(pool: Pool) {
    super();
    this.#pool = pool;
    void this.#keepListening();
  }

  /** Takes a LISTEN statement, for this connection and every later one. */
  query(statement: string): void {
    this.#statements.push(statement);
  }

  /** Stops listening for good. */
  release(): void {
    this.#stop.abort();
  }

  /** Fails unless a notice that is sent now is heard. */
  async probe(): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    if (!this.#isListening) await once(this, 'listening', { signal });
    await Promise.all([once(this, 'echo', { signal }), this.#pool.query(`notify ${this.#ownChannel}`)]);
  }

  async #keepListening(): Promise<void> {
    while (!this.#stop.signal.aborted) {
      let client: PoolClient | undefined;
      try {
        client = await this.#pool.connect();
        await this.#listenOn(client);
      } catch {
        // The pool logs why.
        [this.#isListening, this.#hasMissed] = [false, true];
      }
      client?.release(true);
      await this.#pause();
    }
  }

  /** Listening again changes nothing, so it serves as the heartbeat. */
  async #listenOn(client: PoolClient): Promise<void> {
    client.on('notification', (notice) =>
      this.emit(notice.channel === this.#ownChannel ? 'echo' : 'notification', notice),
    );
    while (!this.#stop.signal.aborted) {
      await client.query(this.#statements.join(';'));
      if (this.#hasMissed) this.emit('missed');
      [this.#isListening, this.#hasMissed] = [true, false];
      this.emit('listening');
      await this.#pause();
    }
  }

  #pause(): Promise<void> {
    return sleep(BEAT_MS, undefined, { signal: this.#stop.signal }).catch(() => {});
  }
}
