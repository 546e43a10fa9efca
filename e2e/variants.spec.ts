import {
  button,
  byKeyboard,
  chooseRules,
  copied,
  expect,
  expectAccessible,
  figure,
  grid,
  link,
  logEntries,
  namesOn,
  openCustomRules,
  PHONE,
  play,
  square,
  startBattle,
  test,
} from './helpers.js';

const status = (page) => page.getByRole('status');
const openSquares = async (board) =>
  (await namesOn(board)).filter((name) => name.includes('not fired at')).map((name) => name.split(',')[0]);

/** Aims at the first open squares until the volley is full. */
async function aimVolley(page, aim) {
  const count = Number(/(\d+) shots? left to aim/.exec(await status(page).textContent())[1]);
  const labels = (await openSquares(grid(page))).slice(0, count);
  for (const label of labels) await aim(label);
  return labels;
}

test('a game of Salvo, by mouse and then by keyboard, to its review', async ({ page }) => {
  await startBattle(page, 'Salvo', 'Admiral');
  for (const label of ['E5', 'F5', 'E5']) await square(grid(page), label).click();
  await expect(status(page)).toContainText('Aiming at F5. 4 shots left to aim.');
  await expect(button(page, '4 shots to aim')).toBeDisabled();
  await button(page, 'Hint').click();
  await expectAccessible(page);
  await button(page, 'Fire 5 shots').click();
  await expect(status(page)).toHaveText(
    /^You fired at (\w+: [^;.]+; ){4}[^;.]+\. The Admiral fired at .*Your shot$/,
  );
  await page.reload();
  await expect(logEntries(page).first()).toBeVisible();

  while (!/You (win|lose)$/.test(await status(page).textContent())) {
    const [first] = await aimVolley(page, byKeyboard(page));
    await page.keyboard.press('f');
    await expect(status(page)).toHaveText(
      new RegExp(`^You fired at ${first}: .*(Your shot|You win|You lose)$`),
    );
  }
  await link(page, 'Review').click();
  await expect(figure(page, 'Skill')).toHaveText(/%$/);
  await expectAccessible(page);
});

test('under the rules of the box a hit names its ship, on its square and in the list', async ({ page }) => {
  await startBattle(page, 'Boxed', 'Cadet');
  while (!(await namesOn(grid(page))).join().includes(', hit ')) await play(page, undefined, 1);
  const [, ship] = /, hit ([\w ]+)/.exec((await namesOn(grid(page))).join());
  await expect(status(page)).toContainText(`hit their ${ship}`);
  await expect(
    page.getByRole('img', { name: new RegExp(`^${ship}, length \\d, afloat, 1 hit`) }),
  ).toBeVisible();
});

test('custom rules can have several shots a turn, each answered at once', async ({ page }) => {
  await page.goto('./');
  await openCustomRules(page);
  await page.getByRole('radio', { name: 'Several shots' }).check();
  await expectAccessible(page);
  await button(page, 'Use these rules').click();
  await button(page, 'Start').click();
  await square(grid(page), 'A1').click();
  await expect(status(page)).toHaveText(/^You fired at A1: \w+\. Your shot, 2 left$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a Salvo challenge keeps its rules, and is aimed by touch', async ({ page }) => {
    await page.goto('./#/challenge');
    await chooseRules(page, 'Salvo');
    await page.goto(await copied(page, 'Copy the link'));
    await aimVolley(page, (label) => square(grid(page), label).tap());
    await button(page, 'Fire 5 shots').tap();
    await expect(figure(page, 'Shots')).toHaveText('5');
  });
});

test('custom rules take weapons and islands, and lose nothing when they are refused', async ({ page }) => {
  await page.goto('./');
  await openCustomRules(page);
  await page.getByRole('switch', { name: 'Sonar' }).check();
  await page.getByLabel('Price of sonar').fill('7');
  await page.getByRole('switch', { name: 'Islands' }).check();
  const chart = grid(page, 'Islands');
  const land = async (board) => (await namesOn(board)).filter((name) => name.endsWith(', land'));
  await button(page, 'Random islands').click();
  expect(await land(chart)).toHaveLength(10);
  await button(page, 'Clear the land').click();
  for (const label of ['C3', 'J10', 'E5', 'E5']) await square(chart, label).click();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectAccessible(page);

  await page.getByLabel('Rows').fill('');
  await page.getByLabel('Rows').fill('9');
  await expect(page.getByText('Squares of land: 2. Off this grid, and so left out: 1.')).toBeVisible();
  await button(page, 'Use these rules').click();
  await expect(page.getByRole('alert')).toHaveText(
    'A weapon’s price must be a whole number from 1 to 6, not 7.',
  );
  await page.getByLabel('Price of sonar').fill('1');
  await button(page, 'Use these rules').click();
  await expect(page.getByRole('main')).toContainText('Islands. Weapons: sonar.');
  expect(await land(grid(page, 'Your fleet'))).toEqual(['C3, land', 'F5, land']);
});

test('the adviser takes islands, either way round, and offers no weapons', async ({ page }) => {
  await page.goto('./#/adviser');
  await button(page, 'Change the rules').click();
  await expect(page.getByRole('radio', { name: 'Boxed' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Arsenal' })).toHaveCount(0);
  await button(page, 'Custom rules').click();
  await page.getByRole('switch', { name: 'Islands' }).check();
  await expect(page.getByRole('switch', { name: 'Sonar' })).toHaveCount(0);
  await square(grid(page, 'Islands'), 'B7').click();
  await button(page, 'Use these rules').click();
  await page.getByRole('switch', { name: 'Letters down the side' }).check();
  await expect(square(grid(page, 'Enemy waters'), 'B7')).toHaveAccessibleName(/^B7, land/);
});
