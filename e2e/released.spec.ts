// The fixture is all that a browser held after every mode was played in the released build, and what its screens showed.
import { readFileSync } from 'node:fs';
import { button, expect, figure, grid, heading, namesOn, test } from './helpers.js';

const { time, stored, screens, logbook, replay } = JSON.parse(
  readFileSync('src/app/logbook/files/fixtures/browser2.json', 'utf8'),
);

test.use({ timezoneId: 'UTC' });

test('what the released build stored and linked opens whole', async ({ page }) => {
  await page.clock.setFixedTime(time);
  await page.goto('./icon.svg');
  await page.evaluate((values) => Object.assign(localStorage, values), stored);

  for (const { route, grid: name, squares } of screens) {
    await page.goto(`./#${route}`);
    await expect.poll(() => namesOn(grid(page, name)), route).toEqual(expect.arrayContaining(squares));
  }
  await page.goto(`./#${replay.route}`);
  await expect(heading(page)).toContainText('wins');
  await expect(
    page.getByRole('heading', { name: new RegExp(`^Shot \\d+ of ${replay.shots}`) }),
  ).toBeVisible();
  await page.goto('./#/daily');
  await expect(figure(page, 'Streak')).toHaveText('1');
  await page.goto('./#/logbook');
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('listitem')).toHaveCount(logbook.games);
  const scores = page.getByRole('list', { name: 'Wins against each opponent' }).getByText(/^Won/);
  await expect(scores).toHaveText(logbook.scores);
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('aside');
});
