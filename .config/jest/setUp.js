import { buildSync } from 'esbuild';
import { bundleThreads } from '../bundle.js';

const FOLDER = 'node_modules/.cache/jest';

// A thread cannot run TypeScript.
export default function setUp() {
  bundleThreads(FOLDER);
  // keptThreads.cjs runs this as a function, which an ES module cannot be.
  buildSync({
    entryPoints: ['src/server/database/sqlite/thread.ts'],
    outfile: `${FOLDER}/sqlite-thread.cjs`,
    bundle: true,
    platform: 'node',
    external: ['libsql'],
  });
}
