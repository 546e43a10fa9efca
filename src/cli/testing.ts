import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';

/** Runs a program in this process, and gives back its status and output. */
export async function run(program, args, { input = '', isTTY = false, env = {} } = {}) {
  const written = { out: '', err: '' };
  const stream = (name) =>
    Object.assign(new Writable({ write: (text, _, done) => ((written[name] += text), done()) }), { isTTY });
  const terminal = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: stream('out'),
    stderr: stream('err'),
    env,
  };
  const status = await program(
    typeof args === 'string' ? args.split(' ').filter(Boolean) : args,
    terminal,
    '9.9.9',
  );
  return { status, ...written };
}

/** A fresh folder for each test. Call the result for a path in it. */
export function scratchFolder() {
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'battleships-'))));
  afterEach(() => rmSync(folder, { recursive: true }));
  return (...names) => join(folder, ...names);
}

export const read = (path) => readFileSync(path, 'utf8');
