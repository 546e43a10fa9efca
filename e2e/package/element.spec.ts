import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, grid, square, test } from '../helpers.js';
import { consumer, recipes, shell } from './install.js';

const file = () => `${consumer('bare')}/node_modules/battleships/dist/esm/element/index.js`;

async function show(page, html) {
  await page.route('**/battleships.js*', (route) => route.fulfill({ path: file() }));
  await page.route('**/vue.js', (route) =>
    route.fulfill({ path: 'node_modules/vue/dist/vue.esm-browser.prod.js' }),
  );
  await page.route('**/plain', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<!doctype html>${html}` }),
  );
  await page.goto('./plain');
}

test('the element is one file of at most 50 kB, which a server can import or require', () => {
  expect(gzipSync(readFileSync(file())).length).toBeLessThanOrEqual(50_000);
  const node = (type, code) => shell(`node --input-type=${type} -e "${code}"`, consumer('bare'));
  expect(node('module', "console.log(typeof (await import('battleships/element')).Gameboard)")).toBe(
    'function\n',
  );
  expect(node('commonjs', "console.log(typeof require('battleships/element').Player)")).toBe('function\n');
});

for (const [i, name] of ['a plain page', 'Vue'].entries()) {
  test(`the recipe for ${name} is played by mouse and keyboard`, async ({ page }) => {
    await show(page, recipes('html')[i]);
    await square(grid(page), 'C7').click();
    await expect(square(grid(page), 'C7')).toHaveAccessibleName(/^C7, (hit|miss)/);
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect(square(grid(page), 'D7')).toHaveAccessibleName(/^D7, (hit|miss|sunk)/);
    const { width, height } = await square(grid(page), 'D7').boundingBox();
    expect(width).toBeGreaterThan(30);
    expect(height).toBeCloseTo(width, 0);
  });
}

test('it takes a view before it is defined, a second import, a move and a theme', async ({ page }) => {
  await show(
    page,
    `<battleships-board label="Enemy waters" style="--battleships-water: rgb(1, 2, 3)"></battleships-board>
    <script type="module">
      const element = document.querySelector('battleships-board');
      element.view = { kind: 'opponent', rules: { rows: 3, cols: 3, fleet: [] }, shots: [], afloat: [] };
      await import('./battleships.js');
      await import('./battleships.js?again');
      document.body.appendChild(document.createElement('main')).append(element);
    </script>`,
  );
  await expect(grid(page.locator('main')).getByRole('gridcell')).toHaveCount(9);
  await expect(page.locator('svg path').first()).toHaveCSS('fill', 'rgb(1, 2, 3)');
  await expect(grid(page)).toHaveCSS('display', 'grid');
});
