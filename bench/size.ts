import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { buildSite } from './browser.js';
import { report } from './measure.js';

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export function size(): void {
  buildSite();
  const sizeOf = (names: string[]): number =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(`site/${name}`)).length, 0);
  const first = [...readFileSync('site/index.html', 'utf8').matchAll(/src="?([^" >]+\.js)/g)].map(
    (match) => match[1],
  );
  report('JavaScript of the first load, gzipped', kB(sizeOf(first)));
  report(
    'The whole site with its fonts, gzipped',
    kB(sizeOf(readdirSync('site').filter((name) => name !== 'embed'))),
  );
  for (const name of ['embed/game.js', 'embed/puzzle.js']) report(`${name}, gzipped`, kB(sizeOf([name])));
  report('The custom element, gzipped', kB(gzipSync(readFileSync('dist/esm/element/index.js')).length));
  const external = ['react', 'styled-components'];
  const { outputFiles } = buildSync({
    stdin: {
      contents: "export { Board, useGameboard, usePlayer } from './src/react/index.ts';",
      resolveDir: '.',
    },
    bundle: true,
    minify: true,
    format: 'esm',
    external,
    write: false,
  });
  report('Board and its hooks beyond their peers, gzipped', kB(gzipSync(outputFiles[0].text).length));
}
