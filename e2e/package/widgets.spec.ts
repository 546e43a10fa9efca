import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button, expect, grid, test } from '../helpers.js';
import { finishGame, finishPuzzle, showElsewhere } from '../widgets.js';
import { consumer, shell } from './install.js';
import { startServer } from './server.js';

for (const react of ['18', '19']) {
  test(`React ${react}: both widgets are played to their ends, in one line each`, async ({ page }) => {
    const complaints = [];
    page.on('console', (message) => /error|warning/.test(message.type()) && complaints.push(message.text()));
    await showElsewhere(page, '<div id="root" data-scene="widgets"></div>');
    await page.addScriptTag({ path: `${consumer(react)}/client.js` });
    await finishGame(page);
    await finishPuzzle(page);
    await expect(page.locator('output')).toHaveText(/^(me|enemy), solved$/);
    expect(complaints).toEqual([]);
  });
}

test('a server draws the widgets as empty panels', () => {
  const code = `const { BattleshipsGame, BattleshipsPuzzle } = require('battleships/widgets');
    for (const widget of [BattleshipsGame, BattleshipsPuzzle])
      console.log(require('react-dom/server').renderToString(require('react').createElement(widget, { storageKey: 'k' })));`;
  const html = shell(`node --input-type=commonjs -e "${code}"`, consumer('19'));
  expect(html.match(/role="\w+"/g)).toEqual(['role="group"', 'role="group"']);
});

test('each script is in the package, and is at most 95 kB gzipped', () => {
  for (const name of ['game', 'puzzle']) {
    const path = shell(`node -p "require.resolve('battleships/embed/${name}.js')"`, consumer('bare')).trim();
    expect(gzipSync(readFileSync(path)).length).toBeLessThanOrEqual(95_000);
  }
});

test("the package's server gives both scripts, and one frame, to a page of another origin", async ({
  page,
}) => {
  const server = await startServer(`${consumer('bare')}/node_modules/.bin/battleships`);
  page.on('close', () => server.stop());
  const asked = [];
  page.on(
    'request',
    (request) => request.url().startsWith(server.url) && asked.push(request.url().slice(server.url.length)),
  );
  await showElsewhere(
    page,
    `<battleships-game opponent="admiral" rules="mediterranean"></battleships-game>
    <script src="${server.url}embed/game.js" crossorigin></script>
    <script src="${server.url}embed/puzzle.js"></script>
    <battleships-puzzle size="6" grade="easy"></battleships-puzzle>
    <script>heard = []; for (const type of ['gameend', 'solve']) addEventListener(type, (event) => heard.push(event.detail))</script>`,
  );
  await finishGame(page);
  await finishPuzzle(page);
  expect(await page.evaluate('heard')).toMatchObject([
    { record: { version: 1 } },
    { hints: expect.any(Number) },
  ]);
  expect(asked.sort()).toEqual(['embed/game.js', 'embed/puzzle.js']);
  expect(page.workers()).toHaveLength(2);

  const refused = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await showElsewhere(
    page,
    `<iframe src="${server.url}embed/frame.html" height="700"></iframe><iframe src="${server.url}"></iframe>`,
  );
  await refused;
  const frame = page.frameLocator('iframe').first();
  await button(frame, 'Start').click();
  await expect(grid(frame)).toBeVisible();
});
