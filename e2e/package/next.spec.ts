import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, grid, square, test } from '../helpers.js';
import { consumer, recipes, shell, tarball } from './install.js';

test.skip(!process.env.NEXT, 'Next.js is a large download: set NEXT=1');

test('the recipe for Next.js builds, is rendered on the server, and plays', async ({ page }) => {
  test.setTimeout(400_000);
  const folder = consumer('next');
  mkdirSync(`${folder}/app`, { recursive: true });
  writeFileSync(`${folder}/package.json`, '{ "private": true }');
  writeFileSync(`${folder}/app/page.jsx`, recipes('jsx')[0]);
  writeFileSync(
    `${folder}/app/layout.jsx`,
    'export default ({ children }) => <html><body>{children}</body></html>;',
  );
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  shell(
    `npm install --no-audit ${tarball()} next@15 react react-dom styled-components && npx next build`,
    folder,
  );
  const server = spawn(
    'node',
    ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1', '-p', '4179'],
    { cwd: folder },
  );
  try {
    await expect(async () =>
      expect(await (await fetch('http://127.0.0.1:4179/')).text()).toContain('C7, not fired at'),
    ).toPass();
    await page.goto('http://127.0.0.1:4179/');
    await expect(grid(page)).toHaveCSS('display', 'grid');
    await square(grid(page), 'C7').click();
    await expect(square(grid(page), 'C7')).toHaveAccessibleName(/hit|miss/);
  } finally {
    server.kill();
  }
});
