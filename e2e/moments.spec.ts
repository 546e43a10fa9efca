import { button, expect, grid, overflowOf, PHONE, play, square, startBattle, test } from './helpers.js';
import { coveredSquares } from './languages/coveredSquares.js';

test.use(PHONE);

const offer = (page) => page.getByText('Fire with one tap?');
const byTouch = (page) => async (label) => {
  await square(grid(page), label).tap();
  await button(page, `Fire ${label}`).press('Enter');
};

test('after a few shots by touch, one tap is offered, and the board stays put', async ({ page }) => {
  await startBattle(page, 'Cadet');
  await play(page, byTouch(page), 3);
  await expect(offer(page)).toBeHidden();
  const before = await grid(page).boundingBox();
  await play(page, byTouch(page), 1);
  await expect(offer(page)).toBeVisible();
  expect(await grid(page).boundingBox()).toEqual(before);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await button(page, 'Try it').tap();
  await expect(offer(page)).toBeHidden();
  await play(page, (label) => square(grid(page), label).tap(), 1);
});

test('the offer is not made again after a reload', async ({ page }) => {
  await page.goto('./#/daily');
  await play(page, byTouch(page), 4);
  await expect(button(page, 'No, thanks')).toBeInViewport({ ratio: 1 });
  await page.reload();
  await play(page, byTouch(page), 4);
  await expect(offer(page)).toBeHidden();
});

test('with less motion the last ship still has its words, which cover no square and no flag', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // Hold the words, however slow the machine is.
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (run, ms, ...rest) => wait(run, ms === 1800 ? 600_000 : ms, ...rest);
  });
  await page.goto('./#/daily');
  await play(page);
  await expect(page.locator('[data-words="The last ship is sunk"]')).toBeVisible();
  expect(await page.evaluate(coveredSquares)).toEqual({});
  const flags = await page.locator('body > svg').boundingBox();
  const words = await page.locator('[data-words="The last ship is sunk"]').locator('..').boundingBox();
  expect(words.y).toBeGreaterThanOrEqual(flags.y + flags.height);
});
