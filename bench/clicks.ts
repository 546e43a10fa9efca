import { setTimeout as wait } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, CDPSession, Page } from '@playwright/test';
import { button, chooseOpponent, chooseRules, grid, PHONE, play } from '../e2e/helpers.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { DESKTOP, inBrowser, visit } from './browser.js';
import { ms, report } from './measure.js';

type Point = { x: number; y: number };
type Press = (page: Page, session: CDPSession, at: Point) => Promise<void>;

/** Playwright's own click and tap let go at the instant they land, which nobody can. */
const HELD_MS = 60;
const SETTLING_MS = 180;
const CLICKS = Number(process.env.CLICKS ?? 40);
/** The browser reports no event that was shown sooner than this. */
const SHORTEST_MS = 16;

const byMouse: Press = async (page, _, { x, y }) => {
  await page.mouse.move(x, y);
  await wait(HELD_MS);
  await page.mouse.click(x, y, { delay: HELD_MS });
};

const byTouch: Press = async (_, session, at) => {
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
  await wait(HELD_MS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
};

/** Times each click to the frame that shows it (Event Timing), and to the frame that shows the whole screen. */
function watch(durationThreshold: number): void {
  const seen = Object.assign(window, { clicks: [] as number[], screens: [] as number[] });
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name === 'click') seen.clicks.push(duration);
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
  function awaitScreen(clicked: number): void {
    requestAnimationFrame(() => {
      if (document.querySelector('[data-sketch]')) awaitScreen(clicked);
      else setTimeout(() => seen.screens.push(performance.now() - clicked));
    });
  }
  addEventListener('click', ({ isTrusted, timeStamp }) => isTrusted && awaitScreen(timeStamp), true);
}

/** Slows a page's CPU four times. `times` gives how long each click has taken. */
async function timed(page: Page, press: Press) {
  await page.evaluate(watch, SHORTEST_MS);
  const session = await page.context().newCDPSession(page);
  // A slowed page burns a core even when idle, so only the one that is being timed is slowed.
  const slowBy = (rate: number) => session.send('Emulation.setCPUThrottlingRate', { rate });
  return {
    async click(at: Point, times = 1) {
      await slowBy(4);
      for (let i = 0; i < times; i++) await press(page, session, at).then(() => wait(SETTLING_MS));
      await slowBy(1);
    },
    async times() {
      const [clicks, screens] = await page.evaluate<number[][]>('[clicks, screens]');
      return { clicks: screens.map((_, i) => clicks[i] ?? SHORTEST_MS), screens };
    },
  };
}

/** The middle of some open square on the board that is in play, scattered by a number. */
function openSquare(scatter: number): Point | undefined {
  const board = document.querySelector('[data-focus-home]') ?? document;
  const open = board.querySelectorAll('[role=gridcell]:not([aria-disabled])');
  const box = open[(scatter * 37) % open.length]?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

type Mode = {
  begin(page: Page, another: () => Promise<Page>): Promise<(() => Promise<unknown>) | void>;
  aimsFirst?: boolean;
};

async function myTurn(page: Page): Promise<void> {
  const status = () => document.querySelector('[role=status]')?.textContent ?? '';
  while (!/(Your shot|You win|You lose)$/.test(await page.evaluate(status))) await wait(50);
}

/** Fires a volley if all of it is aimed, and says whether it was. */
function fireVolley(): boolean {
  const fire = [...document.querySelectorAll('button')].find(({ textContent }) =>
    /^Fire \d/.test(textContent),
  );
  fire?.click();
  return !!fire;
}

const go = async (page: Page, route: string) =>
  void (await page.goto(`${page.url().split('#')[0]}#${route}`));

function battle(opponent: string, rules?: string): Mode['begin'] {
  return async (page) => {
    await chooseOpponent(page, opponent);
    if (rules) await chooseRules(page, rules);
    await button(page, 'Start').click();
    return async () => {
      if (await page.evaluate(fireVolley)) await wait(600);
      await myTurn(page);
    };
  };
}

/** Each begins a game, and may give what to do between clicks. */
const MODES: Record<string, Mode> = {
  Lieutenant: { aimsFirst: true, begin: battle('Lieutenant') },
  Admiral: { aimsFirst: true, begin: battle('Admiral') },
  Salvo: { begin: battle('Cadet', 'Salvo') },
  Daily: { aimsFirst: true, begin: (page) => go(page, '/daily') },
  'Two here': {
    aimsFirst: true,
    async begin(page) {
      await go(page, '/pass');
      for (const name of ['Start', /^I am/, 'Ready', /^I am/, 'Ready'])
        await button(page, name).press('Enter');
    },
  },
  Live: {
    aimsFirst: true,
    async begin(page, another) {
      const friend = await another();
      for (const side of [page, friend]) {
        await go(side, '/live');
        await side.getByLabel('Your name').fill('Bench');
        await button(side, 'Anyone').click();
      }
      for (const side of [page, friend]) await button(side, 'Ready').click();
      await grid(page).waitFor();
      return async () => {
        if (!(await page.title()).startsWith('Your turn')) await play(friend, undefined, 1, false);
        await myTurn(page);
      };
    },
  },
  Adviser: { begin: (page) => go(page, '/adviser') },
  Puzzle: { begin: (page) => go(page, '/daily/puzzle') },
};

async function measure(
  browser: Browser,
  what: string,
  { begin, aimsFirst }: Mode,
  screen: BrowserContextOptions,
  press: Press,
): Promise<void> {
  const page = await visit(browser, false, screen);
  const between = await begin(page, () => visit(browser, true, screen));
  await page.getByRole('grid').first().waitFor();
  // Playwright's locators leave listeners in a page, which slow every press and which the counter would not have.
  await wait(500);
  await page.reload();
  await wait(1500);
  const blank = await (await browser.newContext(screen)).newPage();
  await blank.setContent(
    '<meta name="viewport" content="width=device-width"><body style="height: 90vh" onclick="this.textContent++">0',
  );
  const [game, counter] = [await timed(page, press), await timed(blank, press)];

  // In turns, so that whatever else the machine is doing falls on both alike.
  const taps = aimsFirst && press === byTouch ? 2 : 1;
  for (let turn = 0; turn < CLICKS / taps; turn++) {
    await between?.();
    const at = await page.evaluate(openSquare, turn);
    if (!at) break;
    await game.click(at, taps);
    await counter.click({ x: 100 + turn, y: 200 }, taps);
  }
  const [{ clicks: mine, screens }, { clicks: plain }] = [await game.times(), await counter.times()];
  const [slow, plainSlow] = [quantile(mine, 0.95), quantile(plain, 0.95)];
  report(
    `${what}, ${mine.length} clicks: median, 95%; the counter's 95%; ratio; the whole screen's median`,
    `${ms(quantile(mine, 0.5))}, ${ms(slow)}; ${ms(plainSlow)}; ${(slow / plainSlow).toFixed(2)}; ${ms(quantile(screens, 0.5))}`,
  );
  for (const context of browser.contexts()) await context.close();
}

export const clicks = (): Promise<void> =>
  inBrowser(async (browser) => {
    for (const [name, mode] of Object.entries(MODES)) {
      if (process.env.MODES && !process.env.MODES.includes(name)) continue;
      await measure(browser, `${name}, by mouse`, mode, DESKTOP, byMouse);
      await measure(browser, `${name}, by touch`, mode, PHONE, byTouch);
    }
  });
