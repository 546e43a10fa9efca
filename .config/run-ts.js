// Runs a TypeScript script, which Node 20 cannot do by itself.
import { buildSync } from 'esbuild';
import { pathToFileURL } from 'node:url';

const outfile = 'node_modules/.cache/script.mjs';
buildSync({
  entryPoints: process.argv.splice(2, 1),
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  outfile,
});
await import(pathToFileURL(outfile));
