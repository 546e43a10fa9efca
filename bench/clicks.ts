import { setTimeout as wait } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { button, centreOf, grid, PHONE, square } from '../e2e/helpers.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { DESKTOP, inBrowser, visit } from './browser.js';
import { ms, report } from './measure.js';

type Point = { x: number; y: number };
type Fire = (page: Page, session: CDPSession, at: Point) => Promise<void>;

/** Playwright's own click and tap let go at the instant they land, which nobody can. */
const HELD_MS = 60;
const AIMING_MS = 200;
const ROUND_MS = 750;
/** The browser reports no event that was shown sooner than this. */
const SHORTEST_MS = 16;

const byMouse: Fire = async (page, _, { x, y }) => {
  await page.mouse.move(x, y);
  await wait(AIMING_MS);
  await page.mouse.click(x, y, { delay: HELD_MS });
};

const byTouch: Fire = async (_, session, at) => {
  for (const pause of [AIMING_MS, 0]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
    await wait(HELD_MS);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await wait(pause);
  }
};

/** Notes the browser's own time from each click to the frame that shows it (Event Timing), and every long task. */
function watch(durationThreshold: number): void {
  const seen = Object.assign(window, { count: 0, clicks: [] as number[], tasks: [] as number[] });
  const observer = new PerformanceObserver((list) => {
    for (const { name, entryType, duration } of list.getEntries()) {
      if (entryType === 'longtask') seen.tasks.push(duration);
      if (name === 'click') seen.clicks.push(duration);
    }
  });
  observer.observe({ type: 'longtask' });
  observer.observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
  addEventListener('click', () => seen.count++, true);
}

/** Fires at scattered points between two corners, on a slowed CPU, while `goesOn` holds in the page. */
async function measure(
  what: string,
  page: Page,
  fire: Fire,
  [first, last]: Point[],
  goesOn: string,
): Promise<void> {
  await page.evaluate(watch, SHORTEST_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const along = (axis: keyof Point, steps: number): number =>
    first[axis] + ((last[axis] - first[axis]) * steps) / 9;
  for (let shot = 0; shot < 100 && (await page.evaluate(goesOn)); shot++) {
    const index = (shot * 37) % 100;
    await fire(page, session, { x: along('x', index % 10), y: along('y', Math.floor(index / 10)) });
    await wait(ROUND_MS);
  }
  const { count, clicks, tasks } = await page.evaluate<{ count: number; clicks: number[]; tasks: number[] }>(
    '({ count, clicks, tasks })',
  );
  const times = Array.from({ length: count }, (_, i) => clicks[i] ?? SHORTEST_MS);
  const longest = tasks.length > 0 ? ms(Math.max(...tasks)) : 'under 50 ms';
  report(
    `${what}, ${count} clicks: median, 95%, longest task`,
    `${ms(quantile(times, 0.5))}, ${ms(quantile(times, 0.95))}, ${longest}`,
  );
  await page.context().close();
}

export const clicks = (): Promise<void> =>
  inBrowser(async (browser) => {
    for (const [input, screen, fire] of [
      ['Mouse', DESKTOP, byMouse],
      ['Touch', PHONE, byTouch],
    ] as const) {
      for (const opponent of ['Lieutenant', 'Admiral']) {
        const page = await visit(browser, false, screen);
        await page.getByRole('radio', { name: opponent }).check();
        await button(page, 'Start').click();
        // Found beforehand, so that Playwright's own scripts do not run in the page while it is timed.
        const corners = await Promise.all(['A1', 'J10'].map((label) => centreOf(square(grid(page), label))));
        const isInPlay = "!/You (win|lose)$/.test(document.querySelector('[role=status]').textContent)";
        await measure(`${input}, the ${opponent}`, page, fire, corners, isInPlay);
      }
      // What the browser and the machine take by themselves.
      const page = await (await browser.newContext(screen)).newPage();
      await page.setContent(
        '<meta name="viewport" content="width=device-width"><body style="height: 90vh" onclick="this.textContent++">0',
      );
      const corners = [
        { x: 50, y: 50 },
        { x: 300, y: 300 },
      ];
      await measure(`${input}, a page with only a counter`, page, fire, corners, 'count < 40');
    }
  });
