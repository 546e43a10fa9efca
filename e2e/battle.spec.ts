import {
  button,
  byKeyboard,
  centreOf,
  chooseOpponent,
  copied,
  expect,
  expectAccessible,
  grid,
  link,
  logEntries,
  namesOn,
  openCustomRules,
  overflowOf,
  PHONE,
  play,
  square,
  startBattle,
  tabTo,
  test,
} from './helpers.js';

const FITS = { across: 0, down: 0 };

test('a whole game by mouse, then a rematch that the other side begins', async ({ page }) => {
  await page.goto('./');
  await expectAccessible(page);
  await button(page, 'Start').click();
  const click = (label) => square(grid(page), label).click();
  await play(page, click, 12);
  await expectAccessible(page);
  expect(await overflowOf(page)).toEqual(FITS);
  await play(page, click);
  await expect(page.getByRole('heading', { name: /^(Victory in|Defeat after) \d+ shots/ })).toBeVisible();
  const revealed = (await namesOn(grid(page))).filter((name) =>
    /Carrier|Battleship|Cruiser|Submarine|Destroyer/.test(name),
  );
  expect(revealed).toHaveLength(17);
  await expectAccessible(page);
  expect(await overflowOf(page)).toEqual(FITS);

  await button(page, 'Rematch').click();
  await button(page, 'Start').click();
  await expect(logEntries(page)).toHaveText([/^They/]);
});

test('a whole game by keyboard alone', async ({ page }) => {
  await page.goto('./');
  await tabTo(page, button(page, 'Change the rules'));
  await page.keyboard.press('Enter');
  await tabTo(page, button(page, 'More'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('radio', { name: 'Classic' }));
  for (let i = 0; i < 3; i++) await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('radio', { name: 'Atlantic' })).toBeChecked();
  await page.keyboard.press('Escape');
  await tabTo(page, button(page, 'Start'));
  await page.keyboard.press('Enter');
  await play(page, byKeyboard(page));
  await tabTo(page, button(page, 'Rematch'));
});

test('under Russian rules a hit keeps the turn, and the water round a wreck is marked', async ({ page }) => {
  await startBattle(page, 'Russian', 'Captain');
  await play(page, undefined, 25);
  const log = (await logEntries(page).allTextContents()).reverse();
  const side = (entry) => entry.split(' ')[0];
  log.slice(1).forEach((entry, i) => expect(side(entry) === side(log[i])).toBe(!log[i].endsWith('Miss')));
  expect((await namesOn(grid(page))).join()).toContain('no room for a ship');
});

test('Enter on a spent square says so each time, and on proven water tells of the miss', async ({ page }) => {
  await startBattle(page, 'Russian');
  await play(page, undefined, 25);
  const water = (await namesOn(grid(page))).find((name) => name.includes('no room')).split(',')[0];
  const refusal = page.getByText(`${water}, miss. Choose another square.`);
  await square(grid(page), water).press('Enter');
  await expect(page.getByRole('status')).toContainText(`You fired at ${water}: miss`);
  await expect(refusal).toHaveCount(0);
  await page.keyboard.press('Enter');
  const said = await refusal.elementHandle();
  await page.keyboard.press('Space');
  await expect.poll(() => said.evaluate((element) => element.isConnected)).toBe(false);
  await expect(refusal).toHaveCount(1);
});

const focusedSquare = (page) => grid(page).locator(':focus');

/** Two taps in one place, stamped 150 ms apart however long the machine takes over the first. */
async function doubleTap(page, { x, y }, firstHasShown) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x, y }],
      timestamp,
    });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await firstHasShown.waitFor();
  }
}

test('a game that ends while the focus is on Hint hands it to the board', async ({ page }) => {
  await startBattle(page, 'Quick 5×5');
  await button(page, 'Hint').focus();
  await play(page);
  await expect(focusedSquare(page)).toHaveCount(1);
});

async function startCustom(page, rows, cols) {
  await page.goto('./');
  await openCustomRules(page);
  await page.getByLabel('Rows').fill(String(rows));
  await page.getByLabel('Columns').fill(String(cols));
  await button(page, 'Use these rules').click();
  await button(page, 'Start').click();
}

test('beside a flat grid the buttons keep clear of the hint, and Fire hands the focus to its square', async ({
  page,
}) => {
  await startCustom(page, 2, 26);
  await button(page, 'Hint').press('Enter');
  const fire = button(page, /^Fire /);
  const advised = (await fire.textContent()).slice('Fire '.length);
  const words = await page
    .getByText(/^The Admiral would fire/)
    .first()
    .boundingBox();
  expect((await fire.boundingBox()).y).toBeGreaterThan(words.y + words.height);
  await fire.press('Enter');
  await expect(square(grid(page), advised)).toBeFocused();
});

test('a narrow grid keeps its coordinates', async ({ page }) => {
  await startCustom(page, 26, 2);
  await expect(grid(page).getByRole('rowheader').first()).not.toHaveCSS('font-size', '0px');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a whole game by touch: a tap aims, and Fire or a second tap fires', async ({ page }) => {
    await page.goto('./');
    await expectAccessible(page);
    await button(page, 'Start').tap();
    await button(page, 'Enlarge your fleet').tap();
    expect((await grid(page, 'Your fleet').boundingBox()).width).toBeGreaterThan(300);
    await button(page, 'Enlarge enemy waters').tap();
    let taps = 0;
    const tap = async (label) => {
      await square(grid(page), label).tap();
      await expect(square(grid(page), label)).toHaveAccessibleName(/not fired at/);
      await (taps++ % 2 ? button(page, `Fire ${label}`) : square(grid(page), label)).tap();
    };
    await play(page, tap, 10);
    expect(await overflowOf(page)).toEqual(FITS);
    await expectAccessible(page);
    await play(page, tap);
    expect(await overflowOf(page)).toEqual(FITS);
    await button(page, 'Menu').tap();
    await expect(button(page, 'Mute')).toBeVisible();
    await expectAccessible(page);
  });

  test('a double tap on Start presses nothing else, and one on the last Fire leaves the result', async ({
    page,
  }) => {
    await startBattle(page, 'Quick 5×5', 'Cadet');
    const thumbnail = await centreOf(button(page, 'Enlarge your fleet'));
    await button(page, 'Menu').click();
    await button(page, 'Reset').click();
    await doubleTap(
      page,
      { x: thumbnail.x, y: (await centreOf(button(page, 'Start'))).y - 10 },
      button(page, 'Hint'),
    );
    await expect(focusedSquare(page)).toHaveCount(1);
    await expect(button(page, 'Tap to aim')).toBeVisible();

    await play(page, async (label) => {
      await square(grid(page), label).tap();
      const fire = await centreOf(button(page, `Fire ${label}`));
      await doubleTap(page, fire, button(page, /^(Tap to aim|Rematch)$/));
    });
    await expect(page.getByRole('heading', { name: /^Victory/ })).toBeVisible();
    await expect(focusedSquare(page)).toHaveCount(1);
  });

  test('the focus stays in the battle as the boards change places, and Log opens the log', async ({
    page,
  }) => {
    await startBattle(page);
    await button(page, 'Enlarge your fleet').press('Enter');
    await expect(button(page, 'Enlarge enemy waters')).toBeFocused();
    await button(page, 'Back to the guns').press('Enter');
    await expect(focusedSquare(page)).toHaveCount(1);
    await button(page, 'Log').tap();
    await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('No shots yet');
  });

  test('the last shot of a one-sided game, by Fire, hands the focus to the board', async ({ page }) => {
    await page.goto('./#/daily');
    await play(page, async (label) => {
      await square(grid(page), label).tap();
      await button(page, `Fire ${label}`).press('Enter');
    });
    await expect(focusedSquare(page)).toHaveCount(1);
  });

  test('the largest grid scrolls inside its frame, with squares of at least 24 px', async ({ page }) => {
    await startCustom(page, 26, 26);
    await square(grid(page), 'Z26').tap();
    expect((await square(grid(page), 'Z26').boundingBox()).width).toBeGreaterThan(23.9);
    await button(page, 'Fire Z26').tap();
    await expect(page.getByRole('status')).toContainText('You fired at Z26');
    await button(page, 'Hint').tap();
    const advised = (await button(page, /^Fire /).textContent()).slice('Fire '.length);
    await expect(square(grid(page), advised)).toBeInViewport({ ratio: 0.9 });
    expect(await overflowOf(page)).toEqual(FITS);
  });
});

test.describe('at its real pace', () => {
  test.use({ hurry: false });

  test("double clicks give no extra shot, and a reload in the computer's turn carries on", async ({
    page,
  }) => {
    await page.clock.install();
    await page.goto('./');
    await button(page, 'Start').dblclick();
    await grid(page).waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await square(grid(page), 'E5').dblclick();
    await square(grid(page), 'F5').dblclick();
    await expect(logEntries(page)).toHaveText([/^You E5/]);
    await page.reload();
    await page.clock.resume();
    await expect(logEntries(page)).toHaveText([/^They/, /^You E5/]);
  });
});

test('Reset asks before a battle is lost, then clears the boards', async ({ page }) => {
  await startBattle(page);
  await play(page, undefined, 2);
  await button(page, 'Reset').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Reset')).toBeFocused();
  await expect(logEntries(page)).toHaveCount(4);
  await button(page, 'Reset').click();
  await button(page, 'Abandon and reset').click();
  await expect(button(page, 'Start')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Start')).toBeVisible();
});

test('shots make a sound until Mute, and the theme and Mute are kept', async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      const isAudible = this.buffer.getChannelData(0).some((level) => Math.abs(level) > 0.02);
      if (this.context instanceof AudioContext && isAudible) window.sounds++;
      if (this.context instanceof AudioContext) window.speaker = this.context;
      start.apply(this, when);
    };
  });
  await startBattle(page);
  await play(page, undefined, 8);
  const sounds = await page.evaluate('sounds');
  expect(sounds).toBeGreaterThan(1);
  await button(page, 'Mute').click();
  await play(page, undefined, 1);
  expect(await page.evaluate('sounds')).toBe(sounds);
  await expect.poll(() => page.evaluate('speaker.state')).toBe('suspended');
  await button(page, 'Mute').click();
  await expect.poll(() => page.evaluate('speaker.state')).toBe('running');
  await button(page, 'Mute').click();
  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'Night' }).check();
  await page.reload();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(13, 26, 38)');
});

test('Resign asks first, counts as a loss, and shows where the ships lay', async ({ page }) => {
  await startBattle(page);
  await play(page, undefined, 2);
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog', { name: 'Resign this battle?' }), 'Resign').click();
  await expect(page.getByRole('status')).toHaveText(/You lose$/);
  expect((await namesOn(grid(page))).join()).toContain('Carrier');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Defeat after 2 shots: you resigned.' })).toBeVisible();
  await link(page, 'Logbook').click();
  await expect(page.getByText('Won 0 of 1')).toBeVisible();
});

test('a first win is honoured, can be shared, and shows on the ladder', async ({ page }) => {
  await startBattle(page, 'Cadet');
  await play(page);
  await expect(page.getByText('Your first win against the Cadet')).toBeVisible();
  await expect(page.getByText(/^To work on: \d+ shots? /)).toBeVisible();
  expect(await copied(page, 'Share')).toMatch(
    /against the Cadet\nVictory in \d+ shots.*\nSkill: \d+%\n[·○●]+$/,
  );
  await button(page, 'Rematch').click();
  await expect(page.getByRole('radio', { name: 'Cadet Beaten' })).toBeChecked();
  await expect(page.getByText('You lead 1–0.')).toBeVisible();
});

test.describe('the first screen of a phone', () => {
  test.use(PHONE);

  test('fits with all four screens in sight, and one tap can be made to fire', async ({ page }) => {
    await page.goto('./');
    await chooseOpponent(page, 'Ensign');
    expect(await overflowOf(page)).toEqual(FITS);
    for (const name of ['Battle', 'Daily', 'Puzzles', 'Logbook'])
      await expect(link(page, name)).toBeInViewport();
    await button(page, 'Menu').tap();
    await page.getByRole('switch', { name: 'Fire with one tap' }).check();
    await button(page, 'Close').tap();
    await button(page, 'Start').tap();
    await square(grid(page), 'C7').tap();
    await expect(page.getByRole('status')).toHaveText(/^You fired at C7: .* The Ensign fired/);
  });
});

test('a sunk ship goes under, and with reduced motion its wreck is simply there', async ({ page }) => {
  await startBattle(page, 'Quick 5×5', 'Cadet');
  await play(page);
  const [hull, wreck] = [page.locator('[data-sinking]').last(), page.locator('[data-wreck]').last()];
  await expect(hull).toHaveCSS('opacity', '0');
  await expect(wreck).toHaveCSS('animation-name', 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(hull).toHaveCSS('animation-duration', '0.95s');
  await expect(wreck).toHaveCSS('opacity', '1');
});
