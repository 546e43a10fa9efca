import { test as base, expect } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nextTarget } from '../helpers.js';
import { BUILT, startServer } from '../package/server.js';
import { openFirefox, openWebKit } from './browsers.js';
import { until, Visitor } from './Visitor.js';

const ENEMY = 'Enemy waters';
const OVER = /You (win|lose)$/m;
const TURN_OR_OVER = /(Your shot|You win|You lose)$/m;

const visitorIn =
  (open) =>
  async ({ site }, use) => {
    const browser = await open();
    try {
      await browser.goto(site);
      await use(new Visitor(browser));
    } finally {
      await browser.close();
    }
  };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const data = mkdtempSync(join(tmpdir(), 'battleships-'));
    const server = await startServer(BUILT, '--data', data);
    await use(server.url);
    await server.stop();
    rmSync(data, { recursive: true });
  },
  inWebKit: visitorIn(openWebKit),
  inFirefox: visitorIn(openFirefox),
});

async function chooseSmallRules(visitor) {
  await visitor.press('Change the rules');
  await visitor.press('Quick 5×5');
  await visitor.press('Done');
}

/** Fires, and waits for the answer. */
async function fire(visitor) {
  const target = nextTarget(await visitor.squares(ENEMY));
  await visitor.pressSquare(ENEMY, target);
  await until(() => visitor.status()).toContain(`You fired at ${target}:`);
}

async function fightTheAdmiral(visitor) {
  await visitor.press('Admiral');
  await chooseSmallRules(visitor);
  await visitor.press('Start');
  for (;;) {
    await until(() => visitor.status()).toMatch(TURN_OR_OVER);
    if (OVER.test(await visitor.status())) break;
    await fire(visitor);
  }
  expect((await visitor.squares('Your fleet')).join()).toMatch(/miss|hit|sunk/);
}

async function solveAPuzzle(visitor) {
  await visitor.press('Puzzles');
  await visitor.press('Open a file');
  await visitor.fill(
    'Type one like this',
    'rows 3 1 1 1\ncols 1 2 1 0 2\nfleet 1x3, 2, 1\ngiven A1 left, B4 single',
  );
  await visitor.press('Read the text');
  await visitor.press('Play it');
  await until(() => visitor.squares('Puzzle')).toHaveLength(20);
  await visitor.press('Hint');
  await until(() => visitor.read('Apply', 'tagName')).not.toBeNull();
  for (const label of ['B1', 'C1', 'E2', 'E3']) {
    for (const mark of ['water', '(?!water)']) {
      await visitor.pressSquare('Puzzle', label);
      await until(() => visitor.squares('Puzzle')).toContainEqual(
        expect.stringMatching(`^${label}, ${mark}`),
      );
    }
  }
  await until(() => visitor.status()).toContain('Solved in');
}

/** The two things that WebKit has drawn differently. */
async function expectUsualLook(visitor) {
  await visitor.press('Change the rules');
  await until(() => visitor.read('Classic', 'checked')).toBe(true);
  const look = await visitor.browser.run(`() => {
    const bottomOf = (element) => element.getBoundingClientRect().bottom;
    const choices = document.querySelector('dialog fieldset');
    return {
      currentScreen: getComputedStyle(document.querySelector('nav [aria-current]')).textDecorationLine,
      gapUnderChoices: Math.round(bottomOf(choices) - bottomOf(choices.lastElementChild)),
    };
  }`);
  expect(look).toEqual({ currentScreen: 'underline', gapUnderChoices: 0 });
  await visitor.press('Done');
}

test('a battle and a puzzle in each of WebKit and Firefox', async ({ inWebKit, inFirefox }) => {
  // Side by side, since most of a battle is spent waiting for the computer's pause.
  await Promise.all(
    Object.entries({ WebKit: inWebKit, Firefox: inFirefox }).map(([name, visitor]) =>
      test.step(name, async () => {
        await expectUsualLook(visitor);
        await fightTheAdmiral(visitor);
        await solveAPuzzle(visitor);
      }),
    ),
  );
});

test('a live game between WebKit and Firefox', async ({ inWebKit: ann, inFirefox: bob }) => {
  await ann.press('Online');
  await ann.fill('Your name', 'Ann');
  await chooseSmallRules(ann);
  await ann.press('Invite');
  await until(() => ann.read('Invitation link', 'value')).toMatch(/^http/);
  await bob.browser.goto(await ann.read('Invitation link', 'value'));
  await bob.fill('Your name', 'Bob');
  await bob.press('Join');
  for (const visitor of [ann, bob]) await visitor.press('Ready');

  const statuses = () => Promise.all([ann.status(), bob.status()]);
  for (;;) {
    await until(async () => (await statuses()).join('\n')).toMatch(TURN_OR_OVER);
    const now = await statuses();
    if (OVER.test(now.join('\n'))) break;
    await fire([ann, bob][now.findIndex((status) => TURN_OR_OVER.test(status))]);
  }
  await until(async () => (await statuses()).map((status) => OVER.exec(status)?.[0]).sort()).toEqual([
    'You lose',
    'You win',
  ]);
});
