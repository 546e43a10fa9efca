import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, stop } from 'esbuild';
import pg from 'pg';
import { THREAD_PROGRAM } from './database/sqlite/threadProgram.js';

/** Commits wait for the disk, so a quick run keeps its databases in memory, where the system has a folder there. */
const SCRATCH = !process.env.FULL_TESTS && existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

export const newSecret = () => randomBytes(16).toString('hex');

export async function onPostgres(statement, address = process.env.TEST_DATABASE_URL) {
  const client = new pg.Client(address);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty folder for SQLite or, if asked for, an empty database in the PostgreSQL at TEST_DATABASE_URL. */
export async function emptyDatabase(postgres = !!process.env.TEST_DATABASE_URL) {
  const data = mkdtempSync(join(SCRATCH, 'battleships-'));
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

/** Runs `serve` in a process of its own, so that a test can see it end, or end it. `limits` is a line for its shell. */
export async function serveApart(options, limits = ':') {
  const program = join(dirname(fileURLToPath(THREAD_PROGRAM)), `${newSecret()}.cjs`);
  const contents = `require('./serve.ts').serve({ ...${JSON.stringify(options)}, host: '127.0.0.1', port: 0, log: console.log })`;
  await build({
    stdin: { contents, resolveDir: 'src/server' },
    outfile: program,
    bundle: true,
    platform: 'node',
    define: { 'import.meta.url': JSON.stringify(THREAD_PROGRAM.href) },
    external: ['libsql', 'pg', 'bufferutil', 'utf-8-validate'],
  }).finally(stop);
  const child = spawn('sh', ['-c', `${limits}; exec "$0" "$1"`, process.execPath, program]);
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const port = () => Number(/is at .*:(\d+)\//.exec(output)?.[1]);
  await until(() => port() || child.exitCode !== null);
  rmSync(program);
  if (!port()) throw new Error(await ended.then(() => output));
  return { port: port(), output: () => output, kill: () => (child.kill('SIGKILL'), ended) };
}

/** Stores a row in the table of games, which expires in the far future. */
export const storeGame = (database, code, game = '{}') =>
  database.insertInto('games').values({ code, number: 0, game, expires_at: 9e12 }).execute();
