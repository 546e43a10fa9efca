import { button, expect, logEntries, play, startBattle, test, translate } from './helpers.js';
import { begin, invite, join, test as withServer } from './withServers.js';

const STEPS_PER_LEG = Number(process.env.WALK_STEPS ?? 25);
const ROUTES = [
  '',
  'pass',
  'daily',
  'voyage',
  'puzzles',
  'adviser',
  'logbook',
  'live',
  'challenge',
  'daily/puzzle',
  '',
  'help',
  'booklet',
  'embed',
  'pass',
  'link',
  'tournament',
];

/** Runs in the page, for speed. Returns what went wrong, and the screens that it saw. */
async function walk([seed, steps]) {
  let state = seed * 7919 + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const KEYS = [
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'Home',
    'End',
    'Enter',
    'Enter',
    ' ',
    'r',
    's',
    'w',
    'Escape',
  ];
  const LEAVES_THE_PAGE = /^(Print|Export|Import|Choose a file|Share|Download as CSV|Leave this computer)$/;
  const MEANS_TO_REMOVE = /^(Abandon and reset|Remove for good)$/;
  const games = () =>
    Object.entries(localStorage)
      .filter(([key]) => /:game:(?!practice)/.test(key))
      .map(([key, text]) => [key, JSON.parse(text).shots]);
  const [faults, titles] = [[], new Set()];

  for (let step = 0; step < steps; step++) {
    const before = games();
    const scope = document.querySelector('dialog[open]') ?? document;
    const controls = (within) =>
      [...scope.querySelectorAll(within)].filter((each) => !LEAVES_THE_PAGE.test(each.textContent));
    const roll = random();
    const kind =
      roll < 0.5
        ? '[role=gridcell]:not([aria-disabled])'
        : roll < 0.68
          ? 'main :is(button, input:not([type=file]), a)'
          : 'button, a';
    const target = pick(controls(kind)) ?? pick(controls('button, a'));
    // Left to chance, a battle would seldom be started or reviewed, or the Logbook unfolded.
    const onward = controls('main :is(button, a):not([aria-expanded=true])').find((each) =>
      /^(Start|Review|Ready|I am .*|Fire .*|Devices and storage)$/.test(each.textContent),
    );
    let pressed;
    if (roll > 0.72) {
      pressed = pick(KEYS);
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: pressed, bubbles: true }));
    } else {
      const chosen = scope === document && onward && random() < 0.15 ? onward : target;
      pressed = chosen?.ariaLabel ?? chosen?.textContent;
      chosen?.focus();
      chosen?.click();
      if (MEANS_TO_REMOVE.test(pressed)) before.length = 0;
    }
    await pause(1);
    // A game that has gone another way than its other tab's is kept under its id with a suffix.
    const isKept = (key, shots) =>
      games().some(([other, later]) => other.startsWith(key.split('_')[0]) && later?.startsWith(shots));
    const lost = () => before.filter(([key, shots]) => shots && !isKept(key, shots));
    // Storage has no lock, so the other tab may write over a move that has yet to reach it. This tab then saves it again.
    for (let waits = 0; lost().length > 0 && waits < 100; waits++) await pause(10);
    for (const [key] of lost()) faults.push(`Step ${step}, "${pressed}", lost ${key}`);
    if (/aground/.test(document.title)) faults.push(document.querySelector('[role=alert]').textContent);
    titles.add(document.title);
  }
  if (Object.keys(localStorage).some((key) => key.includes(':aside:')))
    faults.push('Something was stored that cannot be read');
  return { faults, titles: [...titles] };
}

test.use({ serviceWorkers: 'allow' });

/** Leaves the browser no room, or gives the room back. */
function fillStorage(isFull) {
  localStorage.removeItem('ballast');
  for (let size = 2 ** 23, ballast = ''; isFull && size >= 1; size /= 2) {
    try {
      localStorage.ballast = ballast + 'x'.repeat(size);
      ballast = localStorage.ballast;
    } catch {
      // Half as much may fit.
    }
  }
}

const shotsStored = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) =>
      key.includes(':game:') ? [[key, JSON.parse(text).shots]] : [],
    ),
  );

for (const [seed, viewport] of [
  [1, { width: 1280, height: 800 }],
  [2, { width: 375, height: 667 }],
]) {
  test(`a random walk in two tabs at ${viewport.width} px, at times full, offline or translated, raises no error and loses no game`, async ({
    context,
  }) => {
    test.slow();
    await context.addInitScript(() => {
      if (location.protocol === 'about:') return;
      localStorage['battleships:layout'] ??=
        '{"version":1,"rules":"mediterranean","fleet":"A1h E4v A4v C3h"}';
    });
    const tabs = [await context.newPage(), await context.newPage()];
    for (const tab of tabs) {
      await tab.setViewportSize(viewport);
      await tab.emulateMedia({ reducedMotion: 'reduce' });
      await tab.goto('./');
      // It is the service worker that carries the site through a lost network.
      await tab.waitForFunction(() => navigator.serviceWorker.controller);
    }
    const seen = new Set();
    for (let leg = 0; leg < ROUTES.length; leg++) {
      const page = tabs[leg % 2];
      await context.setOffline(leg % 5 === 3);
      await page.evaluate((route) => (location.hash = `/${route}`), ROUTES[leg]);
      await expect(page).not.toHaveTitle(/^(Loading|Battleships$)/);
      await page.evaluate(fillStorage, leg % 7 === 2);
      if ((leg + seed) % 2 === 0) await page.evaluate(translate);
      const { faults, titles } = await page.evaluate(walk, [seed * 1000 + leg, STEPS_PER_LEG]);
      expect(faults).toEqual([]);
      titles.forEach((title) => seen.add(title));
      await page.evaluate(fillStorage, false);
      const before = await shotsStored(page);
      await page.reload();
      const after = new Map(await shotsStored(page));
      expect(before.filter(([key, shots]) => shots && !after.get(key)?.startsWith(shots))).toEqual([]);
    }
    expect(seen.size).toBeGreaterThanOrEqual(10);
  });
}

withServer(
  'a random walk through a live game and a tournament raises no error and loses no game',
  async ({ servers, visitor }) => {
    const { url } = await servers();
    const options = { reducedMotion: 'reduce' };
    const ann = await visitor(url, options);
    const bob = await visitor(await invite(ann), options);
    await join(bob);
    await begin([ann, bob]);
    const game = ann.url();

    const host = await visitor(`${url}#/tournament`, options);
    await button(host, 'Create').click();
    const room = await host.getByRole('textbox', { name: 'Tournament link' }).inputValue();
    for (const page of [ann, bob]) {
      await page.goto(room);
      await button(page, 'Join').click();
      await button(page, 'Sit out').waitFor();
    }
    await button(host, 'Start').click();
    await bob.evaluate(translate);

    const seen = new Set();
    for (const [leg, address] of [null, room, game, `${url}#/live`, `${url}#/logbook`, room].entries()) {
      const walks = [ann, bob, host].map(async (page, i) => {
        if (address) await page.evaluate((to) => (location.href = to), address);
        await page.getByRole('button').first().waitFor();
        return page.evaluate(walk, [3000 + 10 * leg + i, STEPS_PER_LEG]);
      });
      for (const { faults, titles } of await Promise.all(walks)) {
        expect(faults).toEqual([]);
        titles.forEach((title) => seen.add(title));
      }
    }
    expect(seen.size).toBeGreaterThanOrEqual(6);
  },
);

test('a page that the browser translates goes on showing what changes', async ({ page }) => {
  await startBattle(page);
  await button(page, 'Hint').waitFor();
  await page.evaluate(translate);
  await play(page, undefined, 3);
  await expect(logEntries(page)).toHaveCount(6);
  await expect(page.getByText('Your shots:').locator('xpath=ancestor-or-self::span[1]')).toHaveText(
    'Your shots: 3',
  );
});
