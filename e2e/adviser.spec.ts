import { button, chooseRules, expect, expectAccessible, grid, link, PHONE, square, test } from './helpers.js';

const advice = (page) => page.getByRole('status').getByRole('heading');

/** An Enter that comes straight after another is taken for a double press, so another key goes between. */
async function press(page, name) {
  await page.keyboard.press('Shift');
  await button(page, name).press('Enter');
}

async function enter(page, label, ...buttons) {
  await square(grid(page), label).click();
  for (const name of buttons) await press(page, name);
}

test('advises a whole game by keyboard, and survives a reload', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Menu').click();
  await link(page, 'Adviser').click();
  await chooseRules(page, 'Quick 5×5');
  await expectAccessible(page);
  const afloat = {
    'Cruiser 3': ['A1', 'B1', 'C1'],
    'Destroyer 2': ['E2', 'E3'],
    'Destroyer 2 ': ['A4', 'A5'],
    'Patrol boat 1': ['C4'],
  };
  for (let shots = 1; Object.values(afloat).flat().length > 0; shots++) {
    await expect(advice(page)).toHaveText(/^Fire at/);
    const [, label] = /at (\w+)/.exec(await advice(page).textContent());
    const [name, left] = Object.entries(afloat).find(([, squares]) => squares.includes(label)) ?? [];
    left?.splice(left.indexOf(label), 1);
    await press(page, !left ? 'Miss' : left.length > 0 ? 'Hit' : 'Sunk');
    if (await page.getByRole('group', { name: /^Which ship/ }).count()) await press(page, name.trim());
    await expect(page.getByRole('status')).toContainText(`Shot ${shots}: ${label}`);
    if (shots === 5) await page.reload();
  }
  await expect(advice(page)).toHaveText(/^Sunk in \d+ shots/);
});

const entries = (page) => button(page, /^Correct /);

test('a held Enter answers once, and does not go on to choose a ship', async ({ page }) => {
  async function hold(name, untilReady) {
    await page.keyboard.press('Shift');
    await button(page, name).focus();
    await page.keyboard.down('Enter');
    await untilReady();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  }
  await page.goto('./#/adviser');
  const isAdvising = () => expect(advice(page)).toHaveText(/^Fire at/);
  await isAdvising();
  await hold('Miss', isAdvising);
  await expect(entries(page)).toHaveCount(1);
  await hold('Sunk', () => expect(button(page, 'Carrier 5')).toBeFocused());
  await expect(page.getByRole('group', { name: 'Which ship was sunk?' })).toBeVisible();
});

test('a double Enter answers once', async ({ page }) => {
  // Both presses bear one time, however slow the machine is.
  await page.addInitScript(() => Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 }));
  await page.goto('./#/adviser');
  for (const time of [1, 2]) {
    await expect(advice(page), `before press ${time}`).toHaveText(/^Fire at/);
    await button(page, 'Miss').press('Enter');
  }
  await expect(entries(page)).toHaveCount(1);
});

test('Undo drops the question of which ship, and keeps the focus', async ({ page }) => {
  await page.goto('./#/adviser');
  await enter(page, 'A1', 'Miss');
  await enter(page, 'B1', 'Hit');
  await enter(page, 'C1', 'Sunk', 'Undo');
  await expect(page.getByRole('group', { name: 'What happened?' })).toBeVisible();
  await expect(button(page, 'Undo')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('refuses the impossible, asks about a wreck, and corrects an entry', async ({ page }) => {
    await page.goto('./#/adviser');
    await expect(button(page, 'Miss')).toBeInViewport({ ratio: 1 });
    await enter(page, 'C3', 'Sunk', 'Destroyer 2');
    await expect(page.getByRole('alert')).toContainText('A sunk Destroyer needs 2 hits in a line through C3');
    await enter(page, 'B3', 'Hit');
    await enter(page, 'C2', 'Hit');
    await enter(page, 'C3', 'Sunk', 'Destroyer 2');
    await expectAccessible(page);
    await button(page, 'B3 to C3').tap();
    await expect(square(grid(page), 'B3')).toHaveAccessibleName('B3, sunk Destroyer');

    await button(page, 'Correct B3 hit').tap();
    await button(page.getByRole('dialog'), 'Miss').tap();
    await expect(square(grid(page), 'C2')).toHaveAccessibleName('C2, sunk Destroyer');

    await page.getByRole('switch', { name: 'Letters down the side' }).check();
    await expect(grid(page).getByRole('rowheader').first()).toHaveText('A');
    await expect(grid(page).getByRole('row').nth(2).getByRole('gridcell').nth(2)).toHaveAccessibleName(
      'B3, miss',
    );
  });
});
