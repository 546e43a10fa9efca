// Takes the README's picture from the built site.
import { chromium, type Locator } from '@playwright/test';
import { spawn } from 'node:child_process';
import { button, chooseOpponent, chooseRules, grid, play, prepare, square } from '../e2e/helpers.js';
import { executablePath } from './chromium.js';

const server = spawn('node', ['.config/serve.js', '4174']);
process.on('exit', () => server.kill());
const browser = await chromium.launch({ executablePath });
const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
await prepare(context);
const page = await context.newPage();
await page.goto('http://127.0.0.1:4174/games/battleships/');
await chooseOpponent(page, 'Ensign');
await chooseRules(page, /^Archipelago/);
await button(page, 'Shuffle').click();
await button(page, 'Start').click();
const weapon = (name: string): Locator => page.getByRole('radio', { name, exact: true });
const count = (name: RegExp): Promise<number> => grid(page).getByRole('gridcell', { name }).count();
await weapon('Sonar').click();
await square(grid(page), 'G8').click();
// It stops with a wreck on show, and a barrage aimed.
for (let shots = 0; (await count(/sunk/)) < 3 || !(await weapon('Barrage').isEnabled()); shots++) {
  if (shots === 100) throw new Error('This game never shows a wreck while a barrage can be paid for.');
  await play(page, undefined, 1);
}
await page.waitForTimeout(3000);
await weapon('Barrage').click();
await square(grid(page), 'B7').hover();
await page.screenshot({ path: 'docs/battle.png' });
await browser.close();
server.kill();
