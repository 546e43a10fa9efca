import { button, expect, expectAccessible, link, logEntries, play, startBattle, test } from './helpers.js';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

for (const [trouble, sabotage] of Object.entries({
  'blocks storage': () => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  'Storage is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
})) {
  test(`"${trouble}" is said, and the game still plays`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await startBattle(page, 'Quick 5×5');
    await expect(page.getByRole('alert')).toContainText(trouble);
    await button(page, 'Dismiss').click();
    await play(page);
    await expect(button(page, 'Rematch')).toBeVisible();
  });
}

test('a damaged game is kept aside, and settings from a newer version are left alone', async ({ page }) => {
  await startBattle(page);
  await play(page, undefined, 1);
  const key = Object.keys(await stored(page)).find((name) => name.includes(':game:'));
  const newer = '{"version":99,"theme":"sepia"}';
  await page.evaluate(
    ([key, newer]) =>
      Object.assign(localStorage, { [key]: '{"version":1,"sho', 'battleships:settings': newer }),
    [key, newer],
  );
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText([/newer version/, /could not be read/]);
  await expectAccessible(page);
  await button(page, 'Mute').click();
  await button(page, 'Start').click();
  await play(page, undefined, 1);
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(['{"version":1,"sho', newer]));
});

test('two tabs share a game, and abandoning it in one ends it in both', async ({ page, context }) => {
  await startBattle(page);
  await play(page, undefined, 2);
  const other = await context.newPage();
  await other.goto('./');
  await play(other, undefined, 1);
  await expect(logEntries(page)).toHaveCount(6);

  await button(other, 'Reset').click();
  await button(other, 'Abandon and reset').click();
  await expect(page.getByRole('alert')).toContainText('That battle was abandoned in another tab');
  await expect(button(page, 'Start')).toBeVisible();
  await button(other, 'Start').click();
  await play(other, undefined, 1);
  await Promise.all([page.reload(), other.reload()]);
  await expect(button(page, 'Start')).toBeVisible();
  await expect(logEntries(other)).toHaveCount(2);
  await link(page, 'Logbook').click();
  await expect(link(page, /^Resume/)).toHaveCount(1);
});

test('each game opens at its own address, in whichever tab', async ({ page, context }) => {
  for (const shots of [1, 3]) {
    await page.goto('./#/battle');
    await button(page, 'Start').dblclick();
    await play(page, undefined, shots);
  }
  await page.goto('./#/logbook');
  await expect(link(page, /^Resume/)).toHaveCount(2);
  const other = await context.newPage();
  await other.goto(
    await link(page, /^Resume/)
      .last()
      .evaluate(({ href }) => href),
  );
  await expect(logEntries(other)).toHaveCount(2);
});
