import { MISSIONS } from '../src/app/voyage/missions.js';
import { parseSquares } from '../src/domain/grid/notation.js';
import { defineRules } from '../src/domain/rules/rules.js';
import { button, expect, logEntries, play, startBattle, test, translate } from './helpers.js';
import { begin, invite, join, test as withServer } from './withServers.js';

const STEPS_PER_LEG = Number(process.env.WALK_STEPS ?? 25);
const BOARD_IN_PLAY = '[data-focus-home], [role=grid][aria-label^=Puzzle]';

/**
 * Two walks, which share the screens between them. A leg begins at a route, and presses the buttons that it names.
 * It may be kept `within` one part of the page, and may be walked offline, translated, or with no room to store.
 */
const WALKS = [
  {
    viewport: { width: 1280, height: 800 },
    layout: { rules: 'mediterranean', fleet: 'A1h E4v A4v C3h' },
    legs: [
      { route: '', presses: ['Start'], isTranslated: true },
      { route: 'battle' },
      { route: 'daily', isFull: true },
      { route: 'voyage', isOffline: true },
      { route: 'voyage/strait', presses: ['Set sail', 'Start'], isTranslated: true },
      { route: 'voyage/full-arsenal', presses: ['Set sail'] },
      { route: 'puzzles', isTranslated: true },
      { route: 'embed', within: '[aria-label="Your own look"]' },
      { route: 'pass', isOffline: true },
      { route: 'logbook', isTranslated: true },
      { route: 'booklet' },
      { route: 'link' },
      { route: 'live' },
    ],
  },
  {
    viewport: { width: 375, height: 667 },
    layout: {
      rules: defineRules({
        rows: 5,
        cols: 5,
        fleet: [3, 2],
        islands: parseSquares('C3 E1'),
        weapons: { sonar: 1, torpedo: 1, barrage: 2 },
      }),
      fleet: 'A1h A5h',
    },
    legs: [
      { route: '', presses: ['Start'] },
      { route: 'battle', isTranslated: true },
      { route: 'pass', isTranslated: true },
      { route: 'voyage/torpedo-run', presses: ['Set sail'], isFull: true },
      { route: 'voyage/fog-bank', presses: ['Set sail'], isOffline: true },
      { route: 'adviser', isTranslated: true },
      { route: 'challenge' },
      { route: 'daily/puzzle', isOffline: true },
      { route: 'embed' },
      { route: 'privacy', isTranslated: true },
      { route: 'logbook' },
      { route: 'help' },
      { route: 'tournament' },
    ],
  },
];

/** Runs in the page, for speed. Returns what went wrong, the screens that it saw, and how often it used a weapon. */
async function walk([seed, steps, part]) {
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
    'f',
    '1',
    '3',
    'Escape',
  ];
  const LEAVES_THE_PAGE = /^(Print|Export|Import|Choose a file|Share|Download as CSV|Leave this computer)$/;
  const MEANS_TO_REMOVE = /^(Abandon and reset|Remove for good)$/;
  const games = () =>
    Object.keys(localStorage)
      .filter((key) => /:game:(?!practice)/.test(key))
      .map((key) => [key, JSON.parse(localStorage[key]).shots]);
  const [faults, titles] = [[], new Set()];
  let weaponsUsed = 0;

  for (let step = 0; step < steps; step++) {
    const before = games();
    const scope =
      document.querySelector('dialog[open]') ?? (part && document.querySelector(part)) ?? document;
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
    // Left to chance, a battle would seldom be started or reviewed, a weapon chosen, or the Logbook unfolded.
    const onward = controls('main :is(button, a):not([aria-expanded=true])').find((each) =>
      /^(Start|Review|Ready|I am .*|Fire .*|Devices and storage)$/.test(each.textContent),
    );
    const weapon = pick(controls('[data-too-dear=false] input[title]'));
    const wasArmed = !!document.querySelector('[data-focus-home][data-weapon]');
    let pressed;
    let hadFocus = document.activeElement !== document.body;
    if (roll > 0.72) {
      pressed = pick(KEYS);
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: pressed, bubbles: true }));
    } else {
      const likelier = [random() < 0.15 && onward, random() < 0.3 && !wasArmed && weapon];
      const chosen = (scope === document && likelier.find(Boolean)) || target;
      pressed = chosen?.ariaLabel ?? chosen?.textContent;
      chosen?.focus();
      hadFocus = document.activeElement === chosen;
      chosen?.click();
      if (wasArmed && chosen?.matches('[data-focus-home] [role=gridcell]')) weaponsUsed++;
      if (MEANS_TO_REMOVE.test(pressed)) before.length = 0;
    }
    await pause(1);
    // A game that has gone another way than its other tab's is kept under its id with a suffix.
    const isKept = (key, shots) =>
      games().some(([other, later]) => other.startsWith(key.split('_')[0]) && later?.startsWith(shots));
    const lost = () => before.filter(([key, shots]) => shots && !isKept(key, shots));
    const isFocusLost = () => hadFocus && document.activeElement === document.body;
    for (let waits = 0; isFocusLost() && waits < 300; waits++) await pause(10);
    if (isFocusLost()) faults.push(`Step ${step}, "${pressed}", lost the focus on ${document.title}`);
    // Storage has no lock, so the other tab may write over a move that has yet to reach it. This tab then saves it again.
    for (let waits = 0; lost().length > 0 && waits < 100; waits++) await pause(10);
    for (const [key] of lost()) faults.push(`Step ${step}, "${pressed}", lost ${key}`);
    if (/aground/.test(document.title)) faults.push(document.querySelector('[role=alert]').textContent);
    titles.add(document.title);
  }
  if (Object.keys(localStorage).some((key) => key.includes(':aside:')))
    faults.push('Something was stored that cannot be read');
  return { faults, titles: [...titles], weaponsUsed };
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

/** Runs before each page. It arranges a small fleet, so that battles end, and opens every mission. */
function prepareStorage({ layout, missions }) {
  if (location.protocol === 'about:') return;
  localStorage['battleships:layout'] ??= JSON.stringify({ version: 1, ...layout });
  const passed = JSON.stringify({ version: 1, stars: 1, isPassed: true, solves: 0, slippedIn: 0 });
  for (const id of missions) localStorage[`battleships:voyage:${id}`] ??= passed;
}

async function expectReloadToKeepGames(page) {
  const before = await shotsStored(page);
  await page.reload();
  const after = new Map(await shotsStored(page));
  expect(before.filter(([key, shots]) => shots && !after.get(key)?.startsWith(shots))).toEqual([]);
}

for (const [i, { viewport, layout, legs }] of WALKS.entries()) {
  test(`a random walk in two tabs at ${viewport.width} px, at times full, offline or translated, raises no error and loses no game`, async ({
    context,
  }) => {
    test.slow();
    await context.addInitScript(prepareStorage, {
      layout,
      missions: MISSIONS.slice(0, -1).map(({ id }) => id),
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
    let weaponsUsed = 0;
    for (const [leg, { route, presses = [], within, isOffline, isFull, isTranslated }] of legs.entries()) {
      const page = tabs[leg % 2];
      await context.setOffline(!!isOffline);
      await page.evaluate((route) => (location.hash = `/${route}`), route);
      for (const name of presses) await button(page, name).dispatchEvent('click');
      if (within || presses.length > 0) await page.locator(within ?? BOARD_IN_PLAY).waitFor();
      await expect(page).not.toHaveTitle(/^(Loading|Battleships$)/);
      if (isFull) await page.evaluate(fillStorage, true);
      if (isTranslated) await page.evaluate(translate);
      const walked = await page.evaluate(walk, [(i + 1) * 1000 + leg, STEPS_PER_LEG, within]);
      expect(walked.faults, `from /${route}`).toEqual([]);
      walked.titles.forEach((title) => seen.add(title));
      weaponsUsed += walked.weaponsUsed;
      if (isFull) await page.evaluate(fillStorage, false);
      // A reload takes as long as a leg, so it follows only the legs that were hard on the page. It also ends a translation.
      if (isOffline || isFull || isTranslated) await expectReloadToKeepGames(page);
    }
    expect(seen.size).toBeGreaterThanOrEqual(10);
    expect(weaponsUsed).toBeGreaterThan(0);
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
    const [lobby, logbook, privacy] = ['live', 'logbook', 'privacy'].map((route) => `${url}#/${route}`);
    const legs = [[], [room, room, room], [game, game, game], [lobby, lobby, privacy], [room, logbook, room]];
    for (const [leg, addresses] of legs.entries()) {
      const walks = [ann, bob, host].map(async (page, i) => {
        if (addresses[i]) await page.evaluate((to) => (location.href = to), addresses[i]);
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
