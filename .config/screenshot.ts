// Takes the README's picture from the built site.
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { button, grid, play, prepare, square } from '../e2e/helpers.js';
import { executablePath } from './chromium.js';

const server = spawn('node', ['.config/serve.js', '4174']);
process.on('exit', () => server.kill());
const browser = await chromium.launch({ executablePath });
const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
await prepare(context);
const page = await context.newPage();
await page.goto('http://127.0.0.1:4174/games/battleships/');
await button(page, 'Shuffle').click();
await button(page, 'Start').click();
// It stops with a wreck and a wounded ship on show.
const count = (name: RegExp): Promise<number> => grid(page).getByRole('gridcell', { name }).count();
for (let shots = 0; (await count(/, hit$/)) < 2 || (await count(/sunk/)) < 6; shots++) {
  if (shots === 100) throw new Error('This game never shows a wreck beside a wounded ship.');
  await play(page, undefined, 1);
}
await square(grid(page), 'E8').hover();
await page.screenshot({ path: 'docs/battle.png' });
await browser.close();
server.kill();
