import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs `battleships serve` until it has said where it is. */
export async function startServer(program, ...flags) {
  const child = spawn(process.execPath, [program, 'serve', '--port', '0', ...flags], {
    env: { ...process.env, DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  await Promise.race([once(child.stdout, 'data'), exited]);
  const [url, port] = /http:\S+:(\d+)\//.exec(output);
  return {
    url,
    port,
    pid: child.pid,
    output: () => output,
    stop: (signal = 'SIGKILL') => (child.kill(signal), exited),
  };
}

/** The checkout's own build, which has the database drivers beside it. */
export const BUILT = 'dist/esm/cli/bin/battleships.js';
