import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Gameboard, Player, RULES } from '../src/domain/index.js';
import { button, expect, expectAccessible, grid, heading, namesOn, test } from './helpers.js';
import { consumer } from './package/install.js';

async function importIntoLogbook(page, text) {
  await page.goto('./#/logbook');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function expectReviewOf(page, names) {
  await expect(page).toHaveURL(/#\/replay\//);
  for (const name of names) await expect(button(page, `${name}’s shots`)).toBeVisible();
  await expect(page.getByRole('img', { name: /^Luck through the game/ })).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Reviewing the shots' })).toBeHidden();
}

test('the Logbook opens what Player.save gave, and refuses an illegal record', async ({ page }) => {
  const players = ['Ada', 'Bo'].map((name) => {
    const board = new Gameboard(RULES.atlantic);
    board.placeShips();
    return new Player({ name, board });
  });
  Player.pair(players[1], players[0]);
  for (let next; (next = players.find(({ isMyTurn }) => isMyTurn));) next.shootTheEnemy();
  const record = Player.save(...players);

  await importIntoLogbook(page, JSON.stringify({ ...record, shots: Array(3).fill({ row: 0, col: 0 }) }));
  await expect(page.getByRole('alert')).toContainText(/^game\.json: .*A1/);
  await importIntoLogbook(page, JSON.stringify(record));
  await expectReviewOf(page, ['Ada', 'Bo']);
  await expect(heading(page)).toContainText(players.find((each) => each.getSnapshot().winner === 'me').name);
  await page.goBack();
  await expect(page.getByText('The pages are blank')).toBeVisible();
});

test("a match's report opens from disk, and its games open in the Logbook @package", async ({ page }) => {
  const [cwd, rude] = [consumer('bare'), '<img src=x onerror=alert(1)>.js'];
  const battleships = (...args) =>
    execFileSync('node_modules/.bin/battleships', args, { cwd, stdio: 'pipe' });
  battleships('bot', 'new', 'starter.js');
  writeFileSync(`${cwd}/${rude}`, 'export default () => { throw new Error("</script><h1>Oops"); };');
  battleships(
    'match',
    'starter.js',
    'captain',
    rude,
    '--games',
    '4',
    '--move-time',
    '20000',
    '--out',
    'results',
  );

  await page.goto(pathToFileURL(`${cwd}/results/report.html`).href);
  await expect(page.getByRole('table', { name: 'Standings' }).getByRole('rowheader').last()).toHaveText(rude);
  await expect(page.locator('pre')).toContainText('</script><h1>Oops');
  await expect(page.locator('img, h1')).toHaveText(['Bot contest']);
  await expectAccessible(page);

  const shotsOn = async (name) =>
    (await namesOn(grid(page, `The fleet of ${name}`))).filter((label) => /miss|hit/.test(label));
  const status = page.locator('.stepper [role=status]');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('starter.js against captain, game 2');
  await page.getByRole('slider').press('Home');
  await button(page, 'Next').click();
  await expect(status).toContainText(/^Shot 1: captain fired at/);
  await expect.poll(() => shotsOn('starter.js')).toHaveLength(1);
  expect(await shotsOn('captain')).toEqual([]);
  await page.getByRole('slider').press('End');
  await expect(status).toContainText(/wins\.$/);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save for the Logbook').click(),
  ]);
  await importIntoLogbook(page, readFileSync(await download.path()));
  await expectReviewOf(page, ['starter.js', 'captain']);
});
