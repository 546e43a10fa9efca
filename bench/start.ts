import { PHONE } from '../e2e/helpers.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { inBrowser, visit } from './browser.js';
import { ms, report } from './measure.js';

const VISITS = 7;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/** Notes when the browser first showed the Start button's word, by its own clock for elements. */
function watchForStart(): void {
  new MutationObserver(() => {
    for (const button of document.querySelectorAll('button'))
      if (button.textContent === 'Start') button.setAttribute('elementtiming', 'start');
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((entries, observer) => {
    Object.assign(window, { startShownAt: entries.getEntries()[0].startTime });
    observer.disconnect();
  }).observe({ type: 'element' });
}

/** A first visit, on a slow line and at a quarter of the processor's speed. */
export const start = (): Promise<void> =>
  inBrowser(async (browser, site) => {
    const times: number[] = [];
    while (times.length < VISITS) {
      const page = await visit(browser, false, PHONE, 'about:blank');
      const session = await page.context().newCDPSession(page);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', SLOW_LINE);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.addInitScript(watchForStart);
      await page.goto(site);
      const shownAt = await page.waitForFunction(() => Reflect.get(window, 'startShownAt'), null, {
        polling: 500,
      });
      times.push(Number(await shownAt.jsonValue()));
      await page.context().close();
    }
    report(
      `Start appears: median and slowest of ${VISITS} first visits`,
      `${ms(quantile(times, 0.5))}, ${ms(Math.max(...times))}`,
    );
  });
