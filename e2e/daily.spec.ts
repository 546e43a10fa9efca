import {
  asStranger,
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
  await expect(figure(page, 'Skill')).toHaveText(/%/);
  await expect(figure(page, 'Par')).toHaveText(/\d/);
  expect(await copied(page, 'Share')).toMatch(
    /^Battleships Daily, 1 January 2027\n\d+ shots, par \d+\. Streak: 1\nSkill: \d+%\n[·○●]+$/,
  );

  await link(page, 'Play today’s fleet').click();
  await expect(figure(page, 'Shots')).toHaveText('0');
  await play(page);
  await page.reload();
  await expect(heading(page)).toHaveText(/^Sunk in/);
  await expect(figure(page, 'Streak')).toHaveText('2');
  await expect(figure(page, 'Par')).toHaveText(/\d/);
  const [shots, par] = [
    /\d+/.exec(await heading(page).textContent())[0],
    await figure(page, 'Par').textContent(),
  ];
  await expect(
    page.getByText(`${Math.abs(shots - par)} ${shots - par < 0 ? 'under' : 'over'} par`),
  ).toBeVisible();
  await button(page, 'Calendar').click();
  await expect(link(page, `2 January 2027, sunk in ${shots} shots`)).toBeVisible();
  await expectAccessible(page);
});

test('a daily resumed from the logbook keeps its date, and its replay does not spoil it for a friend', async ({
  page,
  browser,
}) => {
  await page.clock.setFixedTime('2026-03-14T12:00+13:00');
  await page.goto('./#/daily');
  await play(page, undefined, 2);
  await page.clock.setFixedTime('2026-03-17T12:00+13:00');
  await link(page, 'Logbook').click();
  await expect(page.getByRole('list', { name: 'Games' })).toContainText('Daily fleet, 14 March 2026');
  await link(page, /^Resume/).click();
  await expect(page.getByText('This game does not count for your streak.')).toBeVisible();
  await play(page);
  expect(await copied(page, 'Share')).toMatch(/^Battleships Daily, 14 March 2026\n.*Unscored\n/);
  await expect(figure(page, 'Streak')).toHaveCount(0);

  const friend = await asStranger(browser, 'about:blank');
  await friend.clock.setFixedTime('2026-03-20T12:00Z');
  await friend.goto(await copied(page, 'Copy replay link'));
  await expect(heading(friend)).toHaveText('Play it first?');
  await expectAccessible(friend);
  await link(friend, 'Play that fleet').click();
  await expect(friend.getByText('14 March 2026')).toBeVisible();
  await friend.goBack();
  await button(friend, 'Show the replay').click();
  await expect(heading(friend)).toHaveText(await heading(page).textContent());
  await friend.close();
});
