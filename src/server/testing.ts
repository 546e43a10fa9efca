import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const newSecret = () => randomBytes(16).toString('hex');

async function onPostgres(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty folder for SQLite or, if asked for, an empty database in the PostgreSQL at TEST_DATABASE_URL. */
export async function emptyDatabase(postgres = !!process.env.TEST_DATABASE_URL) {
  const data = mkdtempSync(join(tmpdir(), 'battleships-'));
  const name = `test_${newSecret()}`;
  if (postgres) await onPostgres(`create database ${name}`);
  return {
    data,
    database: postgres ? new URL(name, process.env.TEST_DATABASE_URL).href : undefined,
    async remove() {
      rmSync(data, { recursive: true });
      if (postgres) await onPostgres(`drop database ${name} with (force)`);
    },
  };
}

/** Waits until the test passes, for as long as the test runner allows. */
export async function until(test) {
  while (!(await test())) await new Promise((resolve) => setTimeout(resolve, 5));
}
