import { MISSIONS } from '../src/app/voyage/missions.js';
import { formatCoord } from '../src/domain/grid/coords.js';
import { parseFleet } from '../src/domain/grid/notation.js';
import { cellsOf } from '../src/domain/grid/placements.js';
import { generatePuzzle } from '../src/puzzle/generate.js';
import {
  button,
  expect,
  expectAccessible,
  figure,
  grid,
  link,
  overflowOf,
  PHONE,
  play,
  square,
  test,
} from './helpers.js';

const labelsOf = (ships) => ships.flatMap(cellsOf).map(formatCoord);
const missions = (page) => page.getByRole('list', { name: 'Missions' }).getByRole('listitem');

/** Looks the hidden fleet up, and fires only at it. Where a volley has shots to spare, they go anywhere. */
async function sinkEverything(page, { rules }) {
  await grid(page).waitFor();
  const { enemyFleet } = await page.evaluate(() =>
    JSON.parse(localStorage[`battleships:game:${location.hash.split('/').at(-1)}`]),
  );
  await page.evaluate(
    async (labels) => {
      const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
      const status = () => document.querySelector('[role=status]').textContent;
      const untried = () => [...document.querySelectorAll('[data-focus-home] [aria-label*="not fired at"]')];
      const labelOf = (cell) => cell.ariaLabel.split(',')[0];
      const volley = () =>
        [...document.querySelectorAll('button')].find(({ textContent }) => /^Fire /.test(textContent));
      while (!document.querySelector('[data-ending]')) {
        await pause();
        if (!/Your shot/.test(status())) continue;
        const cells = untried().sort((a, b) => labels.includes(labelOf(b)) - labels.includes(labelOf(a)));
        for (const cell of cells) {
          cell.click();
          await pause();
          if (volley() || untried().length < cells.length) break;
        }
        volley()?.click();
      }
    },
    labelsOf(parseFleet(enemyFleet, rules)),
  );
}

async function solve(page, { id, side, grade }) {
  const { solution } = generatePuzzle({ rows: side, cols: side, grade, seed: `${id} 1` });
  for (const label of labelsOf(solution)) {
    const cell = square(grid(page, 'Puzzle'), label);
    if (!(await cell.getAttribute('aria-label')).includes('given')) await cell.dblclick();
  }
}

test('sails the whole Voyage', async ({ page }) => {
  test.setTimeout(400_000);
  await page.goto('./');
  await link(page, 'Begin the Voyage').click();
  await expect(missions(page)).toHaveCount(24);
  await expect(missions(page).nth(1)).toHaveAccessibleName('Mission 2, Follow the line, locked');
  await expectAccessible(page);
  for (const [i, mission] of MISSIONS.entries()) {
    await expect(page.getByText(`Mission ${i + 1}`, { exact: true })).toBeVisible();
    await button(page, 'Set sail').click();
    if (mission.kind === 'battle' && !mission.isPlaced) await button(page, 'Start').click();
    if (mission.id === 'pilots-note') await button(page, 'Skip').click();
    await (mission.kind === 'puzzle' ? solve : sinkEverything)(page, mission);
    const stars = mission.kind === 'puzzle' ? '3 of 3 stars' : /[123] of 3 stars/;
    await expect(page.getByRole('img', { name: stars })).toBeVisible();
    if (i === 7) await expect(page.getByText('The Mediterranean is yours')).toBeVisible();
    await link(page, i < 23 ? /^Next/ : 'See the map').click();
  }
  await expect(page.getByText('Choose any mission on the map')).toBeVisible();
  await expect(missions(page).last()).toHaveAccessibleName(
    /^Mission 24, The Corsair’s lair, [123] of 3 stars/,
  );
  await link(page, 'Logbook').click();
  await expect(page.getByRole('heading', { name: '21 games' })).toBeVisible();
});

test('a locked mission shows its card, and cannot be begun', async ({ page }) => {
  await page.goto('./#/voyage/admiral/fleet');
  await expect(page.getByText('Pass mission 15 to open this one.')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Atlantic');
  await expect(button(page, 'Set sail')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a mission fits, survives a reload, earns its stars, and is offered on the first screen', async ({
    page,
  }) => {
    await page.goto('./#/voyage');
    await button(page, 'Set sail').waitFor();
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    await button(page, 'Set sail').tap();
    await expect(figure(page, 'Turns left')).toHaveText(String(MISSIONS[0].turns));
    await expect(page.getByText('The rest of a ship lies next to a hit.')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('status')).toHaveText(/^Worth a shot: [A-E]\d, .* Your shot$/);
    await page.reload();
    await play(page);
    await expect(page.getByText(/^Your skill was \d+%/)).toBeVisible();
    await expect(link(page, 'Next: Follow the line')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await link(page, 'Battle').tap();
    await link(page, 'Mission 2: Follow the line').tap();
    await expect(missions(page).first()).toHaveAccessibleName(/^Mission 1, First hit, [23] of 3 stars/);

    await page.setViewportSize({ width: 320, height: 568 });
    const goal = await page.getByText('70% skill, with no hint').boundingBox();
    await expect(button(page, 'Set sail')).toBeInViewport({ ratio: 1 });
    expect((await button(page, 'Set sail').boundingBox()).y).toBeGreaterThanOrEqual(goal.y + goal.height);
  });
});
