import { inBrowser, DESKTOP, visit } from './browser.js';
import { newDevice, storedGame } from './devices.js';
import { ms, repeat, report } from './measure.js';

const GAMES = 5000;
const BATCH = 250;

function noteLongTasks(): void {
  const seen = Object.assign(window, { longest: 0 });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.longest = Math.max(seen.longest, duration);
  }).observe({ type: 'longtask' });
}

/** How long a large logbook takes to reach a new device, and what a visit then costs. */
export const copies = (): Promise<void> =>
  inBrowser(async (browser, site) => {
    const { headers, copy } = await newDevice(site);
    for (let done = 0; done < GAMES; done += BATCH)
      await copy(repeat(BATCH, (i) => storedGame(`game${done + i}`)));
    const page = await visit(browser, false, DESKTOP);
    await page.goto(`${site}icon.svg`);
    const [name, value] = headers.cookie.split('=');
    await page.context().addCookies([{ name, value, url: site }]);
    await page.addInitScript(noteLongTasks);
    const isCopied = () => /last copied just now\. It holds/.test(document.body.textContent);

    const began = performance.now();
    await page.goto(`${site}#/logbook`);
    await page.waitForFunction(isCopied, null, { polling: 100, timeout: 120_000 });
    const took = performance.now() - began;
    await page.getByRole('heading', { name: `${GAMES.toLocaleString('en')} games` }).waitFor();
    report(
      `${GAMES} games reach a new device's Logbook; its longest task`,
      `${ms(took)}; ${ms(await page.evaluate<number>('longest'))}`,
    );

    const requests = [];
    page.on(
      'requestfinished',
      (request) => /player|server\.json/.test(request.url()) && requests.push(request),
    );
    await page.reload();
    await page.waitForFunction(isCopied);
    await page.waitForTimeout(5000);
    const sizes = await Promise.all(
      requests.map(async (each) => each.postData().length + (await (await each.response()).body()).length),
    );
    report(
      'A visit with nothing new: its requests; their bodies',
      `${requests.length}; ${sizes.join(' + ')} bytes`,
    );
  });
