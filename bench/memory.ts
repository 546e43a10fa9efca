import type { Browser } from '@playwright/test';
import { link } from '../e2e/helpers.js';
import { DESKTOP, inBrowser, visit } from './browser.js';
import { ms, report } from './measure.js';

/** Plays a whole battle from inside the page, which is quick and leaves no handles behind. */
async function playOut(): Promise<void> {
  const press = (name: string): void =>
    [...document.querySelectorAll('button')].find((each) => each.textContent === name)?.click();
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));
  press('Start');
  while (!document.querySelector('[aria-label="Enemy waters"]')) await pause();
  while (!/You (win|lose)$/.test(document.querySelector('[role=status]')!.textContent)) {
    document
      .querySelector<HTMLElement>('[aria-label="Enemy waters"] [role=gridcell]:not([aria-disabled])')
      ?.click();
    await pause();
  }
  while (!document.querySelector('[data-ending]')) await pause();
  press('Rematch');
  await pause();
}

async function memoryAndLogbook(browser: Browser): Promise<void> {
  const page = await visit(browser, true, { ...DESKTOP, reducedMotion: 'reduce' });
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

export const memory = (): Promise<void> => inBrowser(memoryAndLogbook);
