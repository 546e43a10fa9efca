import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { buildSite, DESKTOP, inBrowser, visit } from './browser.js';
import { report } from './measure.js';

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export async function size(): Promise<void> {
  buildSite();
  const sizeOf = (names: string[]): number =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(`site/${name}`)).length, 0);
  const first = [...readFileSync('site/index.html', 'utf8').matchAll(/src="?([^" >]+\.js)/g)].map(
    (match) => match[1],
  );
  report('The script that index.html names, gzipped', kB(sizeOf(first)));
  await inBrowser(async (browser) => {
    const page = await visit(browser, false, DESKTOP);
    await page.getByText(/^Today, /).waitFor();
    // Give the scripts that load in the background time to arrive.
    await page.waitForTimeout(3000);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const scripts = fetched.filter((url) => url.endsWith('.js')).map((url) => url.split('/').at(-1));
    report('All the JavaScript that the first screen fetches, gzipped', kB(sizeOf(scripts)));
  });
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
