import {
  asStranger,
  button,
  byKeyboard,
  chooseRules,
  copied,
  expect,
  expectAccessible,
  figure,
  grid,
  heading,
  link,
  logEntries,
  namesOn,
  play,
  startBattle,
  tabTo,
  test,
} from './helpers.js';

const shotHeading = (page) => page.getByRole('heading', { name: /^Shot \d+ of/ });

test('a battle is reviewed, tried again from a costly shot, and shared', async ({ page, browser }) => {
  await startBattle(page, 'Atlantic');
  await play(page);
  const verdict = await page.getByRole('heading', { name: /^(Victory|Defeat)/ }).textContent();
  await tabTo(page, link(page, 'Review'));
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText(verdict);
  await expect(figure(page, 'Skill')).toHaveText(/^\d+%$/);
  await expect(figure(page, 'Luck, in hits')).toHaveText(/^[+−]?\d+\.\d$/);
  await expect(figure(page, 'The Admiral’s average')).toHaveText(/^\d+$/);
  await expect(
    page.getByText(/^On average the Captain sinks it in \d+ shots \(37 for a random layout\)/),
  ).toBeVisible();
  await expect(page.getByRole('img', { name: /^You, \d+ hits? in \d+ shots; The Lieutenant/ })).toBeVisible();
  await expectAccessible(page);
  const accuracy = await figure(page, 'Skill').textContent();

  const lesson = await shotHeading(page).textContent();
  await expect(button(page, /^See shot/).first()).toHaveText(/Shot \d+/.exec(lesson)[0]);
  await page.getByRole('slider').press('Home');
  await page.getByRole('main').focus();
  await page.keyboard.press('ArrowRight');
  await button(page, 'Next').click();
  await page.getByRole('slider').press('ArrowRight');
  await button(page, 'Back').click();
  await expect(shotHeading(page)).toHaveText(/^Shot 3 of/);
  const names = await namesOn(grid(page));
  expect([/miss|hit|sunk/, /chosen/].map((mark) => names.filter((name) => mark.test(name)).length)).toEqual([
    2, 1,
  ]);

  await button(page, 'Their shots').click();
  await expect(grid(page, 'Your fleet').getByRole('gridcell', { name: /% chance, chosen/ })).toBeVisible();
  await button(page, 'Your shots').click();
  await expect(shotHeading(page)).toHaveText(lesson);
  const address = await copied(page, 'Copy replay link');

  const shot = Number(
    /\d+/.exec(
      await button(page, /^See shot/)
        .first()
        .textContent(),
    )[0],
  );
  await button(page, 'Try again from here').first().click();
  await expect(figure(page, 'Shots')).toHaveText(String(shot - 1));
  await play(page, byKeyboard(page), 1);
  await page.reload();
  await expect(figure(page, 'Shots')).toHaveText(String(shot));
  await expect(link(page, 'Back to the review')).toBeVisible();
  await play(page);
  await link(page, 'Back to the review').click();
  await expect(shotHeading(page)).toHaveText(lesson);
  await expect(heading(page)).toHaveText(verdict);

  const friend = await asStranger(browser, address);
  await expect(heading(friend)).toHaveText(/^The (player|Lieutenant) wins in \d+ shots/);
  await expect(figure(friend, 'Skill')).toHaveText(accuracy);
  await friend.close();
});

test('a friend sinks my fleet by keyboard and sends back a replay, and no battle is disturbed', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await button(page, 'Menu').click();
  await link(page, 'Sink my fleet').click();
  await expect(heading(page)).toHaveText('Sink my fleet');
  await chooseRules(page, 'Quick 5×5');
  await expectAccessible(page);
  const ships = (names) => names.map((name) => /Cruiser|Destroyer|Patrol boat/.exec(name)?.[0]);
  const fleet = ships(await namesOn(grid(page, 'Your fleet')));
  const challenge = await copied(page, 'Copy the link');
  expect(challenge).toMatch(/\/games\/battleships\/#\/challenge\/[\w-]{10,14}$/);

  const friend = await asStranger(browser, page.url().split('#')[0]);
  await button(friend, 'Start').click();
  await play(friend, undefined, 2);
  await friend.goto(challenge);
  await expect(heading(friend)).toHaveText('Sink my fleet');
  await button(friend, 'Hint').click();
  await button(friend, /^Fire /).click();
  await expectAccessible(friend);
  await friend.reload();
  await play(friend, byKeyboard(friend));
  expect(ships(await namesOn(grid(friend)))).toEqual(fleet);
  await page.goto(await copied(friend, 'Copy replay link'));
  await expect(heading(page)).toHaveText(await heading(friend).textContent());
  await expect(page.getByText('with hints')).toBeVisible();
  await link(friend, 'Battle').click();
  await expect(logEntries(friend)).toHaveCount(4);
  await friend.close();

  for (const [address, message] of [
    [challenge.slice(0, -2), 'cut short'],
    [challenge.replace(/[\w-]+$/, ''), 'cut short'],
    [challenge.replace('challenge', 'replay'), 'altered'],
    [challenge + 'A'.repeat(10_000), 'too long'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expectAccessible(page);
});

test('a friend answers with "now sink mine", and both scores end side by side', async ({ page, browser }) => {
  await page.goto('./#/challenge');
  await chooseRules(page, 'Quick 5×5');
  await page.getByLabel('Your name').fill('Ann');
  const friend = await asStranger(browser, await copied(page, 'Copy the link'));
  await expect(friend.getByText('from Ann')).toBeVisible();
  await play(friend);
  const [shots] = /\d+/.exec(await heading(friend).textContent());
  await link(friend, 'Now sink mine').click();
  await friend.getByLabel('Your name').fill('Bob');
  await page.goto(await copied(friend, 'Copy the link'));
  await play(page);
  await expect(figure(page, 'Bob’s')).toHaveText(shots);
  await expect(page.getByText(/^(You beat Bob|Bob wins|A draw with Bob)/)).toBeVisible();
  await expect(link(page, 'Send another fleet')).toBeVisible();
  await expectAccessible(page);
});

test('a game with weapons is reviewed move by move, and tried again from a move', async ({ page }) => {
  // Arsenal, with the fleet C3h J5v A10h H7v E10h. It begins D2s F7 B7 E5 G5 A3tr D3 E3 F3 G3 J2 C8 A8 J9b.
  await page.goto('./#/replay/4gZzB2_RpjMo7wHmV-aHWyutlbshwddMF6b_rOjzEqTW2lVxH6ZNa');
  const said = page.getByRole('status').filter({ hasText: /^(Sonar|Torpedo|Barrage)/ });
  const lesson = page.getByRole('listitem').filter({ hasText: 'Leaving a contact' });
  await expect(figure(page, 'The Admiral’s average')).toHaveText(/^\d+$/);
  await expect(page.getByText('is the turns it takes')).toBeVisible();
  await expect(lesson).toBeVisible();

  await page.getByRole('slider').press('Home');
  await expect(page.getByRole('heading', { name: 'Move 1 of 25' })).toBeVisible();
  await expect(said).toHaveText(/^Sonar at D2: contact\. Worth \d+% of the best aim: Sonar at /);
  await button(page, 'Next').click();
  await expect(grid(page).getByRole('gridcell', { name: /contact/ })).toHaveCount(9);
  await page.getByRole('slider').fill('6');
  await expect(said).toHaveText(/^Torpedo from A3 towards J3: 1 hit, with 0\.\d expected\./);
  await expect(page.locator('[data-reach=torpedo]')).not.toHaveCSS('stroke', 'rgba(0, 0, 0, 0)');
  await page.getByRole('slider').fill('14');
  await expect(said).toHaveText(/^Barrage at J9: 1 hit/);
  await expectAccessible(page);

  await lesson.getByRole('button', { name: 'See move 2, F7' }).click();
  await lesson.getByRole('button', { name: 'Try again from here' }).click();
  await expect(link(page, 'Back to the review')).toBeVisible();
  await expect(grid(page).getByRole('gridcell', { name: /contact/ })).toHaveCount(9);
  await expect(grid(page).getByRole('gridcell', { name: /miss/ })).toHaveCount(0);
});
