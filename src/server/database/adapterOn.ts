import { createAdapter } from '@socket.io/postgres-adapter';
import type { Pool } from 'pg';

/** The Socket.IO adapter by which the servers on one PostgreSQL hear each other. */
export function adapterOn(pool: Pool, fail: (error: unknown) => void): ReturnType<typeof createAdapter> {
  // The adapter replaces a dropped connection but never gives it back, so the pool would run dry and never close.
  async function connect(): Promise<unknown> {
    const client = await pool.connect();
    return client.once('end', () => client.release());
  }
  return createAdapter({ connect, query: pool.query.bind(pool) } as Pool, { errorHandler: fail });
}
