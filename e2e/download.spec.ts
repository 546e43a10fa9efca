import { gzipSync } from 'node:zlib';
import { button, expect, test } from './helpers.js';

test('the first load is at most 150 kB of gzipped JavaScript', async ({ page }) => {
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
