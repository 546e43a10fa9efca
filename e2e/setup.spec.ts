import {
  button,
  chooseRules,
  dragFinger,
  dragMouse,
  expect,
  expectAccessible,
  grid,
  namesOn,
  openCustomRules,
  PHONE,
  play,
  square,
  tabTo,
  test,
} from './helpers.js';

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    localStorage['battleships:layout'] ??= '{"version":1,"rules":"classic","fleet":"A1h A3h A5h A7h A9h"}';
  });
  await page.goto('./');
});

const own = (page, label) => square(grid(page, 'Your fleet'), label);
const expectShip = (page, name) => expect(button(page, name)).toBeVisible();

test('a drag previews the place, refuses an illegal one, and R turns the ship in the air', async ({
  page,
}) => {
  await dragMouse(page, own(page, 'B9'), own(page, 'C3'), false);
  await expect(page.getByRole('status')).toHaveText('Destroyer over B3 to C3: no room.');
  await page.mouse.up();
  await expect(page.getByRole('status')).toHaveText('The Destroyer would overlap the Battleship.');
  await dragMouse(page, own(page, 'B9'), own(page, 'H6'), false);
  await page.keyboard.press('r');
  await expect(page.getByRole('status')).toHaveText('Destroyer over H5 to H6: it fits.');
  await page.mouse.up();
  await page.reload();
  await expectShip(page, 'Destroyer, H5 to H6');
});

test("a ship's button and a square move it, and it slides to fit when moved or turned", async ({ page }) => {
  await button(page, /^Carrier/).click();
  await own(page, 'J10').click();
  await expectShip(page, 'Carrier, F10 to J10');
  await button(page, 'Rotate').click();
  await expectShip(page, 'Carrier, F6 to F10');
  await own(page, 'F8').click();
  await expectShip(page, 'Carrier, D8 to H8');
});

test('the keyboard lifts, turns and sets down a ship, and Escape leaves it', async ({ page }) => {
  await tabTo(page, own(page, 'A1'));
  for (const key of ['Enter', 'End', 'r', 'Enter']) await page.keyboard.press(key);
  await expectShip(page, 'Carrier, J1 to J5');
  for (const key of ['Enter', 'ArrowLeft', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByRole('status')).toHaveText('Carrier stays on J1 to J5.');
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}×${height} the whole board, its instruction and Start show at once`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const part of [own(page, 'A1'), own(page, 'J10'), page.getByRole('status'), button(page, 'Start')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test('Shuffle gives another whole fleet', async ({ page }) => {
  const before = await namesOn(grid(page, 'Your fleet'));
  await button(page, 'Shuffle').click();
  const after = await namesOn(grid(page, 'Your fleet'));
  expect(after).not.toEqual(before);
  expect(after.filter((name) => !name.endsWith('open water'))).toHaveLength(17);
});

test('Escape, or a release far outside, leaves a dragged ship where it was', async ({ page }) => {
  for (const giveUp of [() => page.keyboard.press('Escape'), () => page.mouse.move(1200, 400)]) {
    await dragMouse(page, own(page, 'B9'), own(page, 'H6'), false);
    await giveUp();
    await page.mouse.up();
    await expect(page.getByRole('status')).toHaveText('Destroyer stays on A9 to B9.');
    await expectShip(page, 'Destroyer, A9 to B9');
  }
});

test('Enter where there is no room says why', async ({ page }) => {
  await tabTo(page, own(page, 'A1'));
  for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('status')).toHaveText('The Carrier would overlap the Battleship.');
});

test('Reset, other rules and a challenge all leave a way back to a layout', async ({ page }) => {
  await button(page, 'Reset').click();
  await page.reload();
  await button(page, 'Undo').click();
  await expectShip(page, 'Carrier, A1 to E1');
  await expect(button(page, 'Undo')).toBeDisabled();

  await openCustomRules(page);
  await button(page, 'Use these rules').click();
  await expect(page.getByRole('main')).toContainText('Rules Classic');
  await openCustomRules(page);
  await page.getByLabel('Rows').fill('7');
  await button(page, 'Use these rules').click();
  await chooseRules(page, 'Russian');
  await button(page, 'Change the rules').click();
  await button(page, 'Back to Custom 7×10').click();
  await button(page, 'Done').click();
  await expect(grid(page, 'Your fleet').getByRole('gridcell')).toHaveCount(70);
  await chooseRules(page, 'Classic');

  await page.goto('./#/challenge');
  await expect(page).toHaveTitle(/^Sink my fleet/);
  await chooseRules(page, 'Atlantic');
  await page.goto('./#/');
  await expectShip(page, 'Destroyer, A9 to B9');
});

test('custom rules say what is wrong, keep what was typed, and can be played', async ({ page }) => {
  await openCustomRules(page);
  await page.getByLabel('Rows').fill('3');
  await page.getByLabel('Columns').fill('6');
  for (const [fleet, problem] of [
    ['3, two', '"two" is not a whole number.'],
    ['6 6 6 1', 'This fleet cannot fit on a grid of 3 by 6.'],
  ]) {
    await page.getByLabel('Ship lengths').fill(fleet);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText(problem);
  }
  await expectAccessible(page);
  await page.getByLabel('Ship lengths').fill('3, 2');
  await button(page, 'Use these rules').click();
  await button(page, 'Start').click();
  await expect(grid(page).getByRole('gridcell')).toHaveCount(18);
  await play(page);
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a finger drags a ship, and a tap turns it', async ({ page }) => {
    await dragFinger(page, own(page, 'A5'), own(page, 'G8'));
    await expectShip(page, 'Cruiser, G8 to I8');
    await own(page, 'G8').tap();
    await expectShip(page, 'Cruiser, G8 to G10');
  });
});
