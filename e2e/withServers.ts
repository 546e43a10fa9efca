// For tests that need the built server, and several browsers.
import Sqlite from 'libsql';
import { databaseIn } from '../src/server/database/dataFolder.js';
import { emptyDatabase, onPostgres } from '../src/server/testing.js';
import { button, chooseRules, expect, heading, link, play, prepare, test as base } from './helpers.js';
import { BUILT, startServer } from './package/server.js';

export const test = base.extend({
  /** Starts servers that share one database. */
  servers: async ({ postgres }, use) => {
    const place = await emptyDatabase(postgres);
    const started = [];
    async function start(port = '0', ...flags) {
      started.push(
        await startServer(
          BUILT,
          '--port',
          port,
          '--data',
          place.data,
          ...flags,
          ...(place.database ? ['--database', place.database] : []),
        ),
      );
      return started.at(-1);
    }
    start.place = place;
    /** Stands in for the passing of minutes or days. */
    start.change = async (statement) => {
      if (place.database) return onPostgres(statement, place.database);
      new Sqlite(databaseIn(place.data), { timeout: 5000 }).exec(statement);
    };
    await use(start);
    for (const server of started) await server.stop();
    await place.remove();
  },
  postgres: [false, { option: true }],
  /** Opens a page in a browser of its own, whose sockets can be cut as a tunnel would. */
  visitor: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, { hurry, ...options } = {}) => {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options });
      contexts.push(context);
      if (hurry) await prepare(context);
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

export const status = (page) => page.getByRole('status');

export async function invite(page, pace = 'No clock') {
  await link(page, 'Online').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await page.getByRole('radio', { name: pace }).check();
  await chooseRules(page, 'Quick 5×5');
  await button(page, 'Invite').click();
  return page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

export async function join(page) {
  await expect(heading(page)).toHaveText('Ann invites you');
  await page.getByRole('textbox', { name: 'Your name' }).fill('<i>Bob');
  await button(page, 'Join').click();
}

/** Both press Ready. Gives the pages with whoever begins first. */
export async function begin(pages) {
  for (const page of pages) await button(page, 'Ready').click();
  for (const page of pages) await expect(page).toHaveTitle(/ turn/);
  return (await pages[0].title()).startsWith('Your turn') ? pages : [pages[1], pages[0]];
}

/** Takes turns, from the first page, until so many are done or the game is over. */
export async function takeTurns(pages, turns = Infinity) {
  for (
    let turn = 0;
    turn < turns && !/You (win|lose)$/.test(await status(pages[(turn + 1) % 2]).textContent());
    turn++
  )
    await play(pages[turn % 2], undefined, 1, false);
}
