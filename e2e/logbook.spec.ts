import { readFileSync } from 'node:fs';
import {
  asStranger,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  logEntries,
  play,
  startBattle,
  tabTo,
  test,
  unfoldLogbook,
} from './helpers.js';

const games = (page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');
const upload = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('lists games, charts them, and carries them to another browser', async ({ page, browser }) => {
  await page.goto('./#/logbook');
  await expect(page.getByText('The pages are blank')).toBeVisible();
  await expect(page.getByText(/Unranked|Not yet met|Remove old games/)).toHaveCount(0);
  await unfoldLogbook(page);
  await expect(button(page, 'Remove old games')).toBeVisible();
  await expectAccessible(page);
  await startBattle(page, 'Quick 5×5', 'Cadet');
  await play(page, undefined, 1);
  await button(page, 'Hint').click();
  await button(page, /^Fire /).click();
  await play(page);
  await button(page, 'Rematch').click();
  await button(page, 'Start').click();
  await play(page, undefined, 1);
  await link(page, 'Logbook').click();
  await expect(games(page)).toHaveText([
    /^Unfinished/,
    /^(Won in|Lost after) \d+ shotsThe Cadet, Quick 5×5\d+% skill, with hints/,
  ]);
  await expect(page.getByRole('listitem').filter({ hasText: /^Cadet Won [01] of 1$/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Skill: \d+% on average/ })).toBeVisible();
  await expectAccessible(page);

  await tabTo(page, button(page, 'Export'));
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  const file = readFileSync(await download.path(), 'utf8');
  const other = await asStranger(browser, page.url());
  await upload(other, file.slice(0, -9));
  await expect(other.getByRole('alert')).toContainText(
    'games.json: This is not a file exported by Battleships, or it is cut short.',
  );
  for (const report of ['2 games added, 0 here already.', '0 games added, 2 here already.']) {
    await upload(other, file);
    await expect(other.getByRole('status')).toContainText(report);
  }
  await link(other, /^Review/).click();
  await expect(heading(other)).toHaveText(/^(Victory|Defeat)/);
  await other.goBack();
  await link(other, /^Resume/).click();
  await expect(logEntries(other)).toHaveCount(3);
  await other.close();
});

test('holds 2,000 games, warns when storage is nearly full, and removes none without asking', async ({
  page,
}) => {
  await startBattle(page, 'Quick 5×5');
  await play(page);
  await page.evaluate(() => {
    const game = JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':game:'))[1]);
    for (let i = 1; i < 2000; i++)
      localStorage[`battleships:game:copy${i}`] = JSON.stringify({
        ...game,
        id: `copy${i}`,
        result: { ...game.result, at: game.result.at - (i <= 500 ? 40 * 86_400_000 : 0) },
      });
    localStorage['battleships:aside:large'] = 'x'.repeat(3_500_000);
  });
  await link(page, 'Logbook').click();
  await expect(page.getByRole('heading', { name: '2,000 games' })).toBeVisible();
  await expect(games(page)).toHaveCount(20);
  await expect(page.getByText(/^Storage is about \d+% full/)).toBeVisible();
  await button(page, 'Remove old games').click();
  await expect(page.getByRole('dialog')).toContainText('There is nothing to remove');
  await page.getByLabel('Older than').selectOption('A month');
  await expect(page.getByRole('dialog')).toContainText(/This removes 500 battles from before \d+ \w+ \d{4}/);
  await button(page, 'Remove for good').click();
  await expect(page.getByRole('status')).toHaveText('500 games removed.');
  await expect(button(page, 'Remove old games')).toBeFocused();
  await expect(page.getByRole('heading', { name: '1,500 games' })).toBeVisible();
  await expect(page.getByText(/^Won \d+ of 2000$/)).toBeVisible();
});
