import type { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Client, Pool, PoolClient, PoolConfig } from 'pg';
import { loadPool } from './drivers.js';
import { migrate, tryWriting, type BeforeUpgrade, type Database } from './schema.js';

/** A connection that is in use and says nothing for this long is taken to be dead. */
const SILENCE_MS = 5000;
const IDLE_MS = 10_000;
/** The codes of a full disk and of damaged data, which a trial write of one row may not meet. */
const STORAGE_FAULTS = ['53100', 'XX001', 'XX002'];
const FAULT_LASTS_MS = 10_000;

// The time limits free the locks of a server that PostgreSQL can no longer hear.
const SETTINGS = `
  set statement_timeout = ${SILENCE_MS};
  set idle_in_transaction_session_timeout = ${SILENCE_MS};
  select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;

const socketOf = (client: PoolClient): Socket => (client as unknown as Client).connection.stream as Socket;

/** pg's own `query_timeout` would fail the query, but leave its dead connection in the pool for the next. */
function dropSilentConnections(pool: Pool): void {
  pool.on('connect', (client) =>
    socketOf(client).on('timeout', () => socketOf(client).destroy(new Error('it has gone silent'))),
  );
  pool.on('acquire', (client) => socketOf(client).setTimeout(SILENCE_MS));
  // A connection that is being closed may never hear the goodbye.
  pool.on('release', (error, client) =>
    socketOf(client).setTimeout(error || pool.ending ? SILENCE_MS : IDLE_MS + SILENCE_MS),
  );
}

/** Opens a PostgreSQL database, and brings its tables up to date. */
export async function openPostgres(
  connectionString: string,
  log: (line: string) => void,
  beforeUpgrade?: BeforeUpgrade,
): Promise<{ database: Database; pool: Pool; probe(): Promise<void> }> {
  const Pool = await loadPool();
  function newPool(more?: PoolConfig): Pool {
    const pool = new Pool({
      connectionString,
      connectionTimeoutMillis: SILENCE_MS,
      keepAlive: true,
      ...more,
    });
    // Unheard, a dropped connection would end the process. The pool repeats what its idle clients say.
    pool.on('connect', (client) =>
      client
        .once('error', (error) => log(`fault: the database connection failed: ${error.message}`))
        .on('error', () => {}),
    );
    return pool.on('error', () => {});
  }

  // A migration, or the wait for another server's, may take longer than a move is allowed.
  const patient: Database = new Kysely({ dialect: new PostgresDialect({ pool: newPool() }) });
  try {
    await migrate(patient, true, beforeUpgrade);
    const { rows } = await sql<{ fsync: string }>`show fsync`.execute(patient);
    if (rows[0]!.fsync === 'off') log('warning: PostgreSQL has fsync off, so a power cut can lose games');
  } finally {
    await patient.destroy();
  }

  const pool = newPool({
    idleTimeoutMillis: IDLE_MS,
    allowExitOnIdle: true,
    verify: (client: PoolClient, done: (error?: Error) => void) =>
      client.query(SETTINGS).then(() => done(), done),
  } as PoolConfig);
  dropSilentConnections(pool);
  let fault: { error: unknown; until: number } | undefined;
  const database: Database = new Kysely({
    dialect: new PostgresDialect({ pool }),
    log(event) {
      if (event.level === 'error' && STORAGE_FAULTS.includes(Object(event.error).code))
        fault = { error: event.error, until: performance.now() + FAULT_LASTS_MS };
    },
  });
  // Kysely ends a pool only if it has used it.
  await sql`select 1`.execute(database);
  return {
    database,
    pool,
    async probe() {
      await tryWriting(database, 16);
      if (fault && performance.now() < fault.until) throw fault.error;
    },
  };
}
