/** Thrown when the package for a database is not installed. */
export class MissingDriver extends Error {}

function explainMissing(name: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw error.code?.endsWith('MODULE_NOT_FOUND')
      ? new MissingDriver(`live play needs one more package: run "npm install ${name}" beside battleships`)
      : error;
  };
}

/** Loads the package for SQLite. */
export const loadSqlite = async (): Promise<typeof import('libsql')> =>
  (await import('libsql').catch(explainMissing('libsql'))).default;

/** Loads the package for PostgreSQL, and gives its pool. */
export const loadPool = async (): Promise<typeof import('pg').Pool> =>
  (await import('pg').catch(explainMissing('pg'))).default.Pool;
