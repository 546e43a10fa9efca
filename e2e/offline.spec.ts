import { spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, expect, grid, heading, link, logEntries, play, test } from './helpers.js';

test.use({ serviceWorkers: 'allow' });

/** Serves a copy of the site that the test may change or take down, and visits it once. */
async function visit(page, port) {
  const folder = test.info().outputPath('site');
  cpSync('site', folder, { recursive: true });
  const server = spawn('node', ['.config/serve.js', String(port), folder]);
  process.on('exit', () => server.kill());
  const address = `http://127.0.0.1:${port}/games/battleships/`;
  await expect(() => fetch(address)).toPass();
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, server, address };
}

/** A new release, left waiting: every chunk has another name, and the old ones are gone from the server. */
async function release(page, folder) {
  const edit = (name, change) =>
    writeFileSync(`${folder}/${name}`, change(readFileSync(`${folder}/${name}`, 'utf8')));
  const chunks = readdirSync(folder).filter((name) => /\.\w{8}\.js$/.test(name));
  const rehash = (text) =>
    chunks.reduce((result, name) => result.replaceAll(name.split('.')[1], `new${name.split('.')[1]}`), text);
  for (const name of [...chunks, 'index.html', 'service-worker.js']) edit(name, rehash);
  for (const name of chunks) renameSync(`${folder}/${name}`, `${folder}/${rehash(name)}`);
  edit('service-worker.js', (text) => text.replace(/revision:"/g, 'revision:"new'));
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
}

test('has a manifest for installing, and after one visit every screen works with no server', async ({
  page,
  context,
}) => {
  const { server, address } = await visit(page, 4175);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  server.kill();
  await expect(() => expect(fetch(address)).rejects.toThrow()).toPass();

  await page.goto(`${address}?from=elsewhere`);
  await page.getByRole('radio', { name: 'Admiral' }).check();
  await button(page, 'Start').click();
  await play(page, undefined, 2);
  expect(
    await page.evaluate(() => document.fonts.load('600 20px Fraunces').then((fonts) => fonts.length)),
  ).toBe(1);
  for (const [route, title] of Object.entries({
    daily: 'Daily fleet',
    puzzles: 'Your first puzzle',
    logbook: 'Logbook',
    help: 'How to play',
    'review/x': 'No such game',
  })) {
    await page.evaluate((route) => (location.hash = `/${route}`), route);
    await expect(heading(page)).toHaveText(title);
  }
});

test('an update leaves an open tab its game and its chunks, and comes in once the tab is closed', async ({
  page,
  context,
}) => {
  const { folder, server, address } = await visit(page, 4176);
  await button(page, 'Start').click();
  await play(page, undefined, 2);

  await release(page, folder);

  await play(page, undefined, 1);
  await link(page, 'Puzzles').click();
  await expect(grid(page, 'Puzzle')).toBeVisible();

  // A page outside the site's folder watches for the change, since one inside would keep the old build in use.
  const later = await context.newPage();
  await later.route('**/outside', (route) => route.fulfill({ body: 'Another page' }));
  await later.goto(new URL('/outside', address).href);
  await page.close();
  const hasChanged = async (address) => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration(address);
    return !waiting && active.state === 'activated';
  };
  await expect.poll(() => later.evaluate(hasChanged, address), { timeout: 60_000 }).toBe(true);

  await later.goto(address);
  await expect(later.locator('script[src^="main.new"]')).toBeAttached();
  await expect(logEntries(later)).toHaveCount(6);
  server.kill();
});

test('Reload is offered between games, and takes the update once no other tab needs the old build', async ({
  page,
  context,
}) => {
  const { folder, server, address } = await visit(page, 4177);
  await expect(button(page, 'Reload')).toHaveCount(0);
  await release(page, folder);
  await expect(button(page, 'Reload')).toBeVisible();
  await button(page, 'Start').click();
  await play(page, undefined, 1);
  await expect(button(page, 'Reload')).toHaveCount(0);

  const other = await context.newPage();
  await other.goto(address);
  await link(page, 'Logbook').click();
  await heading(page).filter({ hasText: 'Logbook' }).waitFor();
  await button(page, 'Reload').click();
  await expect(page.getByRole('alert')).toContainText('Close your other Battleships tabs');
  await link(other, 'Puzzles').click();
  await expect(grid(other, 'Puzzle')).toBeVisible();
  await other.goto('about:blank');

  await button(page, 'Reload').click();
  await expect(page.locator('script[src^="main.new"]')).toBeAttached();
  await link(page, 'Battle').click();
  await expect(logEntries(page)).toHaveCount(2);
  server.kill();
});

test('in Safari a visit reaches the server, for the cookie’s sake, but the page does not wait for it', async ({
  page,
}) => {
  const { server, address } = await visit(page, 4178);
  await page
    .context()
    .serviceWorkers()[0]
    .evaluate(() =>
      Object.defineProperty(navigator, 'userAgent', {
        value: 'AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15',
      }),
    );
  server.kill();
  await once(server, 'exit');
  const held = [];
  const slow = createServer((request, response) =>
    request.url.endsWith('?again') ? held.push(response) : response.writeHead(404).end(),
  ).listen(4178, '127.0.0.1');
  await once(slow, 'listening');
  try {
    await page.goto(`${address}?again`);
    await expect(button(page, 'Start')).toBeVisible();
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await page.evaluate(() =>
      navigator.serviceWorker.addEventListener('message', ({ data }) => (window.asked = data.type)),
    );
    for (const response of held) response.end('Another build');
    await page.waitForFunction(() => window.asked === 'renew-cookie');
    await expect(button(page, 'Start')).toBeVisible();
  } finally {
    slow.close().closeAllConnections();
  }
});
