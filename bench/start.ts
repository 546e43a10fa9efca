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

/** Notes the time of the first frame that has the Start button in it. */
function watchForStart(): void {
  function look(): void {
    const isThere = [...document.querySelectorAll('button')].some(
      ({ textContent }) => textContent === 'Start',
    );
    if (isThere) setTimeout(() => Object.assign(window, { startShownAt: performance.now() }));
    else requestAnimationFrame(look);
  }
  look();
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
      times.push(
        Number(await (await page.waitForFunction('window.startShownAt', null, { polling: 500 })).jsonValue()),
      );
      await page.context().close();
    }
    report(
      `Start appears: median and slowest of ${VISITS} first visits`,
      `${ms(quantile(times, 0.5))}, ${ms(Math.max(...times))}`,
    );
  });
