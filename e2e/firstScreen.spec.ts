import { button, expect, expectAccessible, link, overflowOf, PHONE, test } from './helpers.js';

const ways = (page) => page.getByRole('navigation', { name: 'Who to play' }).getByRole('link');

test('a static host withdraws online play, leaves no gap, and moves nothing below it', async ({ page }) => {
  const asked = new Promise((resolve) => page.route('**/server.json', resolve, { times: 1 }));
  await page.goto('./');
  await expect(link(page, 'Online')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  async function places() {
    const { x, width } = await ways(page).last().boundingBox();
    return { endOfTabs: Math.round(x + width), start: await button(page, 'Start').boundingBox() };
  }
  const before = await places();
  await (await asked).fulfill({ json: { hasServer: false } });
  await expect(ways(page)).toHaveText(['Computer', 'Two on this device']);
  expect(await places()).toEqual(before);

  await page.route('**/server.json', () => {});
  await page.reload();
  await expect(ways(page)).toHaveText(['Computer', 'Two on this device']);
});

test('online play is still offered while the site cannot be reached', async ({ page }) => {
  await page.route('**/server.json', (route) => route.abort());
  await page.goto('./#/logbook');
  await expect(page.getByText('The server did not answer.')).toBeVisible();
  await link(page, 'Battle').click();
  await expect(link(page, 'Online')).toBeVisible();
});

test('a mouse is told of clicks and keys, even in a narrow window', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('./');
  await expect(page.getByText('Drag a ship, or lift it with Enter. A click or R turns it.')).toBeVisible();
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a finger is told to drag and tap, on a large screen too', async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto('./');
    await expect(page.getByText('Drag a ship to move it. Tap it to turn it.')).toBeVisible();
  });

  test('the quick game is offered before More', async ({ page }) => {
    await page.goto('./');
    await button(page, /^Change the rules/).tap();
    await page.getByRole('radio', { name: 'Quick 5×5' }).check();
    await button(page, 'Done').tap();
    await expect(page.getByRole('gridcell')).toHaveCount(25);
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  });

  test('the menu leads with the other ways to play, and says what Reset does', async ({ page }) => {
    await page.goto('./');
    await button(page, 'Menu').tap();
    const menu = page.getByRole('dialog');
    await expect(menu.locator('a, button')).toContainText([
      'Sink my fleet',
      'Adviser',
      'How to play',
      'Reset',
      'Mute',
    ]);
    await expect(button(menu, 'Reset')).toHaveAccessibleDescription('Clear the board and start afresh.');
    await expect(button(menu, 'Mute')).toBeInViewport();
    await expectAccessible(page);
  });
});
