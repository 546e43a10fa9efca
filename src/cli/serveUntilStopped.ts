import { fileURLToPath } from 'node:url';
import { serve, type ServeOptions } from '../server/index.js';
import type { Terminal } from './terminal.js';

/** Serves the package's own build of the site, until SIGTERM or Ctrl-C. */
export async function serveUntilStopped(
  flags: Omit<ServeOptions, 'site' | 'log'>,
  { stdout }: Terminal,
): Promise<void> {
  const stopped = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
  const site = fileURLToPath(new URL('../../../site', import.meta.url));
  const server = await serve({ ...flags, site, log: (line) => stdout.write(`${line}\n`) });
  await stopped;
  await server.close();
}
