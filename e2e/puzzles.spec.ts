import {
  asStranger,
  button,
  centreOf,
  copied,
  dragFinger,
  dragMouse,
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
    expect((await namesOn(grid(page, 'Puzzle'))).map((name) => name.replace(/, hinted \w+/, ''))).toEqual(
      before,
    );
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
  await expect(page.getByRole('timer')).not.toHaveText('0:00');
  await button(page, 'Restart').click();
  expect(await page.getByRole('timer').textContent()).not.toBe('0:00');
  for (const keys of ['Control+z', 'Control+z', 'Control+z', 'Control+y']) await page.keyboard.press(keys);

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
  await page.keyboard.press('Escape');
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
  await button(page, 'Skip').click();
  await expect(heading(page)).toHaveText('Easy, 8×8');
  await grid(page, 'Puzzle')
    .getByRole('gridcell', { name: /, blank$/ })
    .first()
    .click();
  const marked = await namesOn(grid(page, 'Puzzle'));
  await link(page, 'Today’s puzzle').click();
  await expect(heading(page)).toHaveText('12 March: Hard, 10×10');
  while (!(await status(page).textContent()).startsWith('Solved')) {
    await button(page, 'Hint').press('Enter');
    await button(page, 'Apply').press('Enter');
  }
  await expect(figure(page, 'Streak')).toHaveText('1');
  await expectAccessible(page);
  expect(await copied(page, 'Share')).toMatch(
    /^Battleships daily puzzle, 12 March 2027\nHard, 10×10: solved in \d+:\d\d, with \d+ hints\.\nStreak: 1$/,
  );
  await link(page, 'Logbook').click();
  await expect(page.getByRole('list', { name: 'Puzzles solved' })).toContainText(
    /Daily: Hard, 10×10 .* hints/,
  );
  await expect(page.getByText(/^Best: /)).toHaveCount(0);
  await open(page, SMALL, 'Easy, 4×5');
  await button(page, 'Unfinished (1)').click();
  await link(page, /^Easy, 8×8: 1 mark in .*, 12 March 2027/).click();
  await expect(heading(page)).toHaveText('Easy, 8×8');
  expect(await namesOn(grid(page, 'Puzzle'))).toEqual(marked);
});

test('a booklet prints four puzzles to a page, with the answers last', async ({ page }) => {
  await page.goto('./#/booklet');
  await expect(page.getByRole('img').last()).toHaveAccessibleName('Answer 8');
  await expectAccessible(page);
  const first = await page.getByRole('img').first().innerHTML();
  await page.reload();
  expect(await page.getByRole('img').first().innerHTML()).toBe(first);
  const addressed = page.locator('section').filter({ hasText: '#/booklet/' });
  await expect(addressed.getByRole('heading')).toHaveText(['Answers']);
  for (const paper of [{ format: 'A4' }, { format: 'Letter' }, { format: 'A4', landscape: true }]) {
    expect(String(await page.pdf(paper)).match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});

test('a booklet can be had again from its printed address, by Back, or from the earlier ones', async ({
  page,
  browser,
}) => {
  const answer = (tab) => tab.getByRole('img', { name: 'Answer 1', exact: true }).innerHTML();
  await page.goto('./#/booklet');
  await page.getByRole('radio', { name: 'Easy' }).press('Space');
  await expect(page).toHaveURL(/#\/booklet\/10x10-easy-8-\d+$/);
  await expect(page.getByRole('radio', { name: 'Easy' })).toBeFocused();
  await expect(page.getByText('1. Easy')).toBeVisible();
  const printed = await answer(page);
  const address = (
    await page
      .getByText(/^This booklet and its answers/)
      .first()
      .textContent()
  ).split(': ')[1];
  for (const goBack of [() => page.goBack(), () => link(page, /^Booklet \d+: 8 easy/).click()]) {
    await button(page, 'Make new puzzles').click();
    await expect.poll(() => answer(page)).not.toBe(printed);
    await goBack();
    await expect.poll(() => answer(page)).toBe(printed);
  }
  const friend = await asStranger(browser, address);
  expect(await answer(friend)).toBe(printed);
  await friend.goto(address.replace('easy', 'eazy'));
  await expect(heading(friend)).toHaveText('No such booklet');
  await friend.close();
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('the first puzzle shows all of its legend above the tabs', async ({ page }) => {
    await page.goto('./#/puzzles');
    const legend = await page.getByText(/^Ships are straight/).boundingBox();
    expect(legend.y + legend.height).toBeLessThanOrEqual((await link(page, 'Daily').boundingBox()).y);
  });

  test('a finger sweeps water along a line, and a tap marks a ship', async ({ page }) => {
    await open(page, SMALL, 'Easy, 4×5');
    await dragFinger(page, cell(page, 'A2'), cell(page, 'E2'));
    await expect(cell(page, 'C2')).toHaveAccessibleName('C2, water');
    await dragFinger(page, cell(page, 'E4'), cell(page, 'E1'));
    await expect(cell(page, 'E3')).toHaveAccessibleName('E3, blank');
    await cell(page, 'E2').tap();
    await expect(cell(page, 'E2')).toHaveAccessibleName('E2, ship');
    expect((await overflowOf(page)).across).toBe(0);
  });
});

test('a first visit is taught by a tiny puzzle', async ({ page }) => {
  await page.goto('./#/puzzles');
  await expectAccessible(page);
  await page.getByRole('columnheader', { name: /^Column D/ }).click();
  await cell(page, 'B1').click({ button: 'right' });
  await expect(status(page)).toContainText('Step 3 of 5');
  for (const label of ['C2', 'C3', 'C4']) await cell(page, label).click();
  for (const label of ['C1', 'E2', 'E3']) await cell(page, label).press('s');
  await button(page, 'Play a real one').click();
  await expect(heading(page)).toHaveText('Easy, 8×8');
});

test('pencil marks, a Restart and a solve all outlast a reload', async ({ page }) => {
  await open(page, SMALL, 'Easy, 4×5');
  await button(page, 'Pencil').click();
  await cell(page, 'D3').click({ button: 'right' });
  await expect(page.getByText('D3: ship. Column D has too many ship squares.')).toBeAttached();
  await page.reload();
  await expect(cell(page, 'D3')).toHaveAccessibleName('D3, ship, in pencil');
  await button(page, 'Drop').click();
  for (const label of ['B1', 'C1', 'E2', 'E3']) await cell(page, label).press('s');
  await expect(page.getByText('Your first unaided: Easy, 4×5')).toBeVisible();
  await button(page, 'Restart').click();
  await link(page, 'Logbook').click();
  await expect(figure(page, 'Best: Easy, 4×5')).toHaveText(/^0:/);
  await page.goBack();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(status(page)).toContainText('Solved in');
});

test('a double click shows a hint and does not apply it', async ({ page }) => {
  await open(page, SMALL, 'Easy, 4×5');
  const { x, y } = await centreOf(button(page, 'Hint'));
  await button(page, 'Check').click();
  await expect(status(page)).toContainText('No mistakes');
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount, timestamp });
    await button(page, 'Apply').waitFor();
  }
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('corrected text must be read again, and is there on reopening', async ({ page }) => {
  await paste(page, SMALL);
  await button(page, 'Play it').waitFor();
  await page.getByRole('textbox').fill('rows 1 0 1');
  await expect(button(page, 'Play it')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, 'Open a file').click();
  await expect(page.getByRole('textbox')).toHaveValue('rows 1 0 1');
});

test('a ship of unknown shape goes out to puzz.link and comes back, and a slip is named', async ({
  page,
}) => {
  await paste(page, 'rows 1 0 1\ncols 1 1 1\nfleet 1 1');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/rows total 2.*columns 3/);
  await page.keyboard.press('Escape');
  await open(page, 'rows 1 0 1\ncols 1 0 1\nfleet 1 1\ngiven A1 ship', 'Easy, 3×3');
  await open(page, await copied(page, 'For puzz.link'), 'Easy, 3×3');
  await expect(cell(page, 'A1')).toHaveAccessibleName('A1, ship, given');
});

test('a solved puzzle is in the logbook, opens from its link, and is not offered after the lesson', async ({
  page,
}) => {
  await open(page, SMALL, 'Easy, 4×5');
  await open(page, await copied(page, 'Copy link'), 'Easy, 4×5');
  for (const label of ['B1', 'C1', 'E2', 'E3']) await cell(page, label).press('s');
  await link(page, 'Logbook').click();
  await expect(page.getByRole('heading', { level: 2 })).toContainText(['No battles yet', '1 puzzle solved']);
  await page.goto('./#/puzzles/learn');
  for (const label of ['B1', 'C1', 'E2', 'E3']) await cell(page, label).press('s');
  await button(page, 'Play a real one').click();
  await expect(heading(page)).toHaveText('Easy, 8×8');
});

test('the box keeps what was typed, follows the file once asked to, and keeps a long text', async ({
  page,
}) => {
  const choose = (name, text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const [dialog, box] = [page.getByRole('dialog'), page.getByRole('textbox')];
  await paste(page, SMALL);
  await choose('second.txt', 'rows 1 x\ncols 1\nfleet 1');
  await expect(page.getByRole('alert')).toContainText('second.txt: Line 1');
  await expect(box).toHaveValue(SMALL);
  await button(page, 'Replace the text with the file’s').click();
  await expect(box).toHaveValue(/^rows 1 x/);
  await choose('third.xlsx', 'PK\x03\x04\x14\0');
  await expect(page.getByRole('alert')).toContainText('Save a spreadsheet as CSV');
  await expect(box).toHaveValue('');

  const long = `${SMALL}\nMonday\n`.repeat(8) + '# remark '.repeat(2500);
  await box.fill(long);
  await choose('fourth.xlsx', 'PK\x03\x04\x14\0');
  await expect(page.getByRole('alert')).toContainText('fourth.xlsx');
  await button(page, 'Close').click();
  await button(page, 'Open a file').click();
  await expect(box).toHaveValue(long);
  await button(page, 'Read the text').click();
  await expect(dialog).toContainText('And 3 more warnings.');
  await button(page, 'Show more').click();
  await expect(dialog.getByText(/"Monday" is not part/)).toHaveCount(8);
});

test('a puzzle of a long file is picked by its number, in any digits', async ({ page }) => {
  await paste(page, `${'rows 1 0 1\ncols 1 0 1\nfleet 1 1\n'.repeat(300)}${SMALL}`);
  const which = page.getByRole('spinbutton', { name: 'Which puzzle' });
  await which.fill('٣٠٢');
  await which.press('Enter');
  await expect(which).toHaveJSProperty('validationMessage', 'Type a whole number from 1 to 301.');
  await which.clear();
  await which.pressSequentially('٣٠٠');
  await which.press('ArrowUp');
  await which.press('Enter');
  await expect(heading(page)).toHaveText('Easy, 4×5');
});
