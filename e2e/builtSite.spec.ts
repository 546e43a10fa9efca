// What the build writes for others to read: the licences, and a link's preview.
import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { bundleServer } from '../.config/bundle.js';
import { siteUrl } from '../.config/siteUrl.js';
import { button, expect, link, test } from './helpers.js';

const read = (path) => readFileSync(path, 'utf8');
const namesIn = (notices) => [...notices.matchAll(/^# (\S+) \d/gm)].map(([, name]) => name);

/** The packages that the site's code reaches, found by another bundler than the one that built it. */
function packagesOfTheSite() {
  const { metafile } = buildSync({
    entryPoints: ['src/app/main.tsx', 'src/app/worker/main.ts', 'src/app/shell/serviceWorker/*.js'],
    bundle: true,
    format: 'esm',
    external: ['*?source'],
    loader: { '.woff2': 'file' },
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  return Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
}

test('the menu links to the notice of every package in the site', async ({ page, request }) => {
  await page.goto('./');
  await button(page, 'Menu').click();
  const notices = await (await request.get(await link(page, 'Licences').evaluate(({ href }) => href))).text();
  const embedded = readdirSync('site/embed').filter((name) => name.endsWith('.LICENSES.txt'));
  const bundled = new Set([
    ...packagesOfTheSite(),
    ...embedded.flatMap((name) => namesIn(read(`site/embed/${name}`))),
    ...[...read('site/service-worker.js').matchAll(/workbox:(\w+):/g)].map(([, name]) => `workbox-${name}`),
  ]);
  // One of each kind, or a search that found nothing would pass.
  for (const name of ['react', 'comlink', '@fontsource/fraunces', 'preact', 'workbox-core'])
    expect(bundled).toContain(name);
  expect([...bundled].filter((name) => !namesIn(notices).includes(name))).toEqual([]);
  expect(notices).toContain(read('node_modules/@fontsource/fraunces/LICENSE').trim());
});

test('the server’s notices say where the source of web-push is', () => {
  const bundle = test.info().outputPath('server.js');
  bundleServer('src/server/index.ts', bundle);
  expect(read(`${bundle}.LICENSES.txt`)).toMatch(
    /^# web-push \S+ \(MPL-2\.0\)\n\n.*source is at https:\/\/github\.com\/web-push-libs\/web-push,/m,
  );
});

test('a link’s picture is small, is the size that its tags say, and is not cached for players', () => {
  const picture = readFileSync('site/preview.png');
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(picture.length).toBeLessThan(100_000);
  // The server looks for these very words.
  expect(read('site/index.html')).toContain(`property="og:image" content="${siteUrl()}preview.png"`);
  expect(read('site/index.html')).toContain('property="og:title" content="Battleships"');
  expect(read('site/service-worker.js')).not.toContain('preview.png');
});

test('SITE_URL names a folder, and must be a whole address', () => {
  for (const end of ['', '/', '/index.html', '/?a#/b'])
    expect(siteUrl(`https://club.example/game${end}`)).toBe('https://club.example/game/');
  expect([siteUrl('https://club.example'), siteUrl('')]).toEqual(['https://club.example/', '']);
  for (const given of ['club.example', 'ftp://club.example', 'https://'])
    expect(() => siteUrl(given)).toThrow('SITE_URL must be a whole address');
});
