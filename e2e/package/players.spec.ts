import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  expectAccessible,
  grid,
  heading,
  link,
  logEntries,
  namesOn,
  overflowOf,
  PHONE,
  play,
  unfoldLogbook,
} from '../helpers.js';
import { begin, invite, join, takeTurns, test } from '../withServers.js';
import { BUILT } from './server.js';

const games = (page) => page.getByRole('list', { name: 'Games', exact: true }).getByRole('listitem');

async function battle(page, shots) {
  await page.goto(`${page.url().split('#')[0]}#/battle`);
  await button(page, 'Start').click();
  await play(page, undefined, shots);
}

/** Opens the Logbook afresh, and waits until the server has all of it. */
async function logbook(page) {
  await page.goto(`${page.url().split('#')[0]}#/logbook`);
  await page.reload();
  await expect(page.getByText('and on this site’s server, last copied just now')).toBeVisible();
}

async function deviceLink(page) {
  await logbook(page);
  await unfoldLogbook(page);
  await button(page, 'Add a device').click();
  return page.getByRole('textbox', { name: 'Device link' }).inputValue();
}

async function addDevice(first, open) {
  const second = await open(await deviceLink(first));
  await button(second, 'Link this device').click();
  await button(second, 'Continue').click();
  await expect(heading(second)).toHaveText('Logbook');
  await first.keyboard.press('Escape');
  return second;
}

for (const postgres of [false, true]) {
  test.describe(postgres ? 'on PostgreSQL' : 'on SQLite', () => {
    test.skip(postgres && !process.env.TEST_DATABASE_URL, 'source .ci/postgres first');
    test.use({ postgres });

    test('a visit makes no player, and a cleared browser gets its games back', async ({
      servers,
      visitor,
    }) => {
      const { url } = await servers();
      const page = await visitor(`${url}#/logbook`, { hurry: true });
      await expect(page.getByText('Once you play')).toBeVisible();
      expect(await page.context().cookies()).toEqual([]);
      await battle(page, 3);
      const [address, squares] = [page.url(), await namesOn(grid(page))];
      await logbook(page);
      await page.goto(`${url}icon.svg`);
      await page.evaluate(() => localStorage.clear());
      await page.goto(address);
      await expect.poll(() => namesOn(grid(page))).toEqual(squares);
      expect(await page.evaluate(() => document.cookie)).toBe('');
    });

    test('two devices share a battle and offline play, and a shared computer is left empty', async ({
      servers,
      visitor,
    }) => {
      const { url } = await servers();
      const phone = await visitor(url, { hurry: true });
      await battle(phone, 2);
      const shared = await addDevice(phone, (address) => visitor(address, { hurry: true }));
      await link(shared, /^Resume/).click();
      await play(shared, undefined, 1);
      await link(phone, /^Resume/).click();
      await expect(logEntries(phone)).toHaveCount(6, { timeout: 30_000 });

      for (const page of [phone, shared]) {
        await page.context().setOffline(true);
        await battle(page, 1);
      }
      for (const page of [phone, shared]) await page.context().setOffline(false);
      for (const page of [phone, shared, phone]) await logbook(page);
      for (const page of [phone, shared]) await expect(games(page)).toHaveCount(3);

      const tab = await shared.context().newPage();
      await tab.goto(url);
      await grid(tab).waitFor();
      await unfoldLogbook(shared);
      await button(shared, 'Your devices').click();
      await button(shared, 'Leave this computer').click();
      await button(shared, 'Leave nothing here').click();
      for (const page of [shared, tab]) await button(page, 'Start').waitFor();
      await link(shared, 'Logbook').click();
      await expect(shared.getByText('Once you play')).toBeVisible();
      expect(await shared.evaluate(() => Object.keys(localStorage).join())).not.toContain('game:');
      expect(await shared.context().cookies()).toEqual([]);
      await logbook(phone);
      await expect(games(phone)).toHaveCount(3);
    });

    test('a server that is restored from an older backup gets the later games again', async ({
      servers,
      visitor,
    }) => {
      const server = await servers();
      const { data, database } = servers.place;
      const file = `${data}/monday`;
      const page = await visitor(server.url, { hurry: true });
      await battle(page, 1);
      await logbook(page);
      if (postgres) execFileSync('pg_dump', ['--format=custom', '--file', file, database]);
      else execFileSync(process.execPath, [BUILT, 'backup', file, '--data', data]);
      await battle(page, 2);
      await logbook(page);
      await server.stop();
      if (postgres) execFileSync('pg_restore', ['--clean', '--dbname', database, file]);
      else execFileSync(process.execPath, [BUILT, 'restore', file, '--data', data]);
      await servers(server.port);
      await expect(games(await addDevice(page, visitor))).toHaveCount(2);
    });
  });
}

test('a live game waits on the first screen, goes on from a device that was told it is full, and can be asked for again', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const ann = await visitor(url);
  const address = await invite(ann);
  const bob = await visitor(address);
  await join(bob);
  if ((await begin([ann, bob]))[0] === bob) await takeTurns([bob, ann], 1);
  await ann.goto(url);
  await expect(link(ann, 'Your turn against <i>Bob')).toBeVisible();
  await expect(link(ann, /^Battle ?, games waiting for you: 1$/)).toBeVisible();
  await expectAccessible(ann);

  const phone = await visitor(address, PHONE);
  await button(phone, 'It is my game').click();
  await deviceLink(ann);
  await expectAccessible(ann);
  await phone
    .getByRole('textbox', { name: 'Code' })
    .fill(await ann.getByText(/^[A-Z\d]{4} [A-Z\d]{4}$/).textContent());
  await button(phone, 'Continue').click();
  await expect(heading(phone)).toHaveText('Join Ann’s logbook?');
  await expectAccessible(phone);
  await button(phone, 'Link this device').click();
  await button(phone, 'Continue').click();
  await takeTurns([phone, bob]);
  await phone.goto(`${url}#/live`);
  await button(phone, 'Play again: <i>Bob').click();
  await expect(heading(phone)).toHaveText('<i>Bob is invited');

  await bob.goto(url);
  await link(bob, 'Your turn to answer: Ann invites you').click();
  await button(bob, 'Decline, and block their invitations').click();
  await expect(button(bob, 'Unblock Ann')).toBeVisible();
  await expect(phone.getByRole('alert')).toContainText('Your invitation was declined.');
  await link(phone, 'Start another').click();
  await expectAccessible(phone);
  expect((await overflowOf(phone)).across).toBe(0);
  await logbook(ann);
  await expect(games(ann)).toHaveCount(1);

  await unfoldLogbook(ann);
  await button(ann, 'Delete the copy').click();
  await button(ann, 'Delete it all').click();
  await phone.goto(`${url}#/logbook`);
  for (const page of [ann, phone]) {
    await expect(button(page, 'Keep a copy again')).toBeVisible({ timeout: 30_000 });
    await expect(games(page)).toHaveCount(1);
  }
});

test('a seat that was taken with the released build becomes the player’s, and notifications are offered once', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const { code, number, game } = JSON.parse(readFileSync('src/server/referee/fixtures/version1.json', 'utf8'))
    .games.untimed;
  await servers.change(
    `insert into games (code, number, game, expires_at) values ('${code}', ${number}, '${game}', ${Date.now() + 29 * 86_400_000})`,
  );
  const page = await visitor(`${url}icon.svg`, { serviceWorkers: 'allow', permissions: ['notifications'] });
  const seat = {
    version: 1,
    code,
    secret: 'a'.repeat(32),
    enemy: 'Bob',
    standing: 'their-turn',
    roundsKept: 0,
    seenAt: Date.now(),
  };
  await page.evaluate(
    (seat) => (localStorage[`battleships-live:seat:${seat.code}`] = JSON.stringify(seat)),
    seat,
  );
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await link(page, 'Your turn against Bob').click();
  await play(page, undefined, 1, false);
  await expect(button(page, 'Notify me')).toBeVisible();
  await page.reload();
  await grid(page).waitFor();
  await expect(button(page, 'Notify me')).toHaveCount(0);

  // The push service is stood in for, so this shows what the service worker makes of two notices of one game.
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
  const body = { reason: 'You have beaten {name}.', values: { name: 'Bob' } };
  async function expectShown(reason, title) {
    const data = JSON.stringify({ title: { reason }, body, code });
    await session.send('ServiceWorker.deliverPushMessage', { origin: url, registrationId, data });
    await expect.poll(shown).toEqual([title]);
  }
  await expectShown('Your turn', 'Your turn');
  await button(page, 'Menu').click();
  await page.getByLabel('Language').selectOption('Deutsch');
  await expect.poll(() => page.evaluate(async () => !!(await caches.match('current')))).toBe(true);
  await expectShown('Victory', 'Sieg');

  // This tab was loaded at the game's address, and has left it.
  await page.evaluate(() => (location.hash = '/help'));
  const [worker] = page.context().serviceWorkers();
  // Only a real press lets a worker focus a window or open one.
  await worker.evaluate(() => {
    WindowClient.prototype.focus = async function () {
      return this;
    };
    self.clients.openWindow = async (address) => void (self.opened = address);
  });
  const press = () =>
    worker.evaluate(async () => {
      const [notification] = await self.registration.getNotifications();
      self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
    });
  await press();
  await expect(page).toHaveURL(`${url}#/live/${code}`);
  expect(await worker.evaluate(() => self.opened)).toBeUndefined();

  // With no window open one is asked for, and is led to the game even if it starts on the first screen.
  await page.goto(`${url}icon.svg`);
  await expectShown('Victory', 'Sieg');
  await press();
  await expect.poll(() => worker.evaluate(() => self.opened)).toBe(`${url}#/live/${code}`);
  await page.goto(url);
  await expect(page).toHaveURL(`${url}#/live/${code}`);

  const posted = page
    .context()
    .waitForEvent('response', (each) => !!each.request().postData()?.includes('"subscribe"'));
  await worker.evaluate(() => {
    const keys = { p256dh: 'a'.repeat(87), auth: 'a'.repeat(22) };
    self.registration.pushManager.subscribe = async () => ({ endpoint: 'http://127.0.0.1/changed', keys });
    self.dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil() {} }));
  });
  // The server knows the device and reads the request, and only the stand-in's address is not to its liking.
  expect((await (await posted).json()).refusal.message).toContain('push service');
});

test('two who are playing each other link, and later one drops the other', async ({ servers, visitor }) => {
  const { url } = await servers();
  const ann = await visitor(url);
  const address = await invite(ann);
  const bob = await visitor(`${url}#/live`, PHONE);
  await bob.getByRole('textbox', { name: 'Have a code?' }).fill(`Play me: ${address}.`);
  await button(bob, 'Join').click();
  await join(bob);
  await takeTurns(await begin([ann, bob]));
  for (const page of [ann, bob]) await button(page, 'Rematch').click();
  await expect(ann.getByText(/is connected\. Score (1–0|0–1)/)).toBeVisible();

  await bob.goto(await deviceLink(ann));
  await expect(bob.getByText('Your game against each other will end')).toBeVisible();
  await button(bob, 'Link this device').click();
  await expect(heading(bob)).toHaveText('This device is now linked');
  await expect(ann.getByRole('dialog').getByRole('alert')).toContainText('is now linked.');
  await ann.keyboard.press('Escape');
  await button(bob, 'Continue').click();
  await expect(heading(bob)).toHaveText('Logbook');
  for (const page of [ann, bob]) {
    await expect(page.getByText(/^Won \d of/)).toHaveCount(0);
    await page.goto(address);
    await expect(page.getByText('are now one player')).toBeVisible();
    await link(page, 'Start another').click();
    await expect(page.getByText('As Ann')).toBeVisible();
  }

  await button(ann, 'Invite').click();
  const second = await ann.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  await join(await visitor(second));
  await button(ann, 'Ready').waitFor();
  await battle(bob, 1);
  await logbook(bob);
  await link(bob, /^Battle ?, games waiting for you: 1$/).click();
  await grid(bob).waitFor();
  await expect(bob).toHaveURL(/#\/battle\/./);
  await link(bob, /^Your turn to arrange/).click();
  await button(bob, 'Ready').waitFor();
  await logbook(ann);
  await unfoldLogbook(ann);
  await button(ann, 'Your devices').click();
  await button(ann, /^Drop /).click();
  await ann
    .getByRole('dialog', { name: /^Drop / })
    .getByRole('button', { name: 'Drop' })
    .click();
  await expect(heading(bob)).toHaveText('This device was unlinked');
});
