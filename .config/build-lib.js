// Builds the package: the site, and dist/ as ES modules and as CommonJS. With --if-changed, a current build is left alone.
import './install.js';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';

const CONFIGS = ['.config/tsconfig.lib.json', '.config/tsconfig.cjs.json'];
const STAMP = 'dist/.source-hash';

/** Runs tools side by side, and fails once all have ended if any of them did. */
async function run(...commands) {
  const statuses = await Promise.all(
    commands.map((command) => {
      const args = `node_modules/${command}`.split(' ');
      return once(spawn(process.execPath, args, { stdio: ['ignore', 2, 2] }), 'exit');
    }),
  );
  const failed = commands.filter((_, i) => statuses[i][0] !== 0);
  if (failed.length > 0) throw new Error(`The build failed in ${failed.join(' and ')}`);
}

const sources = readdirSync('src', { recursive: true })
  .filter((path) => /\.(tsx?|css|json)$/.test(path) && !/\.test\./.test(path))
  .map((path) => `src/${path}`);
const PAGES = [
  'public/index.html',
  'public/preview.png',
  'public/embed/frame.html',
  'public/embed/frame.js',
  'public/embed/fit.js',
];
const hash = [...sources.sort(), ...CONFIGS, ...PAGES, 'tsconfig.json', 'webpack.config.js']
  .reduce((sum, path) => sum.update(path).update(readFileSync(path)), createHash('sha1'))
  .digest('hex');

if (!(
  process.argv.includes('--if-changed') &&
  existsSync('site/index.html') &&
  existsSync(STAMP) &&
  readFileSync(STAMP, 'utf8') === hash
)) {
  rmSync('dist', { recursive: true, force: true });
  await run(
    'webpack/bin/webpack.js --mode production',
    ...CONFIGS.map((config) => `typescript/bin/tsc -p ${config}`),
  );
  const { bundle, bundleElement, bundleLive, bundleReport, bundleServer } = await import('./bundle.js');
  for (const format of ['esm', 'cjs']) {
    for (const bundled of ['BattleshipsBoardElement', 'ShadowRenderer'])
      rmSync(`dist/${format}/element/${bundled}.js`);
    bundleElement(`dist/${format}/element/index.js`, format);
    rmSync(`dist/${format}/server`, { recursive: true });
    for (const file of readdirSync(`dist/${format}/live`))
      if (!/^(index|connect|types)\.d\.ts$/.test(file))
        rmSync(`dist/${format}/live/${file}`, { recursive: true });
    bundleLive(`dist/${format}/live`, format);
  }
  // intl-messageformat is published only as an ES module, which a CommonJS program such as Jest cannot require.
  bundle('src/languages/Language.ts', 'dist/cjs/languages/Language.js', { format: 'cjs' });
  bundleReport('dist/esm/element');
  bundleServer('src/server/index.ts', 'dist/esm/server/index.js');
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": ["./element/index.js"] }\n');
  for (const program of Object.values(JSON.parse(readFileSync('package.json', 'utf8')).bin))
    chmodSync(program, 0o755);
  writeFileSync(STAMP, hash);
}
