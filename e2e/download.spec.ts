import { gzipSync } from 'node:zlib';
import { button, expect, test } from './helpers.js';

test('the first load is at most 125 kB of gzipped JavaScript', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto('./');
  await button(page, 'Start').waitFor();
  const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(125_000);
});
