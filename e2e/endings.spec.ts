import { button, expect, figure, link, overflowOf, PHONE, play, startBattle, test } from './helpers.js';

test.use(PHONE);

test('a win fits a phone with the bar of screens, and leads up the ladder', async ({ page }) => {
  await startBattle(page, 'Cadet');
  await play(page);
  await expect(figure(page, 'Skill')).toHaveText(/%$/);
  await expect(page.getByText('Skill is how well you aimed')).toBeVisible();
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });

  await link(page, 'Battle').click();
  await expect(button(page, 'Change the opponent: Ensign')).toBeVisible();
  await page.goBack();
  await button(page, 'Next: The Ensign').click();
  await button(page, 'Start').click();
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog', { name: 'Resign this battle?' }), 'Resign').click();
  await expect(page.locator('[data-ending]').getByRole('button').first()).toHaveText('Rematch');
  await button(page, 'Rematch').click();
  await expect(button(page, 'Change the opponent: Ensign')).toBeVisible();
});

test('a daily fleet leads to the day’s puzzle', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-01T12:00');
  await page.goto('./#/daily');
  await play(page);
  await expect(figure(page, 'Skill')).toHaveText(/%$/);
  await expect(button(page, 'Share')).toBeInViewport({ ratio: 1 });
  await link(page, 'Next: Today’s puzzle').click();
  await expect(page).toHaveURL(/#\/daily\/puzzle\/2027-01-01$/);
});
