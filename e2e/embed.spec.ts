import {
  button,
  copied,
  expect,
  expectAccessible,
  grid,
  link,
  namesOn,
  overflowOf,
  PHONE,
  square,
  test,
} from './helpers.js';
import { finishGame, finishPuzzle, showElsewhere } from './widgets.js';

const SMALL = 'rows 3 1 1 1\ncols 1 2 1 0 2\nfleet 3 2 1\ngiven A1 left, B4 single';
const scripts = (site) =>
  `<script src="${site}embed/game.js"></script><script src="${site}embed/puzzle.js"></script>`;

test('the Embed screen has live examples beside their source', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Menu').click();
  await link(page.getByRole('dialog'), 'How to play').click();
  await link(page, 'Embed').click();
  await square(grid(page, 'Eaux ennemies'), 'B2').click();
  await expect(square(grid(page, 'Eaux ennemies'), 'B2')).toHaveAccessibleName(/à l’eau|touché|coulé/);
  await expect(page.getByRole('group', { name: 'Source: A whole game' })).toContainText('Player.pair(');
  await square(grid(page, 'Their garden'), 'D5').click();
  await expect(square(grid(page, 'Their garden'), 'D5')).toHaveAccessibleName('D5, hit');
  await expect(page.getByRole('group', { name: 'Source: Your own look' })).toContainText('renderMark');
  await expectAccessible(page);
});

test('on a phone its squares can be tapped, and an example restarted and copied', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('./#/embed');
  expect((await square(grid(page), 'C7').boundingBox()).width).toBeGreaterThan(24);
  await square(grid(page), 'C7').click();
  await button(page, 'Restart: A whole game').click();
  await expect(square(grid(page), 'C7')).toHaveAccessibleName('C7, not fired at');
  await button(page, 'Copy the code').first().click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/export function Game/);
});

test("the builder's game is pasted into another site in its colours, is resumed, and is played out", async ({
  page,
}) => {
  await page.goto('./#/embed');
  await page.getByLabel('Opponent').selectOption('admiral');
  await page.getByLabel('Rules').selectOption('mediterranean');
  await page.getByLabel('Water', { exact: true }).fill('#ddeeff');
  const water = () =>
    page.getByRole('group', { name: 'Battleships', exact: true }).locator('svg path').first();
  await expect(water()).toHaveCSS('fill', 'rgb(221, 238, 255)');
  await showElsewhere(page, await copied(page, 'Copy the snippet'));
  await expect(water()).toHaveCSS('fill', 'rgb(221, 238, 255)');
  await expectAccessible(page);
  await finishGame(page, (target) => target.press('Enter'));
  const end = await namesOn(grid(page));
  await page.reload();
  await button(page, 'Play again').waitFor();
  expect(await namesOn(grid(page))).toEqual(end);
  await expectAccessible(page);
});

test("a puzzle is solved in the builder's iframe, which keeps clear of the site's storage", async ({
  page,
}) => {
  await page.goto('./#/embed');
  for (const name of ['A puzzle', 'My own', 'Night']) await page.getByRole('radio', { name }).check();
  await expectAccessible(page);
  await showElsewhere(page, await copied(page, 'Copy as an iframe'));
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('heading')).toHaveText('Easy, 4×5');
  await finishPuzzle(frame);
  const keys = await page.frames()[1].evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes('battleships-puzzle'))).toEqual([
    expect.stringMatching(/^battleships-frame:/),
  ]);
});

test("a solved puzzle's Share offers its snippet", async ({ page }) => {
  await page.goto('./#/puzzles/1TvhOD56LvHuqWPHM9no');
  await grid(page, 'Puzzle').waitFor();
  const blank = await namesOn(grid(page, 'Puzzle'));
  await finishPuzzle(page);
  await button(page, 'Share').click();
  await button(page, 'Snippet').click();
  await showElsewhere(page, await page.getByRole('textbox').inputValue());
  await grid(page, 'Puzzle').waitFor();
  expect(await namesOn(grid(page, 'Puzzle'))).toEqual(blank);
  await expectAccessible(page);
});

test('a wrong attribute is explained in place until it is mended, and a move loses nothing', async ({
  page,
  baseURL,
}) => {
  await showElsewhere(
    page,
    `${scripts(baseURL).repeat(2)}<battleships-game rules="clasic" class="wide" tabindex="-1" data-x></battleships-game>`,
  );
  await expect(page.getByRole('alert')).toContainText('The rules must be one of classic,');
  await page.locator('battleships-game').evaluate((game) => game.setAttribute('rules', 'Atlantic'));
  await button(page, 'Start').click();
  await expect(grid(page).getByRole('gridcell')).toHaveCount(49);
  await page.locator('battleships-game').evaluate((game) => document.body.append(game));
  await expect(grid(page)).toHaveCSS('display', 'grid');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.evaluate(
    () => (document.body.innerHTML = '<battleships-puzzle level="hard"></battleships-puzzle>'),
  );
  await expect(page.getByRole('alert')).toContainText(
    'no attribute "level". It takes size, grade, daily, storage-key.',
  );
  await expect(page.getByRole('heading')).toHaveText('Easy, 8×8');
});

test("where a page's policy forbids the worker, the page does the work", async ({ page, baseURL }) => {
  const puzzle = `<battleships-puzzle>${SMALL.replaceAll('\n', '<br>')}</battleships-puzzle>`;
  await showElsewhere(page, scripts(baseURL) + puzzle, { 'Content-Security-Policy': "worker-src 'none'" });
  await finishPuzzle(page);
  await expect(square(grid(page, 'Puzzle'), 'E2')).toHaveAccessibleName('E2, top end');
});

test('each snippet that is copied has a storage key of its own', async ({ page }) => {
  await page.goto('./#/embed');
  const keys = new Set();
  for (const name of ['Copy the snippet', 'Copy the snippet', 'Copy as an iframe', 'Copy as an iframe'])
    keys.add(/storage-key="?([\w-]+)/.exec(await copied(page, name))[1]);
  expect(keys.size).toBe(4);
});

test('the builder keeps its palettes as they are, and mends colours that could not be read', async ({
  page,
}) => {
  await page.goto('./#/embed');
  const note = page.getByText('Some colours are shown lighter or darker');
  for (const name of ['Night', 'Plain', 'Day']) {
    await page.getByRole('radio', { name }).check();
    await expect(note).toHaveCount(0);
  }
  await page.getByLabel('Panel', { exact: true }).fill('#203040');
  await expect(note).toBeVisible();
  await showElsewhere(page, await copied(page, 'Copy the snippet'));
  await button(page, 'Start').click();
  await grid(page).waitFor();
  await expectAccessible(page);
});

for (const [width, height] of [
  [300, 700],
  [375, 700],
  [540, 700],
  [720, 700],
  [540, 450],
])
  test(`both widgets fit a frame of ${width}×${height}`, async ({ page, baseURL }) => {
    const frame = page.frameLocator('iframe');
    async function show(query) {
      const src = `${baseURL}embed/frame.html?${query}`;
      await showElsewhere(
        page,
        `<iframe src="${src}" width="${width}" height="${height}" style="border: 0"></iframe>`,
      );
    }
    async function expectToFit(boards) {
      await expect(frame.getByRole('grid')).toHaveCount(boards);
      const overflow = (root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight];
      await expect.poll(() => frame.locator('html').evaluate(overflow)).toEqual([0, 0]);
    }
    await show('widget=game');
    await expectToFit(1);
    await button(frame, 'Start').click();
    await expectToFit(2);
    await square(grid(frame), 'J10').click();
    await expect(square(grid(frame), 'J10')).toHaveAccessibleName(/^J10, (hit|miss)/);
    await show('widget=puzzle&size=10&lang=ru');
    await expectToFit(1);
  });

test("the keys that a widget uses do not reach the page's shortcuts, and others do", async ({
  page,
  baseURL,
}) => {
  await showElsewhere(
    page,
    `${scripts(baseURL)}<battleships-game></battleships-game><battleships-puzzle>${SMALL}</battleships-puzzle>
    <script>heard = []; for (const type of ['keydown', 'keypress', 'keyup']) document.addEventListener(type, (event) => heard.push(event.key))</script>`,
  );
  async function press(target, keys) {
    await target.focus();
    for (const key of keys) await page.keyboard.press(key);
  }
  await press(square(grid(page, 'Your fleet'), 'A1'), ['r', 'ArrowDown', 'End']);
  await press(button(page, 'Start'), ['Space']);
  await press(square(grid(page), 'A1'), ['f', 'ArrowRight', 'Enter']);
  await press(square(grid(page, 'Puzzle'), 'B2'), ['s', 'w', 'Delete', 'Space', 'Control+z', 'j']);
  expect(await page.evaluate('heard')).toEqual(['Control', 'Control', 'j', 'j', 'j']);
});

test('under Trusted Types a widget is drawn, speaks its language and has its worker', async ({
  page,
  baseURL,
}) => {
  const html = `<script>document.documentElement.lang = 'es'</script>${scripts(baseURL)}<battleships-puzzle></battleships-puzzle>`;
  const policy = (names) => ({
    'Content-Security-Policy': `require-trusted-types-for 'script'; trusted-types ${names}`,
  });
  await showElsewhere(page, html, policy('battleships-puzzle'));
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Fácil, 8×8');
  expect(page.workers()).toHaveLength(1);
  await showElsewhere(page, html, policy("'none'"));
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Easy, 8×8');
});

test('a script that is loaded as a module speaks the language of the page', async ({ page, baseURL }) => {
  // A module from another origin needs this header, which the tests' static host does not send.
  await page.route('**/embed/puzzle.js', (route) =>
    route.fulfill({ path: 'site/embed/puzzle.js', headers: { 'Access-Control-Allow-Origin': '*' } }),
  );
  const src = `${baseURL}embed/puzzle.js`;
  for (const script of [`<script type="module" src="${src}">`, `<script type="module">import '${src}'`]) {
    await showElsewhere(
      page,
      `<script>document.documentElement.lang = 'es'</script>${script}</script><battleships-puzzle></battleships-puzzle>`,
    );
    await expect(page.getByRole('heading', { level: 2 })).toHaveText('Fácil, 8×8');
  }
});

test("the host's styles change nothing", async ({ page, baseURL }) => {
  const widgets = `${scripts(baseURL)}<div style="width:640px;font-family:serif"><battleships-puzzle>${SMALL}</battleships-puzzle></div>`;
  async function measure(html) {
    await showElsewhere(page, html);
    await page.getByRole('heading', { name: 'Easy, 4×5' }).waitFor();
    return page
      .getByRole('group')
      .first()
      .evaluate((panel) =>
        [...panel.querySelectorAll('*')].map((part) => {
          const [box, whole] = [part.getBoundingClientRect(), panel.getBoundingClientRect()];
          const { color, backgroundColor } = getComputedStyle(part);
          return `${Math.round(box.width && box.x - whole.x)} ${Math.round(box.width)} ${Math.round(box.height)} ${color} ${backgroundColor}`;
        }),
      );
  }
  const hostile = `<style>* { font-size: 40px; line-height: 3; color: lime; letter-spacing: 4px; text-transform: uppercase;
    text-align: right; direction: rtl; white-space: nowrap; font-weight: 900; --ink: red; --room: 9px; --sans: cursive }
    button, p, svg { display: none !important }</style>`;
  expect(await measure(hostile + widgets)).toEqual(await measure(widgets));
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('both widgets fit 300 px, and a tap aims before Fire fires', async ({ page, baseURL }) => {
    await page.setViewportSize({ width: 316, height: 667 });
    await showElsewhere(
      page,
      `${scripts(baseURL)}<battleships-game></battleships-game><battleships-puzzle size="16"></battleships-puzzle>`,
    );
    await button(page, 'Start').tap();
    await square(grid(page), 'C7').tap();
    await button(page, 'Fire C7').tap();
    await expect(square(grid(page), 'C7')).toHaveAccessibleName(/^C7, (hit|miss)/);
    expect((await square(grid(page), 'C7').boundingBox()).width).toBeGreaterThanOrEqual(24);
    await button(page, 'Zoom').tap();
    expect((await square(grid(page, 'Puzzle'), 'A1').boundingBox()).width).toBeGreaterThanOrEqual(24);
    expect((await overflowOf(page)).across).toBe(0);
  });
});
