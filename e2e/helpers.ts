import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test as base } from '@playwright/test';

export { expect };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Gives a context repeatable fleets, and unless told not to, a computer that answers without its pause. */
export async function prepare(context, hurry = true) {
  await context.addInitScript((hurry) => {
    let state = 12345;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const wait = window.setTimeout;
    if (hurry)
      window.setTimeout = (run, ms, ...rest) => wait(run, ms === 600 || ms === 1200 ? 0 : ms, ...rest);
  }, hurry);
}

/** Every test also fails on an error in the page, or a request to another host. */
export const test = base.extend({
  hurry: [true, { option: true }],
  context: async ({ context, hurry }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('request', (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url())) faults.push(request.url());
    });
    await prepare(context, hurry);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (scope, name) => scope.getByRole('link', { name, exact: typeof name === 'string' });
export const grid = (scope, name = 'Enemy waters') => scope.getByRole('grid', { name });
export const square = (board, label) => board.locator(`[role=gridcell][aria-label^="${label},"]`);
export const namesOn = (board) =>
  board.locator('[role=gridcell]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
export const logEntries = (page) => page.getByRole('list', { name: 'Log' }).locator('[data-shot]');

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragMouse(page, from, to, release = true) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  if (release) await page.mouse.up();
}

export async function dragFinger(page, from, to) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', start);
  for (let step = 1; step <= 8; step++) {
    await touch('touchMove', {
      x: start.x + ((end.x - start.x) * step) / 8,
      y: start.y + ((end.y - start.y) * step) / 8,
    });
  }
  await page.waitForTimeout(150); // a finger that rests before lifting starts no fling
  await touch('touchEnd');
}

const placeOf = (label) => ({ col: label.charCodeAt(0) - 65, row: parseInt(label.slice(1)) - 1 });

/** A fair choice of square from the names alone: beside a hit, or else on a lattice. */
export function nextTarget(names) {
  const open = names.filter((name) => name.endsWith('not fired at')).map((name) => name.split(',')[0]);
  const hits = names.filter((name) => name.endsWith(', hit')).map(placeOf);
  const besideHit = ({ row, col }) =>
    hits.some((hit) => Math.abs(hit.row - row) + Math.abs(hit.col - col) === 1);
  const onLattice = ({ row, col }) => (row + col) % 2 === 0;
  return (
    open.find((label) => besideHit(placeOf(label))) ??
    open.find((label) => onLattice(placeOf(label))) ??
    open[0]
  );
}

/** Plays by what a screen reader is told, until the game ends or so many shots are fired. */
export async function play(
  page,
  fire = (label) => square(grid(page), label).dispatchEvent('click'),
  shots = Infinity,
  awaitsReply = true,
) {
  const hear = async (pattern) => {
    const heard = (pattern) =>
      new RegExp(pattern).exec(document.querySelector('[role=status]')?.textContent)?.[0];
    return (await page.waitForFunction(heard, pattern)).jsonValue();
  };
  for (let fired = 0; awaitsReply || fired < shots; fired++) {
    if ((await hear('(Your shot|You win|You lose|A draw)$')) !== 'Your shot' || fired === shots) return;
    const target = nextTarget(await namesOn(grid(page)));
    await fire(target);
    await hear(`You fired at ${target}:`);
  }
}

/** Fires with the arrow keys and Enter, from wherever the focus is on the grid. */
export const byKeyboard = (page) => async (label) => {
  // An Enter that comes straight after another is taken for a double press. A key also takes the focus to a square.
  await page.keyboard.press('Shift');
  const [from, to] = [placeOf(await page.evaluate(() => document.activeElement.ariaLabel)), placeOf(label)];
  const press = async (key, times) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  };
  await press(to.row < from.row ? 'ArrowUp' : 'ArrowDown', Math.abs(to.row - from.row));
  await press(to.col < from.col ? 'ArrowLeft' : 'ArrowRight', Math.abs(to.col - from.col));
  await page.keyboard.press('Enter');
};

/** Presses Tab until the element has the focus. */
export async function tabTo(page, locator) {
  await locator.waitFor();
  for (let i = 0; i < 80 && !(await locator.evaluate((element) => element === document.activeElement)); i++) {
    await page.keyboard.press('Tab');
  }
  await expect(locator).toBeFocused();
}

export async function chooseRules(page, name) {
  await button(page, /^Change the rules/).click();
  await button(page, 'Done').waitFor();
  if ((await page.getByRole('radio', { name }).count()) === 0) await button(page, 'More').click();
  await page.getByRole('radio', { name }).check();
  await button(page, 'Done').click();
}

export async function openCustomRules(page) {
  await button(page, /^Change the rules/).click();
  await button(page, 'Custom rules').click();
}

export async function chooseOpponent(page, name) {
  await button(page, 'Start').waitFor();
  const isCompact = await button(page, /^Change the opponent/).isVisible();
  if (isCompact) await button(page, /^Change the opponent/).click();
  await page.getByRole('radio', { name }).check();
  if (isCompact) await button(page, 'Done').click();
}

/** Unfolds the Logbook's controls for devices and storage, unless they are in sight. */
export async function unfoldLogbook(page) {
  const fold = button(page, 'Devices and storage');
  if ((await fold.getAttribute('aria-expanded')) === 'false') await fold.click();
}

const RANKS = /Cadet|Ensign|Lieutenant|Captain|Admiral/;

export async function startBattle(page, ...choices) {
  await page.goto('./');
  for (const name of choices) await (RANKS.test(name) ? chooseOpponent(page, name) : chooseRules(page, name));
  await button(page, 'Start').click();
}

/** Opens an address in a browser that has never seen the site. */
export async function asStranger(browser, address) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  await prepare(context);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** Presses a button that copies something, by keyboard, and gives back the text. */
export async function copied(page, name) {
  await button(page, name).press('Enter');
  const text = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  return text;
}

export const heading = (page) => page.getByRole('heading', { level: 1 });
export const figure = (page, caption) => page.locator(`dt:text-is("${caption}") + dd`);

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Runs axe by day and, for what the night changes, by night. */
export async function expectAccessible(page) {
  // The builder sends its script twice for each run. A page with no frames needs it only once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const axeSource = page.frames().length > 1 ? AXE : 'true';
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
      [],
    );
  }
}

export const overflowOf = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });

/** Runs in a page, and from then on does to its text what Chrome's translation does. The words stay as they are. */
export function translate() {
  let hasChanged = true;
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => (hasChanged = true)).observe(document.body, changes);
  setInterval(() => {
    if (!hasChanged) return;
    hasChanged = false;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, svg, style, textarea, option')) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = text.data;
      text.before(font);
      text.remove();
    }
  }, 1);
}
