import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT, startServer } from '../e2e/package/server.js';
import { emptyDatabase } from '../src/server/testing.js';

/** The commit that today's build is compared with. */
export const RELEASED = '750b1a9';

/** Builds that commit with its own packages, once, and serves it for as long as the measuring takes. */
export async function withReleasedSite(measure: (site: string) => Promise<void>): Promise<void> {
  const cwd = join(tmpdir(), `battleships-${RELEASED}`);
  if (!existsSync(join(cwd, BUILT))) {
    mkdirSync(cwd, { recursive: true });
    execSync(`git archive ${RELEASED} | tar -x -C "${cwd}"`);
    execSync('npm ci --ignore-scripts && npm run build:lib', { cwd });
  }
  const place = await emptyDatabase(false);
  const server = await startServer(join(cwd, BUILT), '--data', place.data);
  await measure(server.url).finally(() => server.stop().then(place.remove));
}
