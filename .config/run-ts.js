// Runs a TypeScript script, which Node 20 cannot do by itself.
import { buildSync } from 'esbuild';
import { pathToFileURL } from 'node:url';

const outdir = 'node_modules/.cache/script';
buildSync({
  entryPoints: { main: process.argv.splice(2, 1)[0] },
  splitting: true,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  outdir,
  outExtension: { '.js': '.mjs' },
});
await import(pathToFileURL(`${outdir}/main.mjs`));
