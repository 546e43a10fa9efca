// Only a real server brings the notice about the copy and the queue's bar, which take a row from every screen.
import { button, expect, expectAccessible, grid, link, overflowOf, play } from './helpers.js';
import { test } from './withServers.js';

const SMALL = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce', hurry: true };

async function expectToFit(page) {
  await page.evaluate(() => document.fonts.ready);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
}

async function seek(page) {
  await page.getByRole('textbox', { name: 'Your name' }).fill('Sailor');
  await button(page, 'Anyone').click();
}

test('screens fit under the queue’s bar, and its call can be answered from inside a dialog', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const ann = await visitor(url, SMALL);
  await expect(ann.getByRole('note')).toBeVisible();
  await expectToFit(ann);
  await link(ann, 'Online').click();
  await seek(ann);
  await link(ann, 'Play the computer').click();
  await button(ann, 'Start').waitFor();
  await expectToFit(ann);
  await button(ann, /^Change the rules/).click();
  await expect(button(ann, 'Done')).toBeFocused();
  await button(ann, 'Custom rules').click();
  const rules = ann.getByRole('dialog', { name: 'Custom rules' });
  const lengths = rules.getByRole('textbox', { name: /^Ship lengths/ });
  // Each dialog that opens must not have the wait read out again.
  await expect(rules.locator('[aria-live=off]')).toContainText('Still looking for a player');
  await lengths.fill('4 4');
  const place = await lengths.boundingBox();

  const bob = await visitor(`${url}#/live`);
  await seek(bob);
  await expect(rules.getByRole('alert')).toContainText('A player is here!');
  await expect(lengths).toBeFocused();
  expect(await lengths.boundingBox()).toEqual(place);
  await button(bob, 'Ready').waitFor();
  await button(rules, 'Decline').press('Enter');
  await expect(rules).toBeFocused();
  await expect(lengths).toHaveValue('4 4');
  await expect(bob.getByRole('alert')).toContainText('You are back in the queue.');

  await link(bob, 'Play the computer').click();
  await button(bob, 'Start').click();
  await bob.setViewportSize(SMALL.viewport);
  await play(bob, undefined, 2);
  await expectToFit(bob);
  await button(bob, 'Menu').click();
  const menu = bob.getByRole('dialog');
  await link(menu, 'Licences').focus();
  await ann.goto(`${url}#/live`);
  await button(ann, 'Anyone').click();
  await expect(button(menu, 'Play')).toBeInViewport({ ratio: 1 });
  await expectAccessible(bob);
  await button(menu, 'Play').click();
  await expect(button(bob, 'Ready')).toBeVisible();
  await expect(menu).toHaveCount(0);
  await expectToFit(bob);
});

test('in Russian, the first screen, a mission’s goals and a torpedo’s buttons fit', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const page = await visitor(`${url}#/voyage`, { ...SMALL, locale: 'ru' });
  await button(page, 'В путь').waitFor();
  await expect(page.getByRole('note')).toBeVisible();
  await expectToFit(page);
  await link(page, 'Бой').click();
  await button(page, 'Начать').waitFor();
  await expectToFit(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await button(page, 'Заново').waitFor();
  await expectToFit(page);
  await page.setViewportSize(SMALL.viewport);
  await button(page, /Классика/).click();
  await page.getByRole('radio', { name: /^Арсенал/ }).check();
  await button(page, 'Готово').click();
  await button(page, 'Начать').click();
  const torpedo = page.getByRole('radio', { name: 'Торпеда' });
  const squares = grid(page, 'Воды противника').locator('[role=gridcell]:not([aria-disabled])');
  await squares.first().waitFor();
  await expectToFit(page);
  while (await torpedo.isDisabled()) await squares.first().dispatchEvent('click');
  await torpedo.check();
  await expect(button(page, 'Ходы')).toBeInViewport({ ratio: 1 });
  await expectToFit(page);
});
