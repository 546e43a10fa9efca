// Takes the README's picture from the built site.
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { button, grid, play, prepare, square } from '../e2e/helpers.js';
import { executablePath } from './chromium.js';

const server = spawn('node', ['.config/serve.js', '4174']);
const browser = await chromium.launch({ executablePath });
const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
await prepare(context);
const page = await context.newPage();
await page.goto('http://127.0.0.1:4174/games/battleships/');
await button(page, 'Start').click();
await play(page, undefined, 22);
while (
  (await grid(page)
    .getByRole('gridcell', { name: /, hit$/ })
    .count()) < 2
)
  await play(page, undefined, 1);
await square(grid(page), 'E8').hover();
await page.screenshot({ path: 'docs/battle.png' });
await browser.close();
server.kill();
