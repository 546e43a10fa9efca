import { readFileSync } from 'node:fs';
import { emptyDatabase } from '../src/server/testing.js';
import {
  button,
  byKeyboard,
  expect,
  expectAccessible,
  grid,
  heading,
  link,
  overflowOf,
  PHONE,
  play,
  square,
  tabTo,
  chooseRules,
  test as base,
} from './helpers.js';
import { BUILT, startServer } from './package/server.js';

const test = base.extend({
  /** Opens a route of a server of the test's own, each time in another browser. */
  visit: async ({ browser }, use) => {
    const place = await emptyDatabase(false);
    const server = await startServer(BUILT, '--data', place.data);
    const [contexts, faults] = [[], []];
    await use(async (address, options = {}) => {
      const context = await browser.newContext({
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().stack));
      const page = await context.newPage();
      await page.goto(new URL(address, server.url).href);
      return page;
    });
    for (const context of contexts) await context.close();
    await server.stop();
    await place.remove();
    expect(faults).toEqual([]);
  },
});

const field = (page, name) => page.getByRole('textbox', { name });
const standings = (page) => page.getByRole('table', { name: 'Standings' });

async function press(page, locator, text) {
  await tabTo(page, locator);
  if (text) await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function expectFit(page) {
  await expectAccessible(page);
  expect((await overflowOf(page)).across).toBe(0);
}

async function resign(page) {
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
}

test('a small tournament is played by keyboard and on a phone, from its code to its podium', async ({
  visit,
}) => {
  const host = await visit('#/live');
  await press(host, button(host, 'Tournament'));
  await chooseRules(host, /^Quick 5×5/);
  await host.getByRole('radio', { name: 'Rounds' }).check();
  await host.getByRole('radio', { name: '30 seconds' }).check();
  await expect(host.getByText(/^Each player gets about 4 games/)).toBeVisible();
  await expectAccessible(host);
  await field(host, 'Title').fill('Class <7b>');
  await press(host, button(host, 'Create'));
  const address = await field(host, 'Tournament link').inputValue();
  const code = await host.locator('b[translate=no]').textContent();

  const keys = await visit(address);
  await press(keys, field(keys, 'Your name'), '=Sam');
  await expect(keys.getByText(/^You are in, as \w+ \w+$/)).toBeVisible();
  await button(host, 'Show all names').click();
  await expect(keys.getByText('You are in, as =Sam')).toBeVisible();
  const phone = await visit('#/live', PHONE);
  await field(phone, 'Have a code?').fill(code.toLowerCase());
  await button(phone, 'Join').tap();
  await expect(heading(phone)).toHaveText('Class <7b>');
  await field(phone, 'Your name').fill('=Sam');
  await button(phone, 'Join').tap();
  await expect(phone.getByText(/^You are in, as \w+ \w+$/)).toBeVisible();
  await expectFit(phone);
  await button(host, 'Edit =Sam 2').click();
  await field(host.getByRole('dialog'), 'Name').fill('007');
  await button(host, 'Rename').click();
  await expect(standings(phone)).toContainText('007');
  await expectAccessible(host);

  // An entrant is fetched from another screen, even after a reload there.
  await link(phone, 'Logbook').tap();
  await phone.reload();
  await press(host, link(host, 'Big screen'));
  await press(host, button(host, 'Start'));
  await expect(grid(host, '007’s shots')).toBeVisible();
  await expectAccessible(host);
  await press(keys, button(keys, 'Ready'));
  await button(phone, 'Ready').tap();
  await expect(phone.getByText('1 watching')).toBeVisible();
  await phone.reload();
  await tabTo(keys, grid(keys).locator('[tabindex="0"]'));
  await Promise.all([play(keys, byKeyboard(keys)), play(phone)]);

  await expect(heading(host)).toContainText(/(=Sam|007) wins/);
  await expect(keys.getByRole('main', { name: /^Class <7b> · (=Sam|007) wins$/ })).toBeFocused();
  await expect(phone.getByRole('list', { name: 'Podium' })).toBeVisible();
  await expectFit(phone);
  const [download] = await Promise.all([
    host.waitForEvent('download'),
    button(host, 'Download as CSV').click(),
  ]);
  const csv = readFileSync(await download.path(), 'utf8');
  for (const name of ["'=Sam", "'007"]) expect(csv).toContain(`,${name},`);
  await link(host, / beat /).click();
  await expect(host).toHaveTitle(/^Replay/);
  await link(keys, 'Logbook').click();
  await expect(keys.getByRole('list', { name: 'Games' })).toContainText('007');
});

test('a late shot is fired by the server and not judged, and the next game follows', async ({ visit }) => {
  const host = await visit('#/tournament');
  await host.getByRole('radio', { name: '10 seconds' }).check();
  await button(host, 'Create').click();
  const guest = await visit(await field(host, 'Tournament link').inputValue());
  for (const [page, name] of [
    [host, 'Ann'],
    [guest, 'Bob'],
  ]) {
    await field(page, 'Your name').fill(name);
    await button(page, 'Join').click();
    await button(page, 'Sit out').waitFor();
  }
  await button(host, 'Start').click();
  for (const page of [host, guest]) await button(page, 'Ready').click();
  await grid(host).waitFor();
  const [late, other] = (await host.title()).startsWith('Your turn') ? [host, guest] : [guest, host];
  await expect(late.getByText('A shot was fired for you.')).toBeVisible({ timeout: 20_000 });
  const first = late.url().split('/').at(-1);
  await resign(other);
  await expect(button(late, 'Ready')).toBeVisible();

  await late.evaluate((code) => (location.hash = `/review/live-${code}-0`), first);
  await expect(late.getByText('not the player’s choice, so it is not judged')).toBeVisible();
  await button(late, 'Copy replay link').click();
  const stranger = await visit(await late.getByRole('dialog').getByRole('textbox').inputValue());
  await expect(stranger.getByText('The server fired 1 shot when time ran out.')).toBeVisible();
});

test('a friend hands out a link to watch, which shows no fleet until the end', async ({ visit }) => {
  const ann = await visit('#/live', PHONE);
  await field(ann, 'Your name').fill('Ann');
  await button(ann, 'Invite').click();
  const bob = await visit(await field(ann, 'Invitation link').inputValue());
  await field(bob, 'Your name').fill('Bob');
  await button(bob, 'Join').click();
  for (const page of [ann, bob]) await button(page, 'Ready').click();
  await grid(bob).waitFor();
  await button(bob, 'Watch link').click();
  const guest = await visit(await field(bob, 'Link to watch').inputValue(), PHONE);
  await button(bob, 'Close').click();
  for (const page of [ann, bob]) await expect(page.getByText('1 watching')).toBeVisible();
  const [mover, name] = (await ann.title()).startsWith('Your turn') ? [ann, 'Ann'] : [bob, 'Bob'];
  await square(grid(mover), 'E5').dispatchEvent('click');
  await expect(guest.getByRole('status')).toContainText(`${name} last fired at E5`);
  await expectFit(guest);
  expect((await overflowOf(ann)).across).toBe(0);
  const carriers = guest.getByRole('gridcell', { name: /Carrier/i });
  await expect(carriers).toHaveCount(0);
  await resign(bob);
  await expect(carriers).toHaveCount(10);
});

test('a computer plays in place of a bye, and takes no place on the podium', async ({ visit }) => {
  const host = await visit('#/tournament');
  await host.getByRole('radio', { name: 'Rounds' }).check();
  await host.getByRole('radio', { name: '60 seconds' }).check();
  await button(host, 'Create').click();
  const ann = await visit(await field(host, 'Tournament link').inputValue(), PHONE);
  await field(ann, 'Your name').fill('Ann');
  await button(ann, 'Join').tap();
  await button(host, 'Let a computer play them').click();
  await expectAccessible(host);
  await button(host.getByRole('dialog'), 'Add a computer').click();
  await expect(standings(ann)).toContainText('Computer Lieutenant in place of a bye');
  await expectFit(ann);
  await button(host, 'Start').click();
  await button(ann, 'Ready').tap();
  await expect(ann).toHaveTitle(/^Your turn/);
  await expect(ann.getByText('is not connected')).toHaveCount(0);
  await resign(ann);
  await expect(host.getByText('Only computers won games.')).toBeVisible();
  await expect(host.getByRole('list', { name: 'Podium' })).toHaveCount(0);
});

test('on a static host, a tournament says that it needs the server', async ({ page }) => {
  await page.goto('./#/tournament');
  await expect(page.getByRole('heading', { name: 'A tournament needs the server' })).toBeVisible();
});
