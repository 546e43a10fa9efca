import type { SqliteStatement } from 'kysely';
import type Sqlite from 'libsql';

const MOST_STATEMENTS = 200;
const WRITES = /^\s*(insert|update|delete|replace|with)\b/i;

/** Gives Kysely a `prepare` that reuses its statements. `check` may refuse any result outside a transaction. */
export function preparer(file: Sqlite.Database, check: () => void): (sql: string) => SqliteStatement {
  const statements = new Map<string, SqliteStatement>();

  /**
   * libsql leaves a statement running if it finds the file locked, and later writes then succeed but are not
   * committed. So the lock is always taken first, by `exec`, which leaves nothing running.
   */
  function committed<T>(write: () => T): T {
    file.exec('begin immediate');
    try {
      const result = write();
      file.exec('commit');
      return result;
    } finally {
      if (file.inTransaction) file.exec('rollback');
    }
  }

  function prepare(sql: string): SqliteStatement {
    const statement = file.prepare(sql);
    const writes = WRITES.test(sql);
    function execute<T>(step: () => T): T {
      const result = writes && !file.inTransaction ? committed(step) : step();
      if (!file.inTransaction) check();
      return result;
    }
    function begin(): ReturnType<SqliteStatement['run']> {
      file.exec('begin immediate');
      return { changes: 0, lastInsertRowid: 0 };
    }
    return {
      reader: statement.reader,
      all: (values) => execute(() => statement.all(values)),
      run: sql === 'begin' ? begin : (values) => execute(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
  }

  return (sql) => {
    if (!file.open) throw new Error('the database is closed');
    if (statements.size > MOST_STATEMENTS) statements.clear();
    if (!statements.has(sql)) statements.set(sql, prepare(sql));
    return statements.get(sql)!;
  };
}
