import { readFileSync } from 'node:fs';
import { fileError } from '../files.js';
import type { Program } from '../terminal.js';

/** Runs a program as this process. */
export async function start(name: string, program: Program): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has closed the pipe, which is no failure.
    if (error.code === 'EPIPE') process.exit(0);
    process.stderr.write(`${name}: ${fileError('write', 'the output', error).message}\n`);
    process.exit(1);
  });
  process.stderr.on('error', () => process.exit(1));
  const manifest = readFileSync(new URL('../../../../package.json', import.meta.url), 'utf8');
  process.exitCode = await program(
    process.argv.slice(2),
    process,
    (JSON.parse(manifest) as { version: string }).version,
  );
}
