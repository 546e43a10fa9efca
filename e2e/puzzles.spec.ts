import {
  asStranger,
  button,
  copied,
  dragFinger,
  dragMouse,
  expect,
  expectAccessible,
  grid,
  heading,
  link,
  namesOn,
  overflowOf,
  PHONE,
  square,
  tabTo,
  test,
} from './helpers.js';
import { consumer, shell } from './package/install.js';

const SMALL = 'rows 3 1 1 1\ncols 1 2 1 0 2\nfleet 3 2 1\ngiven A1 left, B4 single';
const cell = (page, label) => square(grid(page, 'Puzzle'), label);
const status = (page) => page.getByRole('main').getByRole('status').first();

async function paste(page, text) {
  await page.goto('./#/puzzles');
  await button(page, 'Open a file').click();
  await page.getByRole('textbox').fill(text);
  await button(page, 'Read the text').click();
}

async function open(page, text, title) {
  await paste(page, text);
  await button(page, 'Play it').click();
  await expect(heading(page)).toHaveText(title);
}

test('a hard puzzle is solved by following hints alone', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Puzzles').click();
  await button(page, 'New puzzle').click();
  await page.getByLabel('Rows').selectOption('6');
  await page.getByLabel('Columns').selectOption('7');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await expectAccessible(page);
  await button(page, 'Make it').click();
  await expect(heading(page)).toHaveText('Hard, 6×7');
  for (let step = 0; !(await status(page).textContent()).startsWith('Solved'); step++) {
    const before = await namesOn(grid(page, 'Puzzle'));
    await button(page, 'Hint').press('Enter');
    await button(page, 'Apply').waitFor();
    expect((await namesOn(grid(page, 'Puzzle'))).map((name) => name.replace(', hinted', ''))).toEqual(before);
    if (step === 2) await expectAccessible(page);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('img', { name: /to find$/ })).toHaveCount(0);
});

test('marks by click, drag, tally and key, with undo, check and saved progress', async ({ page }) => {
  await open(page, SMALL, 'Easy, 4×5');
  await page.getByRole('columnheader', { name: 'Column D, tally 0, met' }).click();
  await expect(cell(page, 'D2')).toHaveAccessibleName('D2, water');
  await cell(page, 'A1').click({ force: true });
  await dragMouse(page, cell(page, 'A1'), cell(page, 'C1'));
  await expect(page.getByRole('img', { name: 'Cruiser, length 3, found' })).toBeVisible();

  await cell(page, 'C3').dblclick();
  await expect(cell(page, 'C3')).toHaveAccessibleName('C3, ship, touching another ship');
  await expect(page.getByRole('columnheader', { name: 'Column C, tally 1, exceeded' })).toBeVisible();
  await button(page, 'Check').click();
  await expect(status(page)).toContainText('1 wrong mark: C3.');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('C3 is marked as ship, but it is water.');
  await button(page, 'Restart').click();
  for (const keys of ['Control+z', 'Control+z', 'Control+z', 'Control+y']) await page.keyboard.press(keys);
  await expect(page.getByRole('timer')).not.toHaveText('0:00');

  await page.goto('./');
  await page.reload();
  await link(page, 'Puzzles').click();
  await expect(cell(page, 'C3')).toHaveAccessibleName('C3, water');
  await tabTo(page, cell(page, 'A1'));
  for (const key of ['End', 'ArrowDown', 's', 'ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('Solved in 0:');
});

test("two tabs on one puzzle keep each other's marks", async ({ page, context }) => {
  await open(page, SMALL, 'Easy, 4×5');
  const other = await context.newPage();
  await other.goto(page.url());
  await cell(other, 'C3').click();
  await expect(cell(page, 'C3')).toHaveAccessibleName('C3, water');
  await cell(page, 'D3').click();
  await other.reload();
  for (const label of ['C3', 'D3']) await expect(cell(other, label)).toHaveAccessibleName(`${label}, water`);
});

test('opens the files that bpg wrote, and links to a puzzle from them @package', async ({
  page,
  browser,
}) => {
  shell('node_modules/.bin/bpg 3 --rows 9 --cols 12 --out for-the-site', consumer('bare'));
  const addresses = [];
  for (const kind of ['armada', 'matrix']) {
    await page.goto('./#/puzzles');
    await button(page, 'Open a file').click();
    await page
      .locator('input[type=file]')
      .setInputFiles(`${consumer('bare')}/for-the-site/puzzles_${kind}.bp`);
    await page.getByLabel('Which puzzle').selectOption('2');
    await button(page, 'Play it').click();
    await expect(heading(page)).toHaveText(/^(Easy|Medium|Hard), 9×12$/);
    addresses.push(await copied(page, 'Copy link'));
  }
  expect(addresses[1]).toBe(addresses[0]);
  const friend = await asStranger(browser, addresses[0]);
  await grid(friend, 'Puzzle').waitFor();
  expect(await namesOn(grid(friend, 'Puzzle'))).toEqual(await namesOn(grid(page, 'Puzzle')));
  await friend.close();
});

test('a bad file says why and keeps the text; one with several solutions says so and takes any', async ({
  page,
}) => {
  await paste(page, 'rows 1 0 <b>\ncols 1 0 1\nfleet 1 1');
  await expect(page.getByRole('alert')).toHaveText('Your text: Line 1: "<b>" is not a whole number.');
  await expect(page.getByRole('textbox')).toHaveValue(/<b>/);
  await expectAccessible(page);
  await open(page, 'rows 1 0 1\ncols 1 0 1\nfleet 1 1', 'Ambiguous, 3×3');
  await expect(page.getByText('This puzzle has several solutions.')).toBeVisible();
  for (const label of ['C1', 'A3']) await cell(page, label).press('s');
  await expect(status(page)).toContainText('Solved');
});

test("today's puzzle follows the calendar, and the one it interrupts can be taken up again", async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-03-12T12:00');
  await page.goto('./#/puzzles');
  await grid(page, 'Puzzle')
    .getByRole('gridcell', { name: /, blank$/ })
    .first()
    .click();
  const marked = await namesOn(grid(page, 'Puzzle'));
  await button(page, 'Today’s puzzle').click();
  await expect(heading(page)).toHaveText('Today: Hard, 10×10');
  await button(page, 'Today’s puzzle').click();
  await expect(page.getByRole('alert')).toHaveText('This is today’s puzzle.');
  await button(page, 'Unfinished (1)').click();
  await link(page, /^8×8: 1 mark in/).click();
  await expect(heading(page)).toHaveText('Easy, 8×8');
  expect(await namesOn(grid(page, 'Puzzle'))).toEqual(marked);
});

test('a booklet prints four puzzles to a page, with the answers last', async ({ page }) => {
  await page.goto('./#/booklet');
  await expect(page.getByRole('img').last()).toHaveAccessibleName('Answer 8');
  await expectAccessible(page);
  for (const format of ['A4', 'Letter']) {
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a finger sweeps water along a line, and a tap marks a ship', async ({ page }) => {
    await open(page, SMALL, 'Easy, 4×5');
    await dragFinger(page, cell(page, 'A2'), cell(page, 'E2'));
    await expect(cell(page, 'C2')).toHaveAccessibleName('C2, water');
    await cell(page, 'E2').tap();
    await expect(cell(page, 'E2')).toHaveAccessibleName('E2, ship');
    expect((await overflowOf(page)).across).toBe(0);
  });
});
