import {
  button,
  chooseRules,
  copied,
  expect,
  expectAccessible,
  figure,
  grid,
  namesOn,
  overflowOf,
  PHONE,
  square,
  startBattle,
  test,
} from './helpers';

const weapon = (page, name) =>
  page.getByRole('radiogroup', { name: 'Weapon' }).getByRole('radio', { name, exact: true });
const status = (page) => page.getByRole('status');
const charges = (page, count) => page.getByRole('img', { name: new RegExp(`^You: ${count} charge`) });

/** Fires plain shots, from the last square backwards, until a weapon can be paid for. */
async function saveUpFor(page, name) {
  for (;;) {
    await expect(status(page)).toHaveText(/Your shot$/);
    if (await weapon(page, name).isEnabled()) return;
    const [label] = (await namesOn(grid(page))).findLast((each) => /not fired at$/.test(each)).split(',');
    await square(grid(page), label).dispatchEvent('click');
    await expect(status(page)).toContainText(`You fired at ${label}:`);
  }
}

test('each weapon is used by mouse, and a double click spends only the sonar', async ({ page }) => {
  await startBattle(page, /^Arsenal/);
  await expect(page.getByText('A plain shot that misses earns a charge.')).toBeVisible();
  await weapon(page, 'Sonar').click();
  await square(grid(page), 'H2').dblclick();
  await expect(status(page)).toHaveText(
    /^You used sonar at H2: (no )?contact\. You have 1 charge\. Your shot$/,
  );
  await expect(weapon(page, 'Shot')).toBeChecked();

  await saveUpFor(page, 'Torpedo');
  await weapon(page, 'Torpedo').click();
  await square(grid(page), 'E5').hover();
  await expect(page.getByText('It reaches 10 untried squares, from A5 to J5.')).toBeAttached();
  await square(grid(page), 'E5').click();
  await expect(status(page)).toContainText('Torpedo from A5, heading right. You fired at A5:');

  await saveUpFor(page, 'Barrage');
  await weapon(page, 'Barrage').click();
  await square(grid(page), 'B2').hover();
  await expectAccessible(page);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await square(grid(page), 'B2').click();
  await expect(status(page)).toContainText(/Barrage at B2\. You fired at A1:.* C3:/);
  await expect(page.getByRole('list', { name: 'Log' })).toContainText(/You Barrage.*You Torpedo.*You Sonar/);
});

test('each weapon is used by keyboard, with its reach spoken first', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await startBattle(page, /^Arsenal/);
  await expect(square(grid(page), 'A1')).toBeFocused();
  await press('4');
  await expect(status(page)).toContainText('Not enough charges: that takes 5, and you have 3.');
  await press('2');
  await expect(page.getByText('Sonar at A1. It reaches 4 untried squares, from A1 to B2.')).toBeAttached();
  await press('Enter');
  await expect(charges(page, 1)).toBeVisible();

  await saveUpFor(page, 'Torpedo');
  await press('ArrowRight', '3', 'r');
  await expect(page.getByText('Torpedo from B1, heading down. It reaches')).toBeAttached();
  await press('Enter');
  await expect(status(page)).toContainText('Torpedo from B1, heading down. You fired at B1:');

  await saveUpFor(page, 'Barrage');
  await press('4', 'Enter'); // on a square that was fired at
  await expect(status(page)).toContainText('Barrage at B1. You fired at A1:');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  const expectFit = async (page) => expect.soft(await overflowOf(page)).toEqual({ across: 0, down: 0 });

  test('each weapon is aimed by one tap and fired by another, with no scrolling', async ({ page }) => {
    await startBattle(page, /^Archipelago/);
    await expect(page.getByText('A plain shot that misses earns a charge.')).toBeVisible();
    await expectFit(page);
    await weapon(page, 'Sonar').tap();
    await square(grid(page), 'C3').tap(); // land
    await expect(status(page)).toContainText('Sonar at C3. It reaches 6 untried squares');
    await expect(charges(page, 3)).toBeVisible();
    await square(grid(page), 'C3').tap();
    await expect(charges(page, 1)).toBeVisible();

    await saveUpFor(page, 'Torpedo');
    await weapon(page, 'Torpedo').tap();
    await square(grid(page), 'G5').tap();
    await button(page, 'Turn').tap();
    await expectFit(page);
    await button(page, 'Torpedo from G1').tap();
    await expect(status(page)).toContainText('You fired at G1:');

    await saveUpFor(page, 'Barrage');
    await weapon(page, 'Barrage').tap();
    await square(grid(page), 'B7').tap();
    await button(page, 'Barrage at B7').tap();
    await expect(status(page)).toContainText('Barrage at B7. You fired at A6:');
    await expectFit(page);
  });

  test('two on one device each have their own weapons', async ({ page }) => {
    await page.goto('./#/pass');
    await chooseRules(page, /^Arsenal/);
    await button(page, 'Start').click();
    for (let side = 0; side < 2; side++) {
      await button(page, /^I am /).dispatchEvent('click');
      await button(page, 'Ready').dispatchEvent('click');
    }
    await weapon(page, 'Torpedo').tap();
    await square(page.getByRole('grid').first(), 'E5').tap();
    await expectFit(page);
    await button(page, 'Torpedo from A5').tap();
    await expect(weapon(page, 'Shot')).toBeChecked();
    await expect(weapon(page, 'Torpedo')).toBeEnabled();
  });
});

test('a hint chooses and aims a weapon against a fleet in a link, on a phone', async ({ page }) => {
  await page.goto('./#/challenge');
  await chooseRules(page, /^Arsenal/);
  await page.goto(await copied(page, 'Copy the link'));
  await page.setViewportSize(PHONE.viewport);
  await expect(page.getByText('A plain shot that misses earns a charge.')).toBeVisible();
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  let turns = 0;
  for (let isPlain = true; isPlain; turns++) {
    await button(page, 'Hint').click();
    await expect(status(page)).toContainText('The Admiral would');
    isPlain = await weapon(page, 'Shot').isChecked();
    await button(page, isPlain ? /^Fire / : /^(Sonar at|Torpedo from|Barrage at) /).click();
  }
  await expect(status(page)).toContainText(/You used sonar|(Torpedo from|Barrage at) .* You fired/);
  await expect(figure(page, 'Turns')).toHaveText(`${turns}`);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
});
