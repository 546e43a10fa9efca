import { createAdapter } from '@socket.io/postgres-adapter';
import type { Pool } from 'pg';
import type { Listener } from './Listener.js';

/** The Socket.IO adapter by which the servers on one PostgreSQL hear each other. */
export function adapterOn(
  pool: Pool,
  listener: Listener,
  fail: (error: unknown) => void,
): ReturnType<typeof createAdapter> {
  const connect = async (): Promise<unknown> => listener;
  return createAdapter({ connect, query: pool.query.bind(pool) } as Pool, { errorHandler: fail });
}
