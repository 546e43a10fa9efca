import type Sqlite from 'libsql';
import { erase, WAIT, watchFiles, watchPages } from './upkeep.js';

const SETTINGS = [WAIT, 'journal_mode = wal', 'synchronous = full', 'secure_delete = on'];
const MOST_STATEMENTS = 200;
const WRITES = /^\s*(insert|update|delete|replace|with)\b/i;
const READS = /^\s*select\b/i;

/** A statement. Those of one transaction carry its number, and it ends with 'commit' or 'rollback'. */
export type Query = {
  readonly id: number;
  readonly sql: string;
  readonly parameters?: readonly unknown[];
  readonly transaction?: number;
};

/** What became of a query. */
export type QueryReply = {
  readonly id: number;
  readonly rows?: unknown[];
  readonly changes?: number;
  readonly error?: { readonly message: string; readonly code?: string };
};

/** In place of SQL: asks whether the file is undamaged. */
export const CHECK = 'check';

function failure(id: number, thrown: unknown): QueryReply {
  const { message, code } = thrown as Error & { code?: string };
  return { id, error: { message, code } };
}

/** An open SQLite file. Writes that come together share one commit, and so one wait for the disk. */
export class SqliteFile {
  readonly #file: Sqlite.Database;
  readonly #path: string;
  readonly #checkFiles: () => void;
  readonly #checkPages: () => void;
  readonly #statements = new Map<string, { statement: Sqlite.Statement; givesRows: boolean }>();
  /** The transaction that has the file to itself, and the queries that wait for it to end. */
  #transaction?: number;
  #waiting: Query[] = [];
  /** The answers that must not be given until the shared commit has succeeded. */
  #uncommitted: QueryReply[] = [];
  /** Damage that a query has met. It lasts until a restart, since a check of a large file may not meet it again. */
  #damage?: unknown;

  constructor(file: Sqlite.Database, path: string) {
    [this.#file, this.#path] = [file, path];
    for (const setting of SETTINGS) file.exec(`pragma ${setting}`);
    // The first read makes the -wal file.
    file.prepare('select 1 from sqlite_schema').all();
    this.#checkFiles = watchFiles([path, `${path}-wal`]);
    this.#checkPages = watchPages(file, path);
  }

  /** Runs these queries, but for those that must wait for a transaction to end. Gives the answers that are ready. */
  run(queries: readonly Query[]): QueryReply[] {
    const answers: QueryReply[] = [];
    const queue = [...queries];
    for (const query of queue) {
      if (this.#transaction !== undefined && query.transaction !== this.#transaction)
        this.#waiting.push(query);
      else if (query.transaction !== undefined) {
        answers.push(...this.#commitShared(), this.#runInTransaction(query));
        if (this.#transaction === undefined) queue.push(...this.#waiting.splice(0));
      } else if (WRITES.test(query.sql) || READS.test(query.sql)) answers.push(...this.#runShared(query));
      else
        answers.push(
          ...this.#commitShared(),
          this.#attempt(query.id, () => this.#runAlone(query)),
        );
    }
    return [...answers, ...this.#commitShared()];
  }

  /** Erases what was deleted, unless a transaction is open. */
  tidy(mayRewrite: boolean): void {
    if (!this.#file.inTransaction) erase(this.#file, this.#path, mayRewrite);
  }

  #runShared(query: Query): QueryReply[] {
    const answer = this.#attempt(query.id, () => {
      if (WRITES.test(query.sql) && !this.#file.inTransaction) this.#begin();
      return this.#execute(query);
    });
    // A full disk ends the whole transaction, where a broken constraint ends only its own statement.
    if (answer.error && !this.#file.inTransaction)
      return [...this.#uncommitted.splice(0), answer].map(({ id }) => ({ id, error: answer.error }));
    // A read that came before any write does not depend on the commit.
    if (!this.#file.inTransaction) return [answer];
    this.#uncommitted.push(answer);
    return [];
  }

  #commitShared(): QueryReply[] {
    if (this.#uncommitted.length === 0) return [];
    const { error } = this.#attempt(0, () => this.#end('commit'));
    return this.#uncommitted.splice(0).map((answer) => (error ? { id: answer.id, error } : answer));
  }

  #runInTransaction(query: Query): QueryReply {
    const { id, sql, transaction } = query;
    const isOpen = this.#transaction !== undefined;
    return this.#attempt(id, () => {
      if (sql === 'commit' || sql === 'rollback') {
        this.#transaction = undefined;
        return isOpen ? this.#end(sql) : undefined;
      }
      if (!isOpen) this.#begin();
      this.#transaction = transaction;
      return this.#execute(query);
    });
  }

  #runAlone(query: Query): Omit<QueryReply, 'id'> | void {
    if (query.sql !== CHECK) return this.#execute(query);
    if (this.#damage) throw this.#damage;
    this.#checkPages();
  }

  /**
   * libsql leaves a statement running if it finds the file locked, and later writes then succeed but are not
   * committed. So the lock is always taken first, by `exec`, which leaves nothing running.
   */
  #begin(): void {
    this.#file.exec('begin immediate');
  }

  #end(how: 'commit' | 'rollback'): void {
    try {
      if (how === 'commit') this.#file.exec('commit');
    } finally {
      if (this.#file.inTransaction) this.#file.exec('rollback');
    }
    if (how === 'commit') this.#checkFiles();
  }

  #execute({ sql, parameters = [] }: Query): Omit<QueryReply, 'id'> {
    if (this.#statements.size > MOST_STATEMENTS) this.#statements.clear();
    if (!this.#statements.has(sql)) {
      const statement = this.#file.prepare(sql);
      this.#statements.set(sql, { statement, givesRows: statement.reader });
    }
    const { statement, givesRows } = this.#statements.get(sql)!;
    return givesRows ? { rows: statement.all(parameters) } : { changes: statement.run(parameters).changes };
  }

  #attempt(id: number, work: () => Omit<QueryReply, 'id'> | void): QueryReply {
    try {
      return { id, ...work() };
    } catch (error) {
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(Object(error).code)) this.#damage = error;
      return failure(id, error);
    }
  }
}
