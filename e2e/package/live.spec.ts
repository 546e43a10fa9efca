import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { launchOptions } from '../../.config/chromium.js';
import {
  button,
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
  translate,
} from '../helpers.js';
import { begin, invite, join, status, takeTurns, test } from '../withServers.js';
import { consumer } from './install.js';
import { startServer } from './server.js';

test.use({ launchOptions: launchOptions('--host-resolver-rules=MAP home.test 127.0.0.1') });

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
  await link(tab, / Your turn/).click();
  await takeTurns([tab, second], 2);
  await expect(grid(first).getByRole('gridcell', { name: /not fired at|no room/ })).toHaveCount(22);
  await tab.close();

  await server.stop();
  await expect(first.getByText('You are not connected.')).toBeVisible();
  server = await servers(server.port);
  await takeTurns([first, second]);
  for (const page of [ann, bob]) await expect(status(page)).toHaveText(/You (win|lose)$/);

  await bob.evaluate(translate);
  await button(ann, 'Rematch').click();
  await expect(bob.getByText('Ann wants a rematch')).toBeVisible();
  await button(ann, 'Withdraw the offer').press('Enter');
  await expect(bob.getByText('Ann is connected')).toBeVisible();
  await button(ann, 'Rematch').press('Enter');
  await expect(ann.getByText('Rematch offered to')).toBeVisible();
  await ann.goto(`${server.url}#/logbook`);
  await expect(link(ann, / Rematch offered/)).toBeVisible();
  await expect(bob.getByText('Ann offered a rematch, but has left')).toBeVisible();
  await button(bob, 'Rematch').click();
  await link(ann, / Arrange your fleet/).click();
  expect(await begin([ann, bob])).toEqual([second, first]);
  await expect(ann.getByText(/Score (1–0|0–1)/)).toBeVisible();
  await button(bob, 'Menu').click();
  await button(bob, 'Resign').click();
  await button(bob.getByRole('dialog', { name: /^Resign/ }), 'Resign').click();
  await link(ann, 'Review').waitFor();
  await expect(ann.getByText('Skill')).toHaveCount(0);
  await link(ann, 'Review').click();
  await expect(heading(ann)).toHaveText(/they resigned/);
  await link(ann, 'Logbook').click();
  await expect(ann.getByText(/<i>Bob Won [12] of 2/)).toBeVisible();
  const [{ value: secret }] = await ann.context().cookies();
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
  await second.clock.setSystemTime(Date.now() + 3_600_000);
  await expect(second.getByRole('timer')).toHaveText(/0:[12]\d/);
  await expectAccessible(first);
  expect(await overflowOf(first)).toEqual({ across: 0, down: 0 });
  // Only the turn's last seconds are waited for.
  await servers.change(
    `update games set game = json_set(game, '$.deadline', ${Date.now() + 4000}, '$.number', number + 1), number = number + 1`,
  );
  for (const page of [second, first]) await page.reload();
  await expect(second.getByText('Your time is up')).toBeInViewport();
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
    await expect(status(page)).toContainText('You can wait on, or play the computer.');
  }
  await begin(pages);
  await expect(pages[0].getByText(/^[A-Z][a-z]+ [A-Z][a-z]+ is connected/)).toBeVisible();
  await expect(pages[0].getByText('Sailor 1')).toHaveCount(0);
});

async function seekAs(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Anyone').click();
}

async function callOff(page) {
  await button(page, 'Call it off').click();
  await button(page.getByRole('dialog'), 'Call it off').press('Enter');
}

test('Anyone forgets whoever stops looking, says when the server is down, and takes back whoever is let down', async ({
  servers,
  visitor,
}) => {
  const server = await servers();
  const [ann, bob] = [await visitor(`${server.url}#/live`), await visitor(`${server.url}#/live`)];
  await seekAs(ann, 'Ann');
  await ann.getByRole('progressbar').waitFor();
  await link(ann, 'Logbook').click();
  await expect(heading(ann)).toHaveText('Logbook');
  await button(ann, 'Stop looking').click();
  await seekAs(bob, 'Bob');
  await server.stop();
  await expect(status(bob)).toContainText('you are not in the queue');
  await servers(server.port);
  await expect(status(bob)).toContainText(/You will be paired|Nobody else/);

  await ann.goBack();
  await button(ann, 'Anyone').click();
  await expect(bob.getByRole('timer', { name: 'Time left to arrange' })).toHaveText(/1:[123]\d/);
  await callOff(ann);
  await expect(bob.getByRole('alert')).toHaveText(
    /^\w+ \w+ called this game off\. You are back in the queue\.$/,
  );
  await button(ann, 'Anyone').click();
  await button(bob, 'Ready').click();
  await expect(bob.getByText('Your fleet is ready')).toBeVisible();
  await servers.change(`update games set game = json_set(game, '$.deadline', 0), number = number + 1`);
  await bob.reload();
  await expect(bob.getByRole('alert')).toHaveText(
    /^\w+ \w+ was not ready in time\. You are back in the queue\.$/,
  );
  await expect(ann.getByRole('alert')).toHaveText('You were not ready in time. It has no result.');
});

test('Anyone keeps a place through a battle and a reload, calls every tab, and leads back to the battle', async ({
  servers,
  visitor,
}) => {
  const server = await servers();
  const ann = await visitor(`${server.url}#/live`, { hurry: true });
  await seekAs(ann, 'Ann');
  await link(ann, 'Play the computer').click();
  await button(ann, 'Start').click();
  await play(ann, undefined, 1);
  const battle = ann.url();
  await ann.reload();
  const tab = await ann.context().newPage();
  await tab.goto(`${server.url}#/help`);
  for (const page of [ann, tab]) await expect(page.getByText('Still looking for a player')).toBeVisible();
  const board = await grid(ann).boundingBox();

  const bob = await visitor(`${server.url}#/live`);
  await seekAs(bob, 'Bob');
  await expect(ann.getByRole('alert')).toHaveText(
    'A player is here! Your battle is saved. Press Play, at the top of the page.',
  );
  await expect(tab).toHaveTitle(/^A player is here!/);
  expect(await grid(ann).boundingBox()).toEqual(board);
  await button(bob, 'Ready').waitFor();
  await button(tab, 'Decline').click();
  await expect(bob.getByRole('alert')).toContainText('You are back in the queue.');
  await expect(ann.getByRole('alert')).toHaveCount(0);

  await link(bob, 'Play the computer').click();
  await tab.goto(`${server.url}#/live`);
  await button(tab, 'Anyone').click();
  await button(bob, 'Play').click();
  await begin([tab, bob]);
  await expect(ann).not.toHaveTitle(/^A player is here!/);
  await ann.close();
  await button(tab, 'Menu').click();
  await button(tab, 'Resign').click();
  await button(tab.getByRole('dialog', { name: /^Resign/ }), 'Resign').press('Enter');
  await link(tab, 'Back to your saved battle').click();
  await expect(tab).toHaveURL(battle);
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
  await expect(link(bob, /^Ann They called it off/)).toBeVisible();
  await button(bob, 'Dismiss').click();
  await expect(link(bob, /^Ann/)).toHaveCount(0);

  await button(ann, 'Invite').click();
  await button(ann, 'Copy').waitFor();
  await ann.goto(`${server.url}#/logbook`);
  await link(ann, /^Your invitation/).waitFor();
  await servers.change('update games set expires_at = 0');
  await link(ann, /^Your invitation Expired/).click();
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
    await expect(page.getByRole('heading', { name: 'Online play needs the server' })).toBeVisible();
    await expectAccessible(page);
  } finally {
    await server.stop();
  }
});
