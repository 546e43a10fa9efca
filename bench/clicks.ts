import { setTimeout as wait } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, CDPSession, Page } from '@playwright/test';
import { button, chooseOpponent, chooseRules, grid, PHONE, play } from '../e2e/helpers.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { formatFleet } from '../src/domain/grid/notation.js';
import { createRng, VARIANTS, type Rules } from '../src/domain/index.js';
import { shuffledBoard } from '../src/domain/records/fleets.js';
import { DESKTOP, inBrowser, visit } from './browser.js';
import { EXTREMES } from './extremes.js';
import { ms, report } from './measure.js';

type Point = { x: number; y: number };
type Press = (page: Page, session: CDPSession, at: Point) => Promise<void>;

/** Playwright's own click and tap let go at the instant they land, which nobody can. */
const HELD_MS = 60;
const SETTLING_MS = 180;
const CLICKS = Number(process.env.CLICKS ?? 30);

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
 * Times each click to the end of the frame that shows the whole screen.
 * A live shot is timed until its answer is drawn: an answer that came early would otherwise count as a delay.
 */
function watch(): void {
  const seen = Object.assign(window, { screens: [] as number[] });
  function awaitScreen(clicked: number): void {
    requestAnimationFrame(() => {
      const isFiring = document.querySelector('[role=status]')?.textContent.endsWith('Firing…');
      if (isFiring) awaitScreen(clicked);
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
    /** A tap that only aims is not counted. */
    async click(at: Point, aimsFirst = false) {
      await slowBy(4);
      if (aimsFirst) {
        await press(page, session, at).then(() => wait(2 * SETTLING_MS));
        await page.evaluate('screens.pop()');
      }
      await press(page, session, at).then(() => wait(SETTLING_MS));
      await slowBy(1);
    },
    times: () => page.evaluate<number[]>('screens'),
  };
}

/** The middle of some open square on the board that is in play, scattered by a number. */
function openSquare(scatter: number): Point | undefined {
  const root = document.querySelector('battleships-game')?.shadowRoot ?? document;
  const board = root.querySelector('[role=grid][aria-label="Enemy waters"]');
  const open = board
    ? board.querySelectorAll('[aria-label*="not fired at"]')
    : root.querySelectorAll('[role=gridcell]:not([aria-disabled])');
  const square = open[(scatter * 37) % open.length];
  square?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const box = square?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

type Mode = {
  begin(page: Page, another: () => Promise<Page>): Promise<(() => Promise<unknown>) | void>;
  aimsFirst?: boolean;
};

async function myTurn(page: Page): Promise<void> {
  const status = () =>
    (document.querySelector('battleships-game')?.shadowRoot ?? document).querySelector('[role=status]')
      ?.textContent ?? '';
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

/** Chooses the barrage if it can be paid for, and otherwise fires a plain shot or begins again. Says whether it chose. */
function chooseBarrage(): boolean {
  const root = document.querySelector('battleships-game')?.shadowRoot ?? document;
  const find = (selector: string, text = /./) =>
    [...root.querySelectorAll<HTMLElement>(selector)].findLast((each) =>
      text.test(each.ariaLabel ?? each.closest('label')?.textContent ?? each.textContent),
    );
  const barrage = find('input:not([aria-disabled])', /Barrage/);
  const isMyShot = root.querySelector('[role=status]')?.textContent.endsWith('Your shot');
  const shot = isMyShot
    ? (barrage ?? find('[aria-label="Enemy waters"] [aria-label*="not fired at"]'))
    : undefined;
  (shot ?? find('button', /^(Rematch|Play again|Start)$/))?.click();
  return !!barrage && shot === barrage;
}

function saveUpForBarrage(page: Page): () => Promise<void> {
  return async () => {
    // The last barrage is still falling.
    await wait(1200);
    while (!(await page.evaluate(chooseBarrage))) await wait(150);
  };
}

/** Barrages are made cheap, so that a game has many. */
const withCheapBarrage = (rules: Rules): Rules => ({
  ...rules,
  weapons: { ...rules.weapons, barrage: 1 },
  charges: 6,
});

function barrages(given: Rules): Mode['begin'] {
  const rules = withCheapBarrage(given);
  const fleet = formatFleet(shuffledBoard(rules, createRng(1)).ownerView().ships);
  const stored = JSON.stringify({ version: 4, layouts: [{ rules, fleet, earlier: [], at: 1 }] });
  return async (page) => {
    await page
      .context()
      .addInitScript((text) => (localStorage['battleships:layouts:battle'] ??= text), stored);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await button(page, 'Start').click();
    return saveUpForBarrage(page);
  };
}

function widget(armed?: Rules): Mode['begin'] {
  const rules = armed ? encodeURIComponent(JSON.stringify(withCheapBarrage(armed))) : 'classic';
  return async (page) => {
    await page.goto(new URL(`embed/frame.html?rules=${rules}&storage-key=bench`, page.url()).href);
    await button(page, 'Start').click();
    return armed ? saveUpForBarrage(page) : () => myTurn(page);
  };
}

/** Each begins a game, and may give what to do between clicks. */
const MODES: Record<string, Mode> = {
  Lieutenant: { aimsFirst: true, begin: battle('Lieutenant') },
  Admiral: { aimsFirst: true, begin: battle('Admiral') },
  Salvo: { begin: battle('Cadet', 'Salvo') },
  Barrage: { aimsFirst: true, begin: barrages(VARIANTS.arsenal) },
  'Barrage, 4×4': { aimsFirst: true, begin: barrages(EXTREMES['4×4']) },
  'Barrage, 26×26': { aimsFirst: true, begin: barrages(EXTREMES['26×26']) },
  Widget: { aimsFirst: true, begin: widget() },
  'Widget, barrage': { aimsFirst: true, begin: widget(VARIANTS.arsenal) },
  'Widget, barrage, 4×4': { aimsFirst: true, begin: widget(EXTREMES['4×4']) },
  'Widget, barrage, 26×26': { aimsFirst: true, begin: widget(EXTREMES['26×26']) },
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

const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
  <button style="width: 200px; height: 200px" onclick="this.textContent++">0</button>`;

async function measure(
  browser: Browser,
  what: string,
  mode: Mode,
  screen: BrowserContextOptions,
  press: Press,
) {
  const page = await visit(browser, false, screen);
  const between = await mode.begin(page, () => visit(browser, true, screen));
  await page.getByRole('grid').first().waitFor();
  // Playwright's locators leave listeners in a page, which slow every press.
  await wait(500);
  await page.reload();
  await wait(1500);
  const [game, bare] = [
    await timed(page, press),
    await timed(await visit(browser, false, screen, `data:text/html,${BARE_PAGE}`), press),
  ];
  // In turns, so that whatever else the machine is doing falls on both alike.
  for (let turn = 0; turn < CLICKS; turn++) {
    await between?.();
    await bare.click({ x: 100, y: 100 });
    const at = await page.evaluate(openSquare, turn);
    if (at) await game.click(at, mode.aimsFirst && press === byTouch);
  }
  const [times, bareTimes] = [await game.times(), await bare.times()];
  const [median, bareMedian] = [quantile(times, 0.5), quantile(bareTimes, 0.5)];
  report(
    `${what}: median, 95%; a bare page's median; ratio`,
    `${ms(median)}, ${ms(quantile(times, 0.95))}; ${ms(bareMedian)}; ${(median / bareMedian).toFixed(1)}`,
  );
  for (const context of browser.contexts()) await context.close();
}

export const clicks = (): Promise<void> =>
  inBrowser(async (browser) => {
    for (const [name, mode] of Object.entries(MODES)) {
      if (process.env.MODES && !process.env.MODES.split(';').includes(name)) continue;
      await measure(browser, `${name}, by mouse`, mode, DESKTOP, byMouse);
      await measure(browser, `${name}, by touch`, mode, PHONE, byTouch);
    }
  });
