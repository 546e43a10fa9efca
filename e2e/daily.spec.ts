import {
  button,
  byKeyboard,
  copied,
  expect,
  expectAccessible,
  figure,
  heading,
  link,
  play,
  test,
} from './helpers.js';

test.use({ timezoneId: 'Pacific/Auckland' });

test('one try a day, which survives midnight and makes a streak', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-01T23:58+13:00');
  await page.goto('./');
  await link(page, 'Daily').press('Enter');
  await expect(page.getByText('1 January 2027')).toBeVisible();
  await expect(figure(page, 'Par')).toHaveText(/^\d\d$/);
  await expect(button(page, 'Hint')).toHaveCount(0);
  await play(page, byKeyboard(page), 5);
  await expectAccessible(page);

  await page.goto('./#/review/daily-2027-01-01');
  await expect(heading(page)).toHaveText('This game is not over');
  await page.clock.setFixedTime('2027-01-02T00:03+13:00');
  await page.goto('./#/daily');
  await page.reload();
  await expect(figure(page, 'Shots')).toHaveText('5');
  await play(page);
  await expect(figure(page, 'Streak')).toHaveText('1');
  expect(await copied(page, 'Copy result')).toMatch(
    /^Battleships Daily, 1 January 2027\n\d+ shots, par \d+\. Streak: 1\n[·○●]+$/,
  );

  await button(page, 'Play today’s fleet').click();
  await expect(figure(page, 'Shots')).toHaveText('0');
  await play(page);
  await page.reload();
  await expect(heading(page)).toHaveText(/^Sunk in/);
  await expect(figure(page, 'Streak')).toHaveText('2');
  await expect(figure(page, 'Par')).toHaveText(/\d/);
  const [shots, par] = await Promise.all(['Shots', 'Par'].map((name) => figure(page, name).textContent()));
  await expect(
    page.getByText(`${Math.abs(shots - par)} ${shots - par < 0 ? 'under' : 'over'} par`),
  ).toBeVisible();
  await expectAccessible(page);
});
