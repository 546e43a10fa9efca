import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { sql } from 'kysely';
import { executablePath } from '../../.config/chromium.js';
import { openDatabase } from '../../src/server/database/openDatabase.js';
import { emptyDatabase } from '../../src/server/testing.js';
import {
  button,
  chooseRules,
  expect,
  expectAccessible,
  grid,
  heading,
  link,
  namesOn,
  overflowOf,
  PHONE,
  play,
  square,
  test as base,
} from '../helpers.js';
import { consumer } from './install.js';
import { BUILT, startServer } from './server.js';

const test = base.extend({
  /** Starts servers that share one database. */
  servers: async ({ postgres }, use) => {
    const place = await emptyDatabase(postgres);
    const started = [];
    async function start(port = '0') {
      started.push(
        await startServer(
          BUILT,
          '--port',
          port,
          '--data',
          place.data,
          ...(place.database ? ['--database', place.database] : []),
        ),
      );
      return started.at(-1);
    }
    /** Stands in for the passing of minutes or days. */
    start.change = async (statement) => {
      const { database } = await openDatabase(place, () => {});
      await sql.raw(statement).execute(database);
      await database.destroy();
    };
    await use(start);
    for (const server of started) await server.stop();
    await place.remove();
  },
  postgres: [false, { option: true }],
  /** Opens a page in a browser of its own, whose sockets can be cut as a tunnel would. */
  visitor: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, options = {}) => {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'console',
        (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
      );
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

test.use({ launchOptions: { executablePath, args: ['--host-resolver-rules=MAP home.test 127.0.0.1'] } });

const status = (page) => page.getByRole('status');

async function invite(page, pace = 'No clock') {
  await link(page, 'A friend online').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await page.getByRole('radio', { name: pace }).check();
  await chooseRules(page, 'Mediterranean');
  await button(page, 'Invite').click();
  return page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

async function join(page) {
  await expect(heading(page)).toHaveText('Ann invites you');
  await page.getByRole('textbox', { name: 'Your name' }).fill('<i>Bob');
  await button(page, 'Join').click();
}

/** Both press Ready. Gives the pages with whoever begins first. */
async function begin(pages) {
  for (const page of pages) await button(page, 'Ready').click();
  for (const page of pages) await expect(page).toHaveTitle(/ turn/);
  return (await pages[0].title()).startsWith('Your turn') ? pages : [pages[1], pages[0]];
}

/** Takes turns, from the first page, until so many are done or the game is over. */
async function takeTurns(pages, turns = Infinity) {
  for (
    let turn = 0;
    turn < turns && !/You (win|lose)$/.test(await status(pages[(turn + 1) % 2]).textContent());
    turn++
  )
    await play(pages[turn % 2], undefined, 1, false);
}

test('a whole game through a reload, a lost network, a second tab and a killed server', async ({
  servers,
  visitor,
}) => {
  let server = await servers();
  const ann = await visitor(server.url);
  const address = await invite(ann);
  await expect(ann.getByText('This link works only on this computer.')).toBeVisible();
  await expectAccessible(ann);
  const bob = await visitor(address);
  await expectAccessible(bob);
  await join(bob);
  await button(bob, 'Ready').waitFor();
  await expect(heading(await visitor(address))).toHaveText('This game is full');
  await expect(heading(await visitor(address.slice(0, -2)))).toHaveText('No such game');
  const [first, second] = await begin([ann, bob]);

  await button(ann, 'Say').click();
  await button(ann, 'Good luck').click();
  await expect(bob.locator('q')).toHaveText('Good luck');
  await takeTurns([first, second], 2);
  await expectAccessible(first);
  expect(await overflowOf(first)).toEqual({ across: 0, down: 0 });

  await first.context().setOffline(true);
  await expect(first.getByText('You are not connected.')).toBeVisible({ timeout: 30_000 });
  await expect(second.getByText(/is not connected/)).toBeVisible({ timeout: 30_000 });
  await square(grid(first), 'E4').click();
  await expect(status(first)).toContainText('Firing…');
  await first.context().setOffline(false);
  await expect(status(second)).toContainText('fired at E4');
  await second.reload();
  await takeTurns([second, first], 1);

  const tab = await first.context().newPage();
  await tab.goto(`${server.url}#/logbook`);
  await link(tab, /Against .* Your turn/).click();
  await takeTurns([tab, second], 2);
  await expect(grid(first).getByRole('gridcell', { name: /not fired at|no room/ })).toHaveCount(22);
  await tab.close();

  await server.stop();
  await expect(first.getByText('You are not connected.')).toBeVisible();
  server = await servers(server.port);
  await takeTurns([first, second]);
  for (const page of [ann, bob]) await expect(status(page)).toHaveText(/You (win|lose)$/);

  await button(ann, 'Rematch').click();
  await expect(bob.getByText('Ann wants a rematch')).toBeVisible();
  await button(ann, 'Withdraw the offer').press('Enter');
  await expect(bob.getByText('Ann is connected')).toBeVisible();
  await button(ann, 'Rematch').press('Enter');
  await expect(ann.getByText('Rematch offered to')).toBeVisible();
  await ann.goto(`${server.url}#/logbook`);
  await expect(link(ann, /Against .* Rematch offered/)).toBeVisible();
  await expect(bob.getByText('Ann offered a rematch, but has left')).toBeVisible();
  await button(bob, 'Rematch').click();
  await link(ann, /Against .* Arrange your fleet/).click();
  expect(await begin([ann, bob])).toEqual([second, first]);
  await expect(ann.getByText(/Score (1–0|0–1)/)).toBeVisible();
  await button(bob, 'Menu').click();
  await button(bob, 'Resign').click();
  await button(bob.getByRole('dialog', { name: /^Resign/ }), 'Resign').click();
  await link(ann, 'Review').waitFor();
  await expect(ann.getByText('Accuracy')).toHaveCount(0);
  await link(ann, 'Review').click();
  await expect(heading(ann)).toHaveText(/they resigned/);
  await link(ann, 'Logbook').click();
  await expect(ann.getByText(/<i>Bob Won [12] of 2/)).toBeVisible();
  const secret = await ann.evaluate(
    () => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':seat:'))[1]).secret,
  );
  const [download] = await Promise.all([ann.waitForEvent('download'), button(ann, 'Export').click()]);
  expect(readFileSync(await download.path(), 'utf8')).not.toContain(secret);
  expect(await server.stop('SIGTERM')).toEqual([0, null]);
});

test('on a home network, which is no secure context, phones play and a win is claimed on time', async ({
  servers,
  visitor,
}) => {
  const ann = await visitor((await servers()).url.replace('127.0.0.1', 'home.test'), PHONE);
  expect(await ann.evaluate('isSecureContext')).toBe(false);
  const address = await invite(ann, '30 seconds');
  await button(ann, 'Copy').click();
  await expect(status(ann)).toHaveText('Select the text above, and copy it.');
  const bob = await visitor(address, PHONE);
  await join(bob);
  const [first, second] = await begin([ann, bob]);
  await takeTurns([first, second], 1);
  await expectAccessible(first);
  expect(await overflowOf(first)).toEqual({ across: 0, down: 0 });
  await second.clock.setSystemTime(Date.now() + 3_600_000);
  await expect(second.getByRole('timer')).toHaveText(/0:[12]\d/);
  await expect(second.getByText('Your time is up')).toBeInViewport({ timeout: 40_000 });
  await button(first, 'Claim the win').click();
  await expect(second.getByRole('heading', { name: /Defeat on time/ })).toBeVisible();
});

test('Anyone offers the computer to someone alone, and pairs two who wait', async ({ servers, visitor }) => {
  const { url } = await servers();
  const pages = [await visitor(`${url}#/live`), await visitor(`${url}#/live`)];
  await pages[0].clock.install();
  for (const [i, page] of pages.entries()) {
    await page.getByRole('textbox', { name: 'Your name' }).fill(`Sailor ${i}`);
    await button(page, 'Anyone').click();
    if (i > 0) break;
    await page.getByRole('progressbar').waitFor();
    await page.clock.fastForward(20_000);
    await expect(link(page, 'Play the computer')).toBeVisible();
  }
  await begin(pages);
  await expect(pages[0].getByText('Sailor 1 is connected')).toBeVisible();
});

async function seekAs(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Anyone').click();
}

async function callOff(page) {
  await button(page, 'Call it off').click();
  await button(page.getByRole('dialog'), 'Call it off').press('Enter');
}

test('Anyone forgets whoever leaves, says when the server is down, and takes back whoever is let down', async ({
  servers,
  visitor,
}) => {
  const server = await servers();
  const [ann, bob] = [await visitor(`${server.url}#/live`), await visitor(`${server.url}#/live`)];
  await seekAs(ann, 'Ann');
  await ann.getByRole('progressbar').waitFor();
  await link(ann, 'Logbook').click();
  await expect(heading(ann)).toHaveText('Logbook');
  await seekAs(bob, 'Bob');
  await server.stop();
  await expect(status(bob)).toContainText('you are not in the queue');
  await servers(server.port);
  await expect(status(bob)).toContainText('You will be paired');

  await ann.goBack();
  await seekAs(ann, 'Ann');
  await expect(bob.getByRole('timer', { name: 'Time left to arrange' })).toHaveText(/1:[123]\d/);
  await callOff(ann);
  await expect(bob.getByRole('alert')).toHaveText('Ann called this game off. You are back in the queue.');
  await seekAs(ann, 'Ann');
  await button(bob, 'Ready').click();
  await expect(bob.getByText('Your fleet is ready')).toBeVisible();
  await servers.change(`update games set game = json_set(game, '$.deadline', 0)`);
  await bob.reload();
  await expect(bob.getByRole('alert')).toHaveText('Ann was not ready in time. You are back in the queue.');
  await expect(ann.getByRole('alert')).toHaveText('You were not ready in time. It has no result.');
});

test('a fleet is ready only once the server has it, and a game that comes to nothing says why', async ({
  servers,
  visitor,
}) => {
  const server = await servers();
  const ann = await visitor(server.url);
  const address = await invite(ann);
  const bob = await visitor(address);
  await join(bob);
  await button(bob, 'Ready').waitFor();
  const fleet = await namesOn(grid(bob, 'Your fleet'));
  await server.stop();
  await button(bob, 'Ready').click();
  await expect(bob.getByRole('heading', { name: 'Sending your fleet' })).toBeVisible();
  await bob.goto('about:blank');
  await servers(server.port);
  await bob.goto(address);
  await button(bob, 'Ready').waitFor();
  expect(await namesOn(grid(bob, 'Your fleet'))).toEqual(fleet);

  await callOff(ann);
  await expect(bob.getByRole('alert')).toHaveText('Ann called this game off. It has no result.');
  await expectAccessible(bob);
  await link(bob, 'Logbook').click();
  await expect(link(bob, 'Against Ann They called it off')).toBeVisible();
  await button(bob, 'Dismiss').click();
  await expect(link(bob, /Against Ann/)).toHaveCount(0);

  await button(ann, 'Invite').click();
  await button(ann, 'Copy').waitFor();
  await ann.goto(`${server.url}#/logbook`);
  await servers.change('update games set expires_at = 0');
  await link(ann, 'Your invitation Expired').click();
  await expect(heading(ann)).toHaveText('This game has expired');
});

test.describe('on PostgreSQL', () => {
  test.skip(!process.env.TEST_DATABASE_URL, 'source .ci/postgres first');
  test.use({ postgres: true });

  test('a game goes on across two servers when one is killed', async ({ servers, visitor }) => {
    const [one, two] = await Promise.all([servers(), servers()]);
    const ann = await visitor(one.url);
    const bob = await visitor((await invite(ann)).replace(one.port, two.port));
    await join(bob);
    const pages = await begin([ann, bob]);
    await takeTurns(pages, 4);
    await two.stop();
    await expect(ann.getByText('<i>Bob is not connected')).toBeVisible({ timeout: 30_000 });

    // As a load balancer would, this sends Bob's address to the server that is left.
    const balancer = createServer((socket) =>
      pipeline(socket, connect(one.port, '127.0.0.1'), socket, () => {}),
    ).listen(two.port, '127.0.0.1');
    await takeTurns(pages);
    for (const page of pages) await expect(status(page)).toHaveText(/You (win|lose)$/);
    balancer.close();
  });
});

test('the installed package serves the game with no database, and says what live play needs', async ({
  visitor,
}) => {
  const installed = readdirSync(`${consumer('bare')}/node_modules`).join(' ');
  expect(installed).not.toMatch(/socket|libsql|kysely|\bpg\b/);
  const server = await startServer(`${consumer('bare')}/node_modules/.bin/battleships`);
  try {
    const page = await visitor(server.url);
    await button(page, 'Start').click();
    await play(page, undefined, 1);
    expect(server.output()).toContain('run "npm install libsql"');
    await page.goto(`${server.url}#/live`);
    await expect(page.getByRole('heading', { name: 'Live play needs the server' })).toBeVisible();
    await expectAccessible(page);
  } finally {
    await server.stop();
  }
});
