import { gzipSync } from 'node:zlib';
import { button, expect, test } from './helpers.js';

test('the script that index.html names is at most 150 kB of gzipped JavaScript', async ({ page }) => {
  const html = await (await page.request.get('./')).text();
  const sizes = [];
  // Whatever the page itself does not name is held back, so the first screen must do without it.
  await page.route('**/*.js', async (route) => {
    if (!html.includes(route.request().url().split('/').at(-1))) return;
    const response = await route.fetch();
    sizes.push(gzipSync(await response.body()).length);
    await route.fulfill({ response });
  });
  await page.goto('./', { waitUntil: 'commit' });
  await button(page, 'Start').waitFor();
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('all that the first screen fetches is at most 210 kB of gzipped JavaScript', async ({ page }) => {
    const urls = new Set();
    page.on('request', (request) => request.url().endsWith('.js') && urls.add(request.url()));
    // The battle and today's cards are the last to be asked for.
    await Promise.all([page.waitForRequest('**/battle.*.js'), page.goto('./')]);
    await page.getByText(/^Today, /).waitFor();
    await page.waitForLoadState('networkidle');
    const sizes = [];
    for (const url of urls) sizes.push(gzipSync(await (await page.request.get(url)).body()).length);
    expect(sizes.length).toBeGreaterThan(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(210_000);
  });

  test('the setup stays when the battle cannot be fetched', async ({ page }) => {
    await page.route('**/battle.*.js', (route) => route.abort());
    await page.goto('./', { waitUntil: 'networkidle' });
    await button(page, 'Start').click();
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(button(page, 'Start')).toBeVisible();
  });
});
