import { centreOf, dragFinger, dragMouse, expect, grid, namesOn, PHONE, square, test } from '../helpers.js';
import { consumer, recipes, shell } from './install.js';

const spent = async (board) => (await namesOn(board)).filter((name) => /miss|hit|sunk/.test(name));
const root = (scene, style = '') => `<div id="root" data-scene="${scene}" style="${style}"></div>`;

async function load(page, html, react = '19') {
  await page.setContent(`<!doctype html><meta name="viewport" content="width=device-width">${html}`);
  await page.addScriptTag({ path: `${consumer(react)}/client.js` });
  await page.locator('[role=grid]').first().waitFor({ state: 'attached' });
  return grid(page, 'Waters');
}

function complaintsOf(page) {
  const complaints = [];
  page.on('console', (message) => /error|warning/.test(message.type()) && complaints.push(message.text()));
  return complaints;
}

/** Squares are square, and the Carrier's hull is drawn over its own five. */
async function expectSound(page, width) {
  const board = grid(page, 'Waters');
  const [whole, first, last] = await Promise.all(
    [board, square(board, 'B2'), square(board, 'F2')].map((part) => part.boundingBox()),
  );
  const hull = await page.locator('g[transform]').first().boundingBox();
  expect(whole.width).toBeCloseTo(width, 0);
  expect(first.height).toBeCloseTo(first.width, 0);
  expect(Math.abs(hull.x + hull.width / 2 - (first.x + last.x + last.width) / 2)).toBeLessThan(1.5);
  expect(Math.abs(hull.y + hull.height / 2 - (first.y + first.height / 2))).toBeLessThan(1.5);
  expect(last.x).toBeGreaterThan(first.x);
}

for (const react of ['18', '19']) {
  test(`React ${react}: the README's example is played under StrictMode`, async ({ page }) => {
    const complaints = complaintsOf(page);
    await load(page, root('readme'), react);
    for (const [i, label] of ['A1', 'C7'].entries()) {
      await square(grid(page), label).click();
      await expect.poll(() => spent(grid(page, 'Your fleet'))).toHaveLength(i + 1);
    }
    expect(await spent(grid(page))).toHaveLength(2);
    expect(complaints).toEqual([]);
  });

  test(`React ${react}: a board rendered on the server is styled, and hydrates`, async ({ page }) => {
    const complaints = complaintsOf(page);
    await page.setContent(shell('node server.mjs', consumer(react)));
    await expectSound(page, 1264);
    const cell = await square(grid(page, 'Waters'), 'B2').elementHandle();
    await page.addScriptTag({ path: `${consumer(react)}/client.js` });
    await cell.click();
    await expect.poll(() => cell.getAttribute('aria-label')).toBe('B2, hit Carrier');
    expect(complaints).toEqual([]);
  });
}

for (const [parent, html, width] of [
  ['a flex row', root('owner', 'display:flex;width:500px'), 500],
  [
    'a centred flex column',
    root('owner', 'display:flex;flex-direction:column;align-items:center;width:500px'),
    500,
  ],
  ['a centred grid', root('owner', 'display:grid;place-items:center;width:500px'), 500],
  ['an inline block', root('owner', 'display:inline-block'), 440],
  ['a flex item at 240 px', `<div style="display:flex;width:240px">${root('owner')}</div>`, 240],
  [
    'a grid item at 240 px',
    `<div style="display:grid;grid-template-columns:1fr;width:240px">${root('owner')}</div>`,
    240,
  ],
]) {
  test(`keeps its shape in ${parent}`, async ({ page }) => {
    await load(page, html);
    await expectSound(page, width);
  });
}

test('keeps its shape when it was hidden at first', async ({ page }) => {
  await load(page, root('owner', 'display:none;width:300px'));
  await page.evaluate(() => (document.getElementById('root').style.display = 'block'));
  await expectSound(page, 300);
});

test("the host's styles and direction do not break it, and its own do not leak", async ({ page }) => {
  const host = `<style>
    * { margin: 0; padding: 0; box-sizing: content-box; border: 0 solid; }
    svg { display: inline; max-width: 100%; height: auto; fill: currentColor; vertical-align: middle; }
    button, table, td, th, [role='gridcell'], [role='row'] { padding: 20px; margin: 9px; border-width: 5px; }
    body { line-height: 3; font-size: 30px; text-align: right; }
  </style><div role="gridcell" id="theirs" data-row="1"><svg></svg></div>`;
  const styles = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('body, #theirs, #theirs svg')].map((element) =>
        ['position', 'display', 'padding', 'color', 'direction'].map(
          (name) => getComputedStyle(element)[name],
        ),
      ),
    );
  await page.setContent(`<!doctype html>${host}`);
  const before = await styles();
  await load(page, `${host}<div dir="rtl">${root('owner', 'width:400px')}</div>`);
  await expectSound(page, 400);
  expect(await styles()).toEqual(before);
});

test('clicks and drags land true under a scale, after a scroll, and when the layout shifts in mid-drag', async ({
  page,
}) => {
  const board = await load(
    page,
    `<div id="gap" style="height:900px"></div>${root('dragged', 'transform:scale(0.6);padding-bottom:900px')}`,
  );
  await page.evaluate(() => scrollTo(0, 1000));
  await dragMouse(page, square(board, 'C2'), square(board, 'D5'), false);
  await page.evaluate(() => (document.getElementById('root').style.marginLeft = '170px'));
  const { x, y } = await centreOf(square(board, 'H9'));
  await page.mouse.move(x, y);
  await page.mouse.up();
  await expect(page.locator('output')).toHaveText('Carrier C2 H9');
  await page.mouse.click(x, y);
  expect(await spent(board)).toEqual([expect.stringMatching(/^H9/)]);
});

for (const transform of [
  'rotate(180deg)',
  'rotate(37deg)',
  'perspective(600px) rotateX(40deg) rotateY(-20deg)',
]) {
  test(`a drag lands true under ${transform}`, async ({ page }) => {
    const board = await load(page, root('dragged', `width:400px;margin:150px;transform:${transform}`));
    await dragMouse(page, square(board, 'C2'), square(board, 'D8'));
    await expect(page.locator('output')).toHaveText('Carrier C2 D8');
  });
}

test('in a modal dialog, the Escape that puts a ship back leaves the dialog open', async ({ page }) => {
  const board = await load(page, `<dialog>${root('editor')}</dialog>`);
  await page.evaluate(() => document.querySelector('dialog').showModal());
  const ship = board.getByRole('gridcell', { name: /Cruiser/ }).first();
  const water = board.getByRole('gridcell', { name: /water/ }).last();
  for (const lift of [() => ship.press('Enter'), () => dragMouse(page, ship, water, false)]) {
    await lift();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^Cruiser stays/);
  }
  await page.mouse.up();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('on a page of 100 boards, a shot touches two squares of one, and splashes on its own', async ({
  page,
}) => {
  await load(page, root('hundred'));
  const last = page.locator('[aria-label="Board 100"]');
  await square(last, 'A1').click();
  await page.evaluate(() => {
    window.touched = new Set();
    const note = ({ target, addedNodes, removedNodes }) =>
      [...addedNodes, ...removedNodes].some((node) => node.matches('[data-splash]')) ||
      window.touched.add(target.closest('[role=gridcell]')?.ariaLabel.split(',')[0]);
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  await square(last, 'B2').click();
  await expect(square(last, 'B2')).toHaveAttribute('aria-label', 'B2, hit');
  await expect(async () => {
    const [splash, shot] = [
      await centreOf(page.locator('[data-splash]')),
      await centreOf(square(last, 'B2')),
    ];
    expect(Math.hypot(splash.x - shot.x, splash.y - shot.y)).toBeLessThan(1);
  }).toPass();
  expect(await page.evaluate(() => [...window.touched].sort())).toEqual(['A1', 'B2']);
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a swipe scrolls the page and fires nothing; a tap fires', async ({ page }) => {
    const board = await load(page, root('one', 'padding-bottom:2000px'));
    await dragFinger(page, square(board, 'E10'), square(board, 'E6'));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await spent(board)).toEqual([]);
    await square(board, 'E9').tap();
    await expect.poll(() => spent(board)).toHaveLength(1);
  });
});

test('in a shadow root, one StyleSheetManager gives it its styles', async ({ page }) => {
  await load(page, root('shadow'));
  await expectSound(page, 400);
});

test('the recipe places a fleet, plays the Admiral and resumes, in 40 lines', async ({ page }) => {
  expect(recipes('tsx')[0].trimEnd().split('\n').length).toBeLessThanOrEqual(40);
  await page.route('**/app', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<!doctype html>${root('recipe')}` }),
  );
  async function visit() {
    await page.goto('./app');
    await page.addScriptTag({ path: `${consumer('18')}/client.js` });
  }
  await visit();
  await expect(page.getByRole('button', { name: 'Start' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Rotate' }).click();
  const carrier = (await namesOn(grid(page, 'Your fleet'))).filter((name) => name.endsWith('Carrier'));
  await page.getByRole('button', { name: 'Start' }).click();
  await square(grid(page), 'C7').click();
  await expect(page.getByRole('status')).toHaveText(/^They fired at/);
  await visit();
  expect(await spent(grid(page))).toEqual([expect.stringMatching(/^C7/)]);
  await expect(square(grid(page, 'Your fleet'), carrier[0].split(',')[0])).toHaveAccessibleName(/Carrier/);
});
