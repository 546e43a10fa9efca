import {
  button,
  byKeyboard,
  chooseRules,
  expect,
  expectAccessible,
  figure,
  grid,
  heading,
  link,
  namesOn,
  overflowOf,
  PHONE,
  square,
  test,
} from './helpers.js';

const SHIP = /, (Cruiser|Destroyer|Patrol boat)|Your fleet/;
const showsNoFleet = async (page) =>
  expect((await page.content()).match(/aria-label="[A-E]\d, (Cruiser|Destroyer|Patrol boat)/)).toBeNull();

async function arrange(page, name) {
  await expect(heading(page)).toHaveText(`Over to ${name}`);
  await showsNoFleet(page);
  await button(page, `I am ${name}`).press('Enter');
  const ships = (await namesOn(grid(page, 'Your fleet'))).filter((square) => SHIP.test(square));
  await button(page, 'Ready').press('Enter');
  return ships.map((square) => square.split(',')[0]);
}

async function begin(page) {
  await page.goto('./');
  await link(page, 'Two on this device').click();
  await page.getByLabel('First player').fill('Ann');
  await page.getByLabel('Second player').fill('<b>Bob');
  await chooseRules(page, 'Quick 5×5');
  await expectAccessible(page);
  await button(page, 'Start').click();
}

test('a whole game by keyboard, a rematch that the other begins, and a review of both sides', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Start').waitFor();
  const layout = await page.evaluate(() => localStorage['battleships:layout']);
  await begin(page);
  const fleets = [await arrange(page, 'Ann'), await arrange(page, '<b>Bob')];
  await expectAccessible(page);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  for (const [i, label] of fleets[1].entries()) {
    await showsNoFleet(page);
    await expect(grid(page, '<b>Bob’s waters').locator(':focus')).toHaveCount(1);
    await byKeyboard(page)(label);
    if (i === fleets[1].length - 1) break;
    await expect(grid(page, 'Ann’s waters').locator(':focus')).toHaveCount(1);
    await byKeyboard(page)(fleets[0][i]);
  }
  await expect(page.getByRole('status')).toHaveText(/Ann wins in 8 shots, with only 1 square left afloat\.$/);
  await expect(figure(page, 'Ann–<b>Bob')).toHaveText('1–0');
  await page.setViewportSize(PHONE.viewport);
  await expect(link(page, 'Logbook')).toBeVisible();
  await expect.poll(() => overflowOf(page)).toEqual({ across: 0, down: 0 });
  await page.setViewportSize({ width: 1280, height: 800 });

  await link(page, 'Review').click();
  await button(page, '<b>Bob’s shots').click();
  await expect(page.getByRole('heading', { name: /^Shot \d of 7/ })).toBeVisible();
  await link(page, 'Back to the battle').click();
  await button(page, 'Rematch').click();
  await arrange(page, 'Ann');
  await arrange(page, '<b>Bob');
  await expect(page.getByRole('status')).toHaveText('<b>Bob’s shot');

  await link(page, 'Logbook').click();
  await expect(page.getByRole('list', { name: 'Games' })).toContainText('Ann won');
  await expect(page.getByRole('img', { name: /^Skill/ })).toHaveCount(0);
  expect(await page.evaluate(() => localStorage['battleships:layout'])).toBe(layout);
});

test('what one side opened closes when another tab passes the turn', async ({ page, context }) => {
  await begin(page);
  await button(page, 'I am Ann').press('Enter');
  const other = await context.newPage();
  await other.goto(page.url());
  await arrange(other, 'Ann');
  await expect(heading(page)).toHaveText('Over to <b>Bob');
  await showsNoFleet(page);
  await arrange(other, '<b>Bob');

  await button(page, 'My fleet').press('Enter');
  await button(page, 'I am Ann').press('Enter');
  await grid(page, 'Your fleet').waitFor();
  await square(grid(other, '<b>Bob’s waters'), 'A1').click();
  await expect(page.getByRole('status')).toContainText('<b>Bob’s shot');
  await showsNoFleet(page);

  await button(page, 'Menu').press('Enter');
  await button(page, 'Resign').press('Enter');
  await page.getByRole('dialog', { name: 'Does <b>Bob resign?' }).waitFor();
  await square(grid(other, 'Ann’s waters'), 'A1').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('status')).toContainText('Ann’s shot');
  await showsNoFleet(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a fleet shows only behind the hand-over, after a reload or Back too', async ({ page }) => {
    await begin(page);
    await button(page, 'I am Ann').tap();
    await page.reload();
    const ships = await arrange(page, 'Ann');
    await arrange(page, '<b>Bob');
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    await button(page, 'My fleet').press('Enter');
    await showsNoFleet(page);
    await button(page, 'I am Ann').press('Enter');
    await expect(square(grid(page, 'Your fleet'), ships[0])).toHaveAccessibleName(SHIP);
    await page.goBack();
    await page.goForward();
    await grid(page, 'Ann’s waters').waitFor();
    await showsNoFleet(page);
  });
});
