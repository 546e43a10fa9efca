// Run with RELEASED=<the site/ folder of a released build>. Both builds are served from one origin, and so share storage.
import { button, copied, expect, grid, heading, link, namesOn, play, startBattle, test } from './helpers.js';

test.skip(!process.env.RELEASED, 'set RELEASED to the site/ of a released build');

async function releasedTab(context) {
  await context.route('**/released/**', (route) =>
    route.fulfill({
      path: `${process.env.RELEASED}/${new URL(route.request().url()).pathname.split('/').at(-1) || 'index.html'}`,
    }),
  );
  const page = await context.newPage();
  const open = async (route) => {
    await page.goto(`./released/#${route}`);
    await expect(page).not.toHaveTitle(/^(Loading|Battleships$)/);
  };
  return [page, open];
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const games = (page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');

test('what the released build stored and linked opens whole', async ({ context, page }) => {
  const [old, open] = await releasedTab(context);
  await open('/');
  for (const name of ['Atlantic', 'Admiral']) await old.getByRole('radio', { name }).check();
  await button(old, 'Mute').click();
  await button(old, 'Start').click();
  await play(old);
  const finished = await namesOn(grid(old));
  await link(old, 'Review').click();
  const replay = await copied(old, 'Copy replay link');
  await open('/');
  await button(old, 'Rematch').click();
  await button(old, 'Start').click();
  await play(old, undefined, 4);
  const battle = [await namesOn(grid(old)), await namesOn(grid(old, 'Your fleet'))];
  await open('/daily');
  await play(old, undefined, 6);
  const daily = await namesOn(grid(old));
  await open('/puzzles');
  await button(old, 'Today’s puzzle').click();
  await expect(heading(old)).toHaveText(/^Today/);
  await grid(old, 'Puzzle')
    .getByRole('gridcell', { name: /blank$/ })
    .first()
    .click();
  const puzzle = await namesOn(grid(old, 'Puzzle'));
  await old.close();

  await page.goto('./');
  await grid(page).waitFor();
  expect([await namesOn(grid(page)), await namesOn(grid(page, 'Your fleet'))]).toEqual(battle);
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  for (const [route, name, squares] of [
    ['daily', 'Enemy waters', daily],
    ['daily/puzzle', 'Puzzle', puzzle],
    ['puzzles', 'Puzzle', puzzle],
  ]) {
    await page.goto(`./#/${route}`);
    await expect.poll(() => namesOn(grid(page, name))).toEqual(squares);
  }
  await page.goto(replay.replace('released/', ''));
  await expect(heading(page)).toContainText(
    `${finished.filter((name) => /miss|hit|sunk/.test(name)).length} shots`,
  );
  await page.goto('./#/logbook');
  await expect(games(page)).toHaveCount(3);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an old tab damages nothing that this build wrote', async ({ context, page }) => {
  await page.goto('./#/logbook');
  await page.locator('input[type=file]').setInputFiles('src/app/services/storage/fixtures/version2.json');
  await expect(games(page)).toHaveCount(5);
  await startBattle(page, 'German', 'Cadet');
  await play(page, undefined, 3);
  const german = await namesOn(grid(page));
  await page.goto('./#/help');
  const before = await stored(page);

  const [old, open] = await releasedTab(context);
  await open('/');
  await expect.poll(() => namesOn(grid(old))).toEqual(german);
  await button(old, 'Mute').click();
  for (const route of ['/logbook', '/review/pass', '/hunt/answer', '/puzzles', '/challenge', '/daily'])
    await open(route);
  await play(old, undefined, 2);
  await old.close();

  const after = await stored(page);
  const changed = Object.keys(before).filter((key) => after[key] !== before[key]);
  expect(changed).toEqual(['battleships:settings']);
  expect(Object.keys(after).filter((key) => key.includes('aside'))).toEqual([]);
  await page.goto('./#/logbook');
  await expect(games(page)).toHaveCount(7);
});
