// Ways through every screen, by the English of what is pressed. `open` gives a phone: see screens.spec.ts.

/** As long as a name gets in most rooms. It has no Latin letter, so it is not taken for English. */
const [ANN, BOB] = ['Александра', 'Ян'];

async function lookInDialog(phone, name, ...buttons) {
  await phone.press(...buttons);
  await phone.look(name, phone.page.getByRole('dialog').last());
  await phone.page.keyboard.press('Escape');
}

const openSquares = ({ page }) => page.locator('[data-focus-home] [role=gridcell]:not([aria-disabled])');

async function fire(phone, shots = 1) {
  for (let shot = 0; shot < shots; shot++) await openSquares(phone).first().dispatchEvent('click');
}

/** Has each phone fire whenever it may, until the first shows a finished game. */
async function fireToTheEnd(...phones) {
  while (!(await phones[0].find('link', 'Review').isVisible()))
    for (const phone of phones) await openSquares(phone).evaluateAll(([square]) => square?.click());
}

const chooseSmallRules = (phone) => phone.press('Change the rules: {rules}', 'Quick 5×5', 'Done');
const chooseRules = (phone, ...names) => phone.press('Change the rules', ...names, 'Done');

async function joinAs(phone, name) {
  await phone.find('textbox', 'Your name').fill(name);
  await phone.press('Join');
}

export const TOURS = {
  async 'setting up'(open) {
    const me = await open('#/');
    await me.look('setup');
    await lookInDialog(me, 'menu', 'Menu');
    await me.press('Change the opponent: {rank}', 'Corsair');
    await me.look('opponents', me.page.getByRole('dialog'));
    await me.press('What {opponent} knows');
    await me.look('dossier', me.page.getByRole('dialog').nth(1));
    await me.press('Close', 'Done', 'Change the rules: {rules}', 'More');
    await me.look('rules', me.page.getByRole('dialog'));
    await me.press('Custom rules');
    await me.find('textbox', 'Ship lengths, one for each ship of the fleet').fill('30');
    await me.press('Use these rules');
    await me.look('custom-rules', me.page.getByRole('dialog').getByRole('alert'));
    for (const route of ['help', 'embed', 'challenge', 'link', 'logbook', 'nowhere']) {
      await me.go(`#/${route}`);
      await me.look(route);
    }
  },

  async 'the Voyage'(open) {
    const me = await open('#/voyage');
    await me.look('voyage');
    await me.press('Set sail');
    await me.look('mission', me.page.getByRole('grid'));
    await fireToTheEnd(me);
    await me.look('mission-ending');
    await me.go('#/voyage/corsair');
    await me.look('locked-mission');
  },

  async 'a battle, its review and the logbook'(open) {
    const me = await open('#/');
    await chooseSmallRules(me);
    await me.press('Start');
    await fire(me, 4);
    await me.press('Hint');
    await me.look('battle');
    await lookInDialog(me, 'log', 'Log');
    await lookInDialog(me, 'battle-menu', 'Menu');
    await me.press('Enlarge your fleet');
    await me.look('own-fleet');
    await me.press('Back to the guns');
    await fireToTheEnd(me);
    await me.look('ending');
    await lookInDialog(me, 'share', 'Share');
    await me.press('Review');
    await me.look('review', me.find('button', 'Next'));
    await me.go('#/logbook');
    await me.look('logbook-with-games', me.find('list', 'Games'));
    await me.press('Devices and storage');
    await me.look('logbook-unfolded', me.find('button', 'Add a device'));
    await lookInDialog(me, 'remove-games', 'Remove old games');
    await lookInDialog(me, 'add-device', 'Add a device');
    await lookInDialog(me, 'devices', 'Your devices');
  },

  async 'Salvo, the daily fleet, the adviser and two on one device'(open) {
    const me = await open('#/');
    await me.press('Change the rules: {rules}', 'Salvo', 'Done', 'Start');
    for (const index of [0, 12, 24, 36, 48]) await openSquares(me).nth(index).click();
    await me.look('salvo-aimed');
    await me.press('Fire {count, plural, one {# shot} other {# shots}}');
    await openSquares(me).first().waitFor();
    await me.look('salvo');

    await me.go('#/daily');
    await fire(me, 2);
    await me.look('daily');
    await lookInDialog(me, 'calendar', 'Calendar');
    await fireToTheEnd(me);
    await me.look('daily-ending');

    await me.go('#/adviser');
    await me.press('Miss', 'Hit', 'Sunk');
    await me.look('adviser');

    await me.go('#/pass');
    await me.find('textbox', 'First player').fill(ANN);
    await me.find('textbox', 'Second player').fill(BOB);
    await me.look('pass');
    await me.press('Start');
    await me.look('hand-over', me.find('button', 'I am {name}'));
    await me.press('I am {name}');
    await me.look('pass-setup', me.find('button', 'Ready'));
    await me.press('Ready', 'I am {name}', 'Ready');
    await me.look('pass-battle', me.page.getByRole('grid').first());
    await me.press('My fleet', 'I am {name}');
    await me.look('pass-fleet', me.find('button', 'Hide my fleet'));
  },

  async puzzles(open) {
    const me = await open('#/puzzles');
    await me.look('tutorial', me.page.getByRole('grid'));
    await me.press('Skip', 'Hint');
    await me.look('puzzle', me.find('button', 'Apply'));
    await lookInDialog(me, 'new-puzzle', 'New puzzle');
    await me.press('Open a file');
    await me.page.getByRole('dialog').getByRole('textbox').fill('rows 1 0 1\ncols 1 0 2\nfleet 1 ж');
    await me.press('Read the text');
    await me.look('open-puzzle', me.page.getByRole('dialog').getByRole('alert'));
    await me.page.getByRole('dialog').getByRole('textbox').fill('rows 1 0 0\ncols 1 0 0\nfleet 1');
    await me.press('Read the text', 'Play it');
    await me.page.getByRole('gridcell').first().click({ button: 'right' });
    await me.look('puzzle-ending', me.find('button', 'Share'));
    await me.go('#/daily/puzzle');
    await me.look('daily-puzzle', me.page.getByRole('grid'));
    await me.go('#/booklet');
    await me.look('booklet', me.find('heading', 'Answers'));
  },

  async 'a live game, and watching it'(open) {
    const ann = await open('#/live');
    await ann.find('textbox', 'Your name').fill(ANN);
    await ann.look('lobby');
    await chooseRules(ann, 'Quick 5×5');
    await ann.press('Invite');
    const bob = await open(await ann.find('textbox', 'Invitation link').inputValue());
    await ann.look('inviting');
    await bob.look('invited', bob.find('button', 'Join'));
    await joinAs(bob, BOB);
    await bob.look('live-setup', bob.find('button', 'Ready'));
    await bob.press('Ready');
    await bob.look('live-waiting');
    await ann.press('Ready');
    await lookInDialog(bob, 'say', 'Say');
    await ann.look('live-battle');
    await bob.look('live-battle-other');
    await ann.press('Watch link');
    const watcher = await open(await ann.find('textbox', 'Link to watch').inputValue());
    await watcher.look('watching', watcher.page.getByRole('grid').first());
    await ann.page.reload();
    await fireToTheEnd(ann, bob);
    await ann.look('live-ending');
    await bob.go('#/live');
    await bob.look('lobby-with-games');
  },

  async 'a tournament'(open) {
    const host = await open('#/tournament');
    await host.look('new-tournament', host.find('button', 'Create'));
    await host.press('Create');
    const guest = await open(await host.find('textbox', 'Tournament link').inputValue());
    await guest.look('entering', guest.find('button', 'Join'));
    await joinAs(guest, ANN);
    await guest.look('entered', guest.find('button', 'Sit out'));
    await joinAs(await open(guest.page.url()), BOB);
    await host.look('hosting');
    await host.press('Start');
    await guest.press('Ready');
    await guest.look('tournament-game');
    await guest.page.evaluate(() => (location.hash = '/daily'));
    await guest.look('away-from-a-game', guest.find('link', 'Go to your game'));
    await guest.page.evaluate(() => (location.hash = '/join'));
    await guest.look('code', guest.find('button', 'Join'));
    await host.press('Big screen');
    await host.look('big-screen', host.page.getByRole('grid').first());
    await host.page.goBack();
    await host.press('End now', 'End now');
    await host.look('results', host.find('button', 'Download as CSV'));
  },
};
