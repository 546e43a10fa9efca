import {
  button,
  chooseRules,
  expect,
  expectAccessible,
  grid,
  logEntries,
  namesOn,
  play,
  startBattle,
  test,
} from './helpers.js';

test('thinks in a worker, shows its odds, and gives hints', async ({ page }) => {
  await startBattle(page, 'Admiral');
  await page.getByRole('switch', { name: 'Show their thinking' }).check();
  await play(page, undefined, 3);
  expect(page.workers()).toHaveLength(1);
  await expect
    .poll(async () => (await namesOn(grid(page, 'Your fleet'))).join())
    .toMatch(/\d+% chance, they think/);
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toContainText(
    /The Admiral would fire at \w+ \(chance of a hit: \d+%\)/,
  );
  expect((await namesOn(grid(page))).filter((name) => /% chance$/.test(name)).length).toBeGreaterThan(80);
  await expectAccessible(page);
  await button(page, /^Fire /).click();
  await expect(logEntries(page)).toHaveCount(8);
  expect((await namesOn(grid(page))).join()).not.toContain('chance');
});

test('learns a fleet that is used again, says so, and can be made to forget', async ({ page }) => {
  await page.addInitScript(() => {
    const layouts = [{ rules: 'mediterranean', fleet: 'A1h E4v A4v C3h', earlier: [], at: 1 }];
    localStorage['battleships:layouts:battle'] = JSON.stringify({ version: 3, layouts });
  });
  await startBattle(page, 'Admiral');
  for (let game = 0; game < 2; game++) {
    await play(page);
    await button(page, 'Rematch').click();
    await page.reload();
    if (game === 0) await button(page, 'Start').click();
  }
  await button(page, 'What the Admiral knows').click();
  const finding = page.getByRole('dialog').getByRole('status');
  await expect(finding).toContainText('From 2 fleets: You use the very same layout again.');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, 'Start').click();
  await play(page);
  expect((await logEntries(page).allTextContents()).filter((entry) => /^They.*Miss/.test(entry))).toEqual([]);
  await button(page, 'Rematch').click();
  await button(page, 'What the Admiral knows').click();
  await button(page, 'Forget my fleets').click();
  await expect(finding).toContainText('Nothing yet');
  await expect(finding).toBeFocused();
});

test('the Corsair hints on its own spread, says what it has noticed, and can be made to forget', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('radio', { name: 'Corsair' }).check();
  await button(page, 'Start').click();
  await button(page, 'Hint').click();
  // A fleet placed at random would have 8% in the corner.
  await expect(grid(page).getByRole('gridcell').first()).toHaveAccessibleName(/, (1[5-9]|2\d)% chance$/);

  await button(page, 'Reset').click();
  await expect(button(page, 'Start')).toBeVisible();
  await chooseRules(page, 'Quick 5×5');
  for (let game = 0; game < 2; game++) {
    await button(page, 'Start').click();
    await play(page);
    await button(page, 'Rematch').click();
  }
  await button(page, 'What the Corsair knows').click();
  const finding = page.getByRole('dialog').getByRole('status');
  await expect(finding).toContainText('From 2 games:');
  await expect(grid(page, 'Where you fire early')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Forget my fleets and shots').click();
  await expect(finding).toContainText('Nothing yet');
});

test('a reload or a Reset in mid-thought is safe', async ({ page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/worker*.js', async (route) => held.then(() => route.continue()).catch(() => {}));
  await startBattle(page, 'Admiral');
  await grid(page).getByRole('gridcell').first().click();
  await page.reload();
  await expect(logEntries(page)).toHaveCount(1);
  await button(page, 'Reset').click();
  await button(page, 'Abandon and reset').click();
  await button(page, 'Start').click();
  release();
  await play(page, undefined, 1);
  await expect(logEntries(page)).toHaveText([/^They/, /^You/]);
});

test('plays on where its worker cannot load, or the page is opened as a file', async ({ page, context }) => {
  await context.route('**/worker*.js', (route) => route.abort());
  for (const address of ['./', `file://${process.cwd()}/site/index.html`]) {
    await page.goto(address);
    await page.getByRole('radio', { name: 'Admiral' }).check();
    await button(page, 'Start').click();
    await play(page, undefined, 2);
    await expect(logEntries(page)).toHaveCount(4);
  }
});

test('replaces a worker that has died without a word', async ({ page }) => {
  await startBattle(page, 'Admiral');
  await play(page, undefined, 1);
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => void setTimeout(() => close()))]);
  await grid(page).getByRole('gridcell').last().click();
  await expect(logEntries(page)).toHaveCount(4, { timeout: 20_000 });
});
