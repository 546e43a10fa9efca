import { setTimeout as wait } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, CDPSession, Page } from '@playwright/test';
import { button, chooseOpponent, chooseRules, grid, PHONE, play } from '../e2e/helpers.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { DESKTOP, inBrowser, visit } from './browser.js';
import { ms, report } from './measure.js';
import { RELEASED, withReleasedSite } from './released.js';

type Point = { x: number; y: number };
type Press = (page: Page, session: CDPSession, at: Point) => Promise<void>;

/** Playwright's own click and tap let go at the instant they land, which nobody can. */
const HELD_MS = 60;
const SETTLING_MS = 180;
const CLICKS = Number(process.env.CLICKS ?? 40);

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

/**
 * Times each click to the end of the frame that shows the whole screen. The released build marks a part-drawn one.
 * A live shot is timed until its answer is drawn: an answer that came early would otherwise count as a delay.
 */
function watch(): void {
  const seen = Object.assign(window, { screens: [] as number[] });
  function awaitScreen(clicked: number): void {
    requestAnimationFrame(() => {
      const isFiring = document.querySelector('[role=status]')?.textContent.endsWith('Firing…');
      if (isFiring || document.querySelector('[data-sketch]')) awaitScreen(clicked);
      else setTimeout(() => seen.screens.push(performance.now() - clicked));
    });
  }
  addEventListener('click', ({ isTrusted, timeStamp }) => isTrusted && awaitScreen(timeStamp), true);
}

/** Slows a page's CPU four times. `times` gives how long each click has taken. */
async function timed(page: Page, press: Press) {
  await page.evaluate(watch);
  const session = await page.context().newCDPSession(page);
  // A slowed page burns a core even when idle, so only the one that is being timed is slowed.
  const slowBy = (rate: number) => session.send('Emulation.setCPUThrottlingRate', { rate });
  return {
    async click(at: Point, times = 1) {
      await slowBy(4);
      for (let i = 0; i < times; i++) await press(page, session, at).then(() => wait(SETTLING_MS));
      await slowBy(1);
    },
    times: () => page.evaluate<number[]>('screens'),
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

/** Begins a game on one build's site, and gives the way to make its next click. */
async function begun(
  browser: Browser,
  site: string,
  { begin, aimsFirst }: Mode,
  screen: BrowserContextOptions,
  press: Press,
) {
  const page = await visit(browser, false, screen, site);
  const between = await begin(page, () => visit(browser, true, screen, site));
  await page.getByRole('grid').first().waitFor();
  // Playwright's locators leave listeners in a page, which slow every press.
  await wait(500);
  await page.reload();
  await wait(1500);
  const { click, times } = await timed(page, press);
  const taps = aimsFirst && press === byTouch ? 2 : 1;
  async function next(turn: number): Promise<void> {
    await between?.();
    const at = await page.evaluate(openSquare, turn);
    if (at) await click(at, taps);
  }
  return { next, times, turns: CLICKS / taps };
}

async function measure(
  browser: Browser,
  sites: string[],
  what: string,
  ...how: [Mode, BrowserContextOptions, Press]
): Promise<void> {
  const games = [];
  for (const site of sites) games.push(await begun(browser, site, ...how));
  // In turns, so that whatever else the machine is doing falls on both alike.
  for (let turn = 0; turn < games[0].turns; turn++) for (const game of games) await game.next(turn);
  const [now, before] = await Promise.all(games.map((game) => game.times()));
  const figures = [now, before].map((times) => `${ms(quantile(times, 0.5))}, ${ms(quantile(times, 0.95))}`);
  const ratio = quantile(now, 0.5) / quantile(before, 0.5);
  report(
    `${what}: median and 95% now; at ${RELEASED}; ratio of medians`,
    `${figures.join('; ')}; ${ratio.toFixed(2)}`,
  );
  for (const context of browser.contexts()) await context.close();
}

export const clicks = (): Promise<void> =>
  inBrowser((browser, site) =>
    withReleasedSite(async (released) => {
      for (const [name, mode] of Object.entries(MODES)) {
        if (process.env.MODES && !process.env.MODES.includes(name)) continue;
        await measure(browser, [site, released], `${name}, by mouse`, mode, DESKTOP, byMouse);
        await measure(browser, [site, released], `${name}, by touch`, mode, PHONE, byTouch);
      }
    }),
  );
