import { button, expect, expectAccessible, grid, link, PHONE, square, test } from './helpers.js';

test('the Embed screen has live examples beside their source', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Menu').click();
  await link(page.getByRole('dialog'), 'How to play').click();
  await link(page, 'Embed').click();
  await square(grid(page, 'Eaux ennemies'), 'B2').click();
  await expect(square(grid(page, 'Eaux ennemies'), 'B2')).toHaveAccessibleName(/à l’eau|touché|coulé/);
  await expect(page.getByRole('group', { name: 'Source: A whole game' })).toContainText('Player.pair(');
  await expectAccessible(page);
});

test('on a phone its squares can be tapped, and an example restarted and copied', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('./#/embed');
  expect((await square(grid(page), 'C7').boundingBox()).width).toBeGreaterThan(24);
  await square(grid(page), 'C7').click();
  await button(page, 'Restart: A whole game').click();
  await expect(square(grid(page), 'C7')).toHaveAccessibleName('C7, not fired at');
  await button(page, 'Copy the code').first().click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/export function Game/);
});
