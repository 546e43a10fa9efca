import { button, expect, expectAccessible, grid, link, square, test } from './helpers.js';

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
