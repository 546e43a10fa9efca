import { Worker } from 'node:worker_threads';
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import type { QueryReply, Query } from './SqliteFile.js';
import { THREAD_PROGRAM } from './threadProgram.js';

type Ask = (query: Omit<Query, 'id'>) => Promise<QueryReply>;

/** Kysely's idea of a connection. They are free: all go to the one thread, which keeps their transactions apart. */
class Connection implements DatabaseConnection {
  transaction?: number;
  readonly #ask: Ask;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  async executeQuery<Row>({
    sql,
    parameters,
  }: Pick<CompiledQuery, 'sql' | 'parameters'>): Promise<QueryResult<Row>> {
    const { rows = [], changes } = await this.#ask({ sql, parameters, transaction: this.transaction });
    return { rows: rows as Row[], numAffectedRows: changes === undefined ? undefined : BigInt(changes) };
  }

  async end(sql: 'commit' | 'rollback'): Promise<void> {
    await this.executeQuery({ sql, parameters: [] });
    this.transaction = undefined;
  }

  streamQuery(): never {
    throw new Error('Rows are not streamed from SQLite.');
  }
}

/** Sends Kysely's queries to SQLite's thread. Those made in one turn of the event loop go as one message. */
export class ThreadDriver implements Driver {
  readonly #thread: Worker;
  readonly #ended: Promise<unknown>;
  readonly #onDestroyed?: () => void;
  readonly #asked = new Map<number, (answer: QueryReply) => void>();
  #unsent: Query[] = [];
  #lastId = 0;
  #fault?: QueryReply['error'];

  constructor(workerData: { path: string; tidyMs?: number }, onDestroyed?: () => void) {
    this.#onDestroyed = onDestroyed;
    this.#thread = new Worker(THREAD_PROGRAM, { workerData });
    this.#thread.on('message', (answers: QueryReply[]) => answers.forEach((answer) => this.#settle(answer)));
    this.#thread.on('error', ({ message }) => (this.#fault = { message }));
    this.#ended = new Promise((resolve) => this.#thread.once('exit', resolve)).then(() => {
      this.#fault ??= { message: 'the database is closed' };
      for (const id of this.#asked.keys()) this.#settle({ id, error: this.#fault });
    });
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Connection> {
    return new Connection(this.#ask);
  }

  /** The thread begins it with its first statement, which spares a journey there and back. */
  async beginTransaction(connection: Connection): Promise<void> {
    connection.transaction = ++this.#lastId;
  }

  commitTransaction(connection: Connection): Promise<void> {
    return connection.end('commit');
  }

  rollbackTransaction(connection: Connection): Promise<void> {
    return connection.end('rollback');
  }

  async releaseConnection(): Promise<void> {}

  /** libsql keeps a file open after `close`, until its thread has ended. So this waits for that. */
  async destroy(): Promise<void> {
    this.#send();
    this.#thread.postMessage(null);
    await this.#ended;
    this.#onDestroyed?.();
  }

  readonly #ask: Ask = async (query) => {
    if (this.#fault) throw new Error(this.#fault.message);
    const id = ++this.#lastId;
    if (this.#unsent.push({ id, ...query }) === 1) setImmediate(() => this.#send());
    const answer = await new Promise<QueryReply>((resolve) => this.#asked.set(id, resolve));
    if (answer.error) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
    return answer;
  };

  #send(): void {
    if (this.#unsent.length > 0) this.#thread.postMessage(this.#unsent.splice(0));
  }

  #settle(answer: QueryReply): void {
    this.#asked.get(answer.id)!(answer);
    this.#asked.delete(answer.id);
  }
}
