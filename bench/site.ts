import { chromium, type Browser, type Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { execSync, spawn } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { executablePath } from '../.config/chromium.js';
import { PHONE, button, grid, link, prepare, square } from '../e2e/helpers.js';
import { ms, quantile, report } from './measure.js';

const PORT = '4177';
const ADDRESS = `http://127.0.0.1:${PORT}/games/battleships/`;
/** Playwright's own tap lifts the finger at the instant it lands, which nobody can. */
const FINGER_DOWN_MS = 60;
const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

function sizes(): void {
  const sizeOf = (names: string[]): number =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(`site/${name}`)).length, 0);
  const first = [...readFileSync('site/index.html', 'utf8').matchAll(/src="?([^" >]+\.js)/g)].map(
    (match) => match[1],
  );
  report('JavaScript of the first load, gzipped', kB(sizeOf(first)));
  report('The whole site with its fonts, gzipped', kB(sizeOf(readdirSync('site'))));
  const external = ['react', 'styled-components'];
  const { outputFiles } = buildSync({
    entryPoints: ['src/react/index.ts'],
    bundle: true,
    minify: true,
    format: 'esm',
    external,
    write: false,
  });
  report('Board and its hooks beyond their peers, gzipped', kB(gzipSync(outputFiles[0].text).length));
}

async function open(browser: Browser, hurry: boolean, options = {}): Promise<Page> {
  const context = await browser.newContext({ ...PHONE, ...options, serviceWorkers: 'block' });
  await prepare(context, hurry);
  const page = await context.newPage();
  await page.goto(ADDRESS);
  return page;
}

/** Times each click from the input to the end of the frame that shows it, and notes every long task. */
function watch(): void {
  const timings = Object.assign(window, { clicks: [] as number[], tasks: [] as number[] });
  new PerformanceObserver((list) =>
    timings.tasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: 'longtask' });
  addEventListener(
    'click',
    ({ timeStamp }) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => timings.clicks.push(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    },
    true,
  );
}

async function responsiveness(browser: Browser, opponent: string): Promise<void> {
  const page = await open(browser, false);
  await page.getByRole('radio', { name: opponent }).check();
  await button(page, 'Start').tap();
  // Measured beforehand, so that Playwright's own scripts do not run in the page while it is timed.
  const [first, last] = await Promise.all(
    ['A1', 'J10'].map((label) => square(grid(page), label).boundingBox()),
  );
  await page.evaluate(watch);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  for (
    let shot = 0;
    (await page.evaluate("document.querySelector('[role=status]').textContent.endsWith('Your shot')")) &&
    shot < 100;
    shot++
  ) {
    const index = (shot * 37) % 100;
    const along = (axis: 'x' | 'y', steps: number): number =>
      first![axis] + first!.width / 2 + ((last![axis] - first![axis]) * steps) / 9;
    for (const pause of [200, 750]) {
      const touchPoints = [{ x: along('x', index % 10), y: along('y', Math.floor(index / 10)) }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await page.waitForTimeout(FINGER_DOWN_MS);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.waitForTimeout(pause);
    }
  }
  const { clicks, tasks } = await page.evaluate<{ clicks: number[]; tasks: number[] }>('({ clicks, tasks })');
  report(
    `CPU ÷ 4, the ${opponent}, ${clicks.length} taps to paint: median, 95%`,
    `${ms(quantile(clicks, 0.5))}, ${ms(quantile(clicks, 0.95))}`,
  );
  report(
    `CPU ÷ 4, the ${opponent}: longest task in the battle`,
    tasks.length > 0 ? ms(Math.max(...tasks)) : 'under 50 ms',
  );
  await page.context().close();
}

/** Plays a whole battle from inside the page, which is quick and leaves no handles behind. */
async function playOut(): Promise<void> {
  const press = (name: string): void =>
    [...document.querySelectorAll('button')].find((each) => each.textContent === name)?.click();
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));
  press('Start');
  await pause();
  while (!/You (win|lose)$/.test(document.querySelector('[role=status]')!.textContent)) {
    document
      .querySelector<HTMLElement>('[aria-label="Enemy waters"] [role=gridcell]:not([aria-disabled])')!
      .click();
    await pause();
  }
  press('Rematch');
  await pause();
}

async function memoryAndLogbook(browser: Browser): Promise<void> {
  const page = await open(browser, true, {
    viewport: { width: 1280, height: 800 },
    isMobile: false,
    reducedMotion: 'reduce',
  });
  await page.getByRole('radio', { name: 'Admiral' }).check();
  const session = await page.context().newCDPSession(page);
  const heaps: string[] = [];
  for (let game = 1; game <= 50; game++) {
    await page.evaluate(playOut);
    if (![10, 30, 50].includes(game)) continue;
    await session.send('HeapProfiler.collectGarbage');
    heaps.push(`${((await session.send('Runtime.getHeapUsage')).usedSize / 1e6).toFixed(1)} MB`);
  }
  report("The page's heap after 10, 30 and 50 games against the Admiral", heaps.join(', '));

  await page.evaluate(() => {
    const games = Object.entries(localStorage).flatMap(([key, text]) =>
      key.includes(':game:') ? [JSON.parse(text)] : [],
    );
    for (let i = games.length; i < 2000; i++)
      localStorage[`battleships:game:${i}`] = JSON.stringify({ ...games[i % games.length], id: String(i) });
  });
  await page.reload();
  await link(page, 'Logbook').waitFor();
  const opening = await page.evaluate(async () => {
    const started = performance.now();
    location.hash = '/logbook';
    while (!document.querySelector('[aria-label=Games]')) await new Promise(requestAnimationFrame);
    return performance.now() - started;
  });
  report('Opening a logbook of 2,000 games', ms(opening));
}

let isBuilt = false;

async function inBrowser(measure: (browser: Browser) => Promise<void>): Promise<void> {
  if (!isBuilt) execSync('npm run build', { stdio: 'ignore' });
  isBuilt = true;
  const server = spawn('node', ['.config/serve.js', PORT]);
  const browser = await chromium.launch({ executablePath });
  try {
    await measure(browser);
  } finally {
    await browser.close();
    server.kill();
  }
}

export const site = (): Promise<void> =>
  inBrowser(async (browser) => {
    sizes();
    for (const opponent of ['Lieutenant', 'Admiral']) await responsiveness(browser, opponent);
  });

export const memory = (): Promise<void> => inBrowser(memoryAndLogbook);
