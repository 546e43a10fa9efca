// A tournament as the room meets it: the projector, and pupils who wander off.
import { RULES } from '../src/domain/index.js';
import { Connection } from '../src/live/Connection.js';
import { PROTOCOL } from '../src/live/protocol.js';
import { cookieFor } from '../src/server/players/cookie.js';
import { newSecret } from '../src/server/testing.js';
import { button, expect, expectAccessible, grid, heading, link, overflowOf, PHONE } from './helpers.js';
import { coveredSquares } from './languages/coveredSquares.js';
import { begin, invite, join, test } from './withServers.js';

const field = (page, name) => page.getByRole('textbox', { name });

/** Asks one thing of a tournament, as a new player with no browser or as the one with this secret. */
async function ask(url, request, secret = newSecret()) {
  const { origin } = new URL(url);
  await fetch(`${origin}/player`, {
    method: 'POST',
    headers: { origin, 'content-type': 'application/json' },
    body: JSON.stringify({ version: PROTOCOL, type: 'sign-up', secret }),
  });
  const connection = new Connection(url, {
    headers: { origin, cookie: cookieFor(origin, secret).split(';')[0] },
  });
  const close = connection.open();
  await expect.poll(connection.getStatus, { intervals: [10] }).toBe('connected');
  const reply = await connection.ask({ type: 'tournament', ...request });
  close();
  expect(reply.refusal).toBeUndefined();
  return reply;
}

/** Holds a tournament. Gives its id, and the ways to act as its host and to enter a player with no browser. */
async function hold(url, title, pace) {
  const secret = newSecret();
  const terms = { title, pace, rules: RULES.classic, form: { kind: 'clock', length: 10 } };
  const { code: id } = await ask(url, { act: 'create', ...terms }, secret);
  return {
    id,
    asHost: (request) => ask(url, { id, ...request }, secret),
    enter: (name) => ask(url, { act: 'enter', id, person: { name, avatar: 'pilot' } }),
  };
}

test('the big screen fits a class of thirty, and pages through every name and game', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const { id, asHost, enter } = await hold(
    url,
    'The Grand Midwinter Championship of Year Seven, Room Twelve',
    60,
  );
  const names = Array.from({ length: 30 }, (_, i) => `Maximiliana Wolkowska ${i + 10}`);
  for (const name of names) await enter(name);
  for (const [entrant, name] of names.entries()) await asHost({ act: 'rename', entrant, name });
  const wall = await visitor('about:blank');
  await wall.clock.install();
  await wall.goto(`${url}#/tournament/${id}/screen`);
  async function expectFit() {
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
    ]) {
      await wall.setViewportSize({ width, height });
      expect(await wall.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      expect(await wall.evaluate(coveredSquares)).toEqual({});
    }
  }
  await expect(wall.getByRole('listitem')).toHaveCount(30);
  await expect(wall.getByText('This link works only on this computer.')).toBeVisible();
  await expectFit();

  await asHost({ act: 'start' });
  await expect(wall.locator('[role=grid]')).toHaveCount(8);
  await expectFit();
  const [inTable, inGames] = [new Set(), new Set()];
  await expect(async () => {
    await wall.clock.fastForward(8000);
    await expect(wall.locator('[inert] bdi').nth(3)).toBeVisible();
    for (const text of await wall.getByRole('rowheader', { name: /Wolkowska/ }).allTextContents())
      inTable.add(text.trim());
    for (const text of await wall.locator('div > b > bdi').allTextContents()) inGames.add(text);
    expect([[...inTable].sort(), [...inGames].sort()]).toEqual([names, names]);
  }).toPass({ intervals: [200] });

  const [chosen] = (await wall.getByRole('option').last().textContent()).match(/Wolkowska \d+/);
  await wall.getByRole('combobox', { name: 'The game shown large' }).selectOption({ index: 15 });
  await expect(wall.locator(`[role=grid][aria-label*="${chosen}"]:not([inert] *)`)).toBeVisible();
});

test('a pupil who wanders off sees their clock, and is told why the tournament ended', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const { asHost, enter } = await hold(url, 'Class', 60);
  const { tournament } = await enter('Bob');
  const first = await visitor(`${url}#/join`, PHONE);
  await expect(field(first, 'Have a code?')).toBeFocused();
  await first.keyboard.type(`${tournament.code}\n`);
  await field(first, 'Your name').fill('Ann');
  await button(first, 'Join').click();
  await button(first, 'Sit out').waitFor();
  const pupil = await first.context().newPage();
  await first.close();
  await pupil.goto(`${url}#/puzzles`);
  await asHost({ act: 'start' });
  await button(pupil, 'Ready').waitFor();

  await pupil.evaluate(() => (location.hash = '/daily'));
  await expect(pupil.getByText(/^Your turn to arrange/)).toBeVisible();
  await expect(pupil.getByRole('timer')).toHaveText(/\d:\d\d/);
  await grid(pupil).waitFor();
  expect(await pupil.evaluate(coveredSquares)).toEqual({});
  expect((await overflowOf(pupil)).across).toBe(0);
  await expectAccessible(pupil);
  await link(pupil, 'Go to your game').click();
  await button(pupil, 'Ready').waitFor();
  await pupil.reload();
  await button(pupil, 'Ready').waitFor();
  await asHost({ act: 'end' });
  await expect(heading(pupil)).toContainText('No winner');
  await expect(pupil.getByRole('alert')).toContainText('The host has ended the tournament.');
});

test('a pupil who loses on time elsewhere is told how to return, and a replay leads back', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const { id, asHost } = await hold(url, 'Class', 60);
  const pages = [];
  for (const name of ['Ann', 'Bob']) {
    const page = await visitor(`${url}#/tournament/${id}`);
    await field(page, 'Your name').fill(name);
    await button(page, 'Join').click();
    await button(page, 'Sit out').waitFor();
    pages.push(page);
  }
  await asHost({ act: 'start' });
  const [pupil] = await begin(pages);
  await link(pupil, 'Puzzles').click();
  await expect(pupil.getByText(/^Your turn against/)).toBeVisible();
  await expect(async () => {
    await servers.change(
      `update games set game = json_set(game, '$.deadline', 1), deadline = 1, number = number + 1 where deadline is not null`,
    );
    await expect(pupil.getByText(/^Three of your turns ran out/)).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(pupil.getByText(/^Your time ran out, and you lost/)).toBeVisible();
  await link(pupil, 'Back to the tournament').click();
  await expect(button(pupil, 'I am back')).toBeVisible();

  await asHost({ act: 'end' });
  await link(pupil, / beat /).click();
  await expect(pupil).toHaveTitle(/^Replay/);
  await link(pupil, 'Back to the tournament').click();
  await expect(heading(pupil)).toContainText('wins');
});

test('a friend who loses on time while on another screen is told', async ({ servers, visitor }) => {
  const { url } = await servers();
  const ann = await visitor(url);
  const bob = await visitor(await invite(ann, '30 seconds'));
  await join(bob);
  const [late, other] = await begin([ann, bob]);
  await link(late, 'Puzzles').click();
  await servers.change(`update games set game = json_set(game, '$.deadline', 1), number = number + 1`);
  await other.reload();
  await button(other, 'Claim the win').click();
  await expect(late.getByText(/^Your time ran out, and you lost/)).toBeVisible({ timeout: 30_000 });
});

test('the host’s own big screen shows no name that waits, from the lobby to the results', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const host = await visitor(`${url}#/tournament`);
  await button(host, 'Create').click();
  const id = (await field(host, 'Tournament link').inputValue()).split('/').at(-1);
  for (const name of ['Rude One', 'Rude Two'])
    await ask(url, { act: 'enter', id, person: { name, avatar: 'pilot' } });
  await expect(host.getByText('Rude Two', { exact: true })).toBeVisible();
  const wall = await host.context().newPage();
  await wall.goto(`${url}#/tournament/${id}/screen`);
  await expect(wall.getByRole('listitem')).toHaveCount(2);
  expect(await wall.content()).not.toContain('Rude');
  await button(wall, 'Start').click();
  await expect(wall.getByRole('grid')).toHaveCount(2);
  expect(await wall.content()).not.toContain('Rude');
  await button(host, 'End now').click();
  await button(host.getByRole('dialog'), 'End now').click();
  await expect(heading(wall)).toContainText('No winner');
  expect(await wall.content()).not.toContain('Rude');
});
