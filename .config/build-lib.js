// Builds dist/ twice, as ES modules and as CommonJS. With --if-changed, a current build is left alone.
import './install.js';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';

const CONFIGS = ['.config/tsconfig.lib.json', '.config/tsconfig.cjs.json'];
const STAMP = 'dist/.source-hash';

const sources = readdirSync('src', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path) && !/^app|\.test\./.test(path))
  .map((path) => `src/${path}`);
const hash = [...sources.sort(), ...CONFIGS, 'tsconfig.json']
  .reduce((sum, path) => sum.update(path).update(readFileSync(path)), createHash('sha1'))
  .digest('hex');

if (!(process.argv.includes('--if-changed') && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash)) {
  rmSync('dist', { recursive: true, force: true });
  for (const config of CONFIGS) {
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', config], {
      stdio: ['ignore', 2, 2],
    });
  }
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
  for (const program of Object.values(JSON.parse(readFileSync('package.json', 'utf8')).bin))
    chmodSync(program, 0o755);
  writeFileSync(STAMP, hash);
}
