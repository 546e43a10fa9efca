import { expect, test } from './helpers.js';

const LEGS = 15;
const STEPS_PER_LEG = 100;
const ROUTES = ['', '', 'daily', 'puzzles', 'logbook', '', 'challenge', 'help', 'booklet', 'embed'];

/** Runs in the page, for speed. Returns what went wrong, and the screens that it saw. */
async function walk([seed, steps]) {
  let state = seed * 7919 + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];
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
  const LEAVES_THE_PAGE = /^(Print|Export|Import|Choose a file|Share)$/;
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
    // Left to chance, a battle would seldom be started, or reviewed.
    const onward = controls('main :is(button, a)').find((each) => /^(Start|Review)$/.test(each.textContent));
    if (roll > 0.72)
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: pick(KEYS), bubbles: true }));
    else {
      const chosen = scope === document && onward && random() < 0.15 ? onward : target;
      chosen?.focus();
      chosen?.click();
      if (MEANS_TO_REMOVE.test(chosen?.textContent)) before.length = 0;
    }
    await new Promise((resolve) => setTimeout(resolve, 1));
    const after = new Map(games());
    for (const [key, shots] of before)
      if (shots && !after.get(key)?.startsWith(shots)) faults.push(`Step ${step} lost ${key}`);
    if (/aground/.test(document.title)) faults.push(document.querySelector('[role=alert]').textContent);
    titles.add(document.title);
  }
  if (Object.keys(localStorage).some((key) => key.includes(':aside:')))
    faults.push('Something was stored that cannot be read');
  return { faults, titles: [...titles] };
}

for (const [seed, viewport] of [
  [1, { width: 1280, height: 800 }],
  [2, { width: 375, height: 667 }],
]) {
  test(`a random walk at ${viewport.width} px raises no error and loses no game`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript(() => {
      localStorage['battleships:layout'] ??=
        '{"version":1,"rules":"mediterranean","fleet":"A1h E4v A4v C3h"}';
    });
    const shotsStored = () =>
      page.evaluate(() =>
        Object.entries(localStorage).flatMap(([key, text]) =>
          key.includes(':game:') ? [[key, JSON.parse(text).shots]] : [],
        ),
      );
    const seen = new Set();
    await page.goto('./');
    for (let leg = 0; leg < LEGS; leg++) {
      await page.goto(`./#/${ROUTES[leg % ROUTES.length]}`);
      await expect(page).not.toHaveTitle(/^(Loading|Battleships$)/);
      const { faults, titles } = await page.evaluate(walk, [seed * 1000 + leg, STEPS_PER_LEG]);
      expect(faults).toEqual([]);
      titles.forEach((title) => seen.add(title));
      const before = await shotsStored();
      await page.reload();
      const after = new Map(await shotsStored());
      expect(before.filter(([key, shots]) => !after.get(key)?.startsWith(shots))).toEqual([]);
    }
    expect(seen.size).toBeGreaterThanOrEqual(8);
  });
}
