import {
  button,
  expect,
  expectAccessible,
  grid,
  heading,
  link,
  logEntries,
  overflowOf,
  play,
  square,
  startBattle,
  test,
} from './helpers.js';

test('Back and Forward work, and each screen has its title and the focus', async ({ page }) => {
  await page.goto('./');
  await link(page, 'How to play').click();
  await expect(page).toHaveTitle('How to play · Battleships');
  await expect(page.getByRole('main')).toBeFocused();
  await expectAccessible(page);
  await link(page, 'Puzzles').click();
  await grid(page, 'Puzzle').waitFor();
  await link(page, 'Logbook').click();
  for (const [go, title] of [
    ['goBack', 'Puzzle'],
    ['goBack', 'How to play'],
    ['goBack', 'Place your fleet'],
    ['goForward', 'How to play'],
  ]) {
    await page[go]();
    await expect(page).toHaveTitle(`${title} · Battleships`);
    await expect(page.getByRole('main')).toBeFocused();
  }
});

test('an unknown address, and a screen that cannot load, give a way back to the game', async ({ page }) => {
  await startBattle(page);
  await play(page, undefined, 1);
  await page.route('**/*.js', (route) => route.abort());
  for (const [route, title] of [
    ['nowhere/%', 'Uncharted waters'],
    ['logbook', 'We have run aground'],
  ]) {
    await page.goto(`./#/${route}`);
    await expect(heading(page)).toHaveText(title);
    await link(page, 'Back to the battle').click();
    await expect(logEntries(page)).toHaveCount(2);
  }
});

test('at 320×568, Russian rules with their thinking shown still fit', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await startBattle(page, 'Russian');
  await button(page, 'Enlarge your fleet').click();
  await page.getByRole('switch', { name: 'Show their thinking' }).check();
  await expect(button(page, 'Back to the guns')).toBeInViewport({ ratio: 1 });
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
});

for (const [name, width, height] of [
  ['320 px wide', 320, 568],
  ['a phone on its side', 667, 375],
  ['a large phone on its side', 932, 430],
  ['a large phone on its side, under its toolbars', 915, 356],
  ['200% zoom', 640, 400],
]) {
  test(`at ${name}, a battle fits, and no screen scrolls sideways`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await startBattle(page);
    await play(page, undefined, 6);
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    await expect(square(grid(page), 'J10')).toBeInViewport({ ratio: 1 });
    expect((await square(grid(page), 'A1').boundingBox()).width).toBeGreaterThan(23.9);
    expect((await grid(page, 'Your fleet').boundingBox()).width).toBeGreaterThan(99);
    for (const [route, title] of Object.entries({
      daily: /Daily/,
      puzzles: /first puzzle/,
      booklet: /booklet/,
      logbook: /Logbook/,
      challenge: /Sink/,
      help: /How/,
      embed: /board/,
    })) {
      await page.goto(`./#/${route}`);
      await expect(heading(page)).toHaveText(title);
      expect((await overflowOf(page)).across, route).toBe(0);
    }
    await link(page, 'Battle').click();
    await expect(grid(page)).toBeVisible();
  });
}
