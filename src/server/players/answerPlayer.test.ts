import { PROTOCOL } from '../../live/protocol.js';
import { squares } from '../../domain/support/testing.js';
import { hashOfEntry } from '../../live/copies.js';
import {
  agree,
  battle,
  browser,
  DAY,
  invited,
  onDatabase,
  onPostgres,
  ORIGIN,
  person,
  post,
  restart,
  rules,
  seated,
  start,
  world,
} from '../referee/testing.js';
import { newSecret, until } from '../testing.js';
import { cookieFor } from './cookie.js';

const START = { revision: 0, digest: 0 };
const entry = (key, value = '{}') => ({ key, value });
const read = async (device, from = START) => (await device.ask('sync', { from })).copy;
const keysOf = async (device) => (await read(device)).entries.map(({ key }) => key);
const count = async (table) => (await onDatabase(`select * from ${table}`)).length;

async function write(device, ...writes) {
  let from = START;
  for (let copy; (copy = await read(device, from)).revision > from.revision;)
    from = { revision: copy.revision, digest: copy.digest };
  return device.ask('sync', { from, writes });
}

async function linked(first, second = browser()) {
  const { link } = await first.ask('offer-link');
  expect(await second.refusal('link', { code: link.code })).toBeUndefined();
  return second;
}

/** Linking closes a device's sockets, and they connect again by themselves. */
const again = (device) => Object.assign(browser({ secret: device.secret }), { code: device.code });

describe('a player', () => {
  test('is not made by a visit, and is made once by two tabs that sign up together', async () => {
    const secret = newSecret();
    const visit = await post(secret, { type: 'sync', from: START });
    expect([
      (await visit.json()).refusal.code,
      visit.headers.has('set-cookie'),
      await count('players'),
    ]).toEqual(['no-player', false, 0]);
    await Promise.all([1, 2].map(() => post('', { type: 'sign-up', secret })));
    expect([await count('players'), await count('devices')]).toEqual([1, 1]);
  });

  test.each([
    ['http://site.test', /^battleships-\w{8}=\w{32}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/],
    ['https://site.test', /^__Host-.*; HttpOnly; Secure; SameSite=Lax$/],
  ])('at %s has a cookie that no script can read, and that each visit renews', async (origin, pattern) => {
    const cookie = (
      await post('', { type: 'sign-up', secret: newSecret() }, { headers: { origin } })
    ).headers.get('set-cookie');
    const visit = await post('', { type: 'sync' }, { headers: { origin, cookie: cookie.split(';')[0] } });
    expect(cookie).toMatch(pattern);
    expect(visit.headers.get('set-cookie')).toBe(cookie);
  });

  test('cannot be reached from a page on another origin, though the browser sends the cookie', async () => {
    const [ann] = await battle();
    await write(ann, entry('game:a'));
    for (const origin of [`${ORIGIN}:81`, 'https://elsewhere.test', 'null']) {
      const page = browser({ secret: ann.secret, headers: { origin } });
      for (const type of ['sync', 'watch', 'erase', 'offer-link'])
        expect(Object.keys(await page.ask(type, { code: ann.code, from: START }))).toEqual(['refusal']);
    }
    expect(
      (await post(ann.secret, { type: 'erase' }, { headers: { 'content-type': 'text/plain' } })).status,
    ).toBe(403);
    expect(await keysOf(ann)).toEqual(['game:a']);
  });

  test('is not replaced by a cookie of the same name that another page has set', async () => {
    const [ann, rival] = [browser(), browser()];
    for (const each of [ann, rival]) await read(each);
    const cookie = [rival, ann].map(({ secret }) => cookieFor(ORIGIN, secret).split(';')[0]).join('; ');
    await post('', { type: 'sync', from: START, writes: [entry('game:a')] }, { headers: { cookie } });
    expect(await count('logbooks')).toBe(0);
  });

  test('is deleted after 400 days away, and not if they have been back', async () => {
    const [gone, back] = [browser(), browser()];
    for (const each of [gone, back]) await write(each, entry('game:a'));
    world.clock += 399 * DAY;
    await read(back);
    await restart(() => (world.clock += 2 * DAY));
    expect([
      await count('players'),
      await count('devices'),
      await count('logbooks'),
      await keysOf(back),
    ]).toEqual([1, 1, 1, ['game:a']]);
  });

  test.each([
    ['not JSON', '{"cut'],
    ['too large', JSON.stringify({ padding: 'x'.repeat(1_000_000) })],
  ])('is told that a request is %s', async (_, body) => {
    const headers = { origin: ORIGIN, 'content-type': 'application/json' };
    const reply = await fetch(`http://127.0.0.1:${world.server.port}/player`, {
      method: 'POST',
      headers,
      body,
    });
    expect([reply.status, (await reply.json()).refusal.message]).toEqual([
      400,
      'The request must be JSON of 1 MB at most.',
    ]);
  });
});

describe('a logbook', () => {
  test('gives only what has changed, to its own player alone', async () => {
    const [ann, bob] = [browser(), browser()];
    const { copy } = await write(ann, entry('game:a'), entry('game:b'));
    await write(ann, entry('game:a', '{"later":"é"}'));
    expect(await read(ann, copy)).toEqual({
      revision: 3,
      digest: hashOfEntry(entry('game:b')) + hashOfEntry(entry('game:a', '{"later":"é"}')),
      entries: [entry('game:a', '{"later":"é"}')],
      hasMore: false,
    });
    expect(await keysOf(bob)).toEqual([]);
  });

  test('takes only one of two writes that were made from the same position', async () => {
    const ann = browser();
    await read(ann);
    const replies = await Promise.all(
      ['a', 'b'].map((key) => ann.ask('sync', { from: START, writes: [entry(key)] })),
    );
    expect(replies.filter(({ copy }) => copy.refused)).toHaveLength(1);
    expect(await keysOf(ann)).toHaveLength(1);
  });

  test('comes in pages', async () => {
    const ann = browser();
    await write(ann, ...Array.from({ length: 12 }, (_, i) => entry(`game:${i}`, 'x'.repeat(60_000))));
    const first = await read(ann);
    const second = await read(ann, first);
    expect([first, second].map(({ entries, hasMore }) => [entries.length, hasMore])).toEqual([
      [8, true],
      [4, false],
    ]);
  });

  test.each([['bytes = 19999990'], ['entries = 50000']])(
    'refuses what would take it past %s, and still takes the rest',
    async (total) => {
      const ann = browser();
      await write(ann, entry('game:old', '{"a":1}'));
      await onDatabase(`update players set ${total}`);
      expect(
        (await write(ann, entry('game:new', '{"a":1}'), entry('game:old', '{"a":2}'))).copy.refused,
      ).toEqual(['game:new']);
      expect((await read(ann)).entries).toEqual([entry('game:old', '{"a":2}')]);
    },
  );

  test.each([entry('game:a', 'x'.repeat(64_000)), entry('game:a', '\0'), entry('a key')])(
    'refuses a bad entry (%#)',
    async (bad) => expect((await write(browser(), bad)).refusal.message).toBe('The writes.0 is not valid.'),
  );
});

describe('a link between devices', () => {
  test('says whose it is, changes nothing until it is confirmed, and works once', async () => {
    const [ann, phone, thief] = [browser(), browser(), browser()];
    await write(ann, entry('game:a'));
    const { link } = await ann.ask('offer-link', { name: 'Ann' });
    const typed = link.shortCode.toLowerCase().replace(/..../, '$& ');
    expect((await phone.ask('look-at-link', { code: typed })).owner).toMatchObject({
      name: 'Ann',
      isMe: false,
    });
    expect(await count('players')).toBe(1);
    await phone.ask('link', { code: typed });
    expect(await thief.refusal('link', { code: link.code })).toBe('no-such-link');
    expect([await keysOf(phone), await keysOf(thief)]).toEqual([['game:a'], []]);
    expect(JSON.stringify(world.logged)).not.toMatch(
      new RegExp(`${link.code}|${link.shortCode}|${ann.secret}`),
    );
  });

  test('stops working after ten minutes, when another is made, and when its device is dropped', async () => {
    const ann = browser();
    const offer = async (device = ann) => (await device.ask('offer-link')).link.code;
    const tried = (code) => browser().refusal('link', { code });
    const late = await offer();
    world.clock += 600_000;
    expect(await tried(late)).toBe('no-such-link');
    const [replaced] = [await offer(), await offer()];
    expect(await tried(replaced)).toBe('no-such-link');
    const orphan = await offer(await linked(ann));
    await ann.ask('drop', { device: (await ann.ask('devices')).devices.find(({ isThis }) => !isThis).id });
    expect(await tried(orphan)).toBe('no-such-link');
  });

  test('cannot be found by guessing short codes, and its long form still works then', async () => {
    const { link } = await browser().ask('offer-link');
    const guesser = browser({ rude: true });
    for (let i = 0; i < 30; i++)
      expect(await guesser.refusal('look-at-link', { code: 'BBBBBBBB' })).toBe('no-such-link');
    expect(await guesser.refusal('look-at-link', { code: link.shortCode })).toBe('too-fast');
    expect(await guesser.refusal('link', { code: link.code })).toBeUndefined();
  });

  test('keeps both devices’ live games, and either can play them', async () => {
    const [[laptop], [phone]] = [await battle(), await battle()];
    await linked(laptop, phone);
    for (const [device, code] of [
      [phone, laptop.code],
      [laptop, phone.code],
    ]) {
      const tab = Object.assign(again(device), { code });
      await tab.ask('watch');
      expect(await tab.ask('fire', { squares: squares('a1') })).toEqual({});
      expect((await tab.ask('sync')).news.games).toHaveLength(2);
    }
  });

  test('from a new device leaves the player the id that their opponents know', async () => {
    const [phone] = await seated();
    world.clock += DAY;
    await linked(browser(), phone);
    const tab = again(phone);
    await tab.ask('create', { person: person('Ann'), rules, pace: null });
    expect((await tab.ask('glance')).state.me.id).toBe(phone.state.me.id);
  });

  test('that two devices follow to each other at once leaves one player with both', async () => {
    const both = [browser(), browser()];
    const codes = [(await both[0].ask('offer-link')).link.code, (await both[1].ask('offer-link')).link.code];
    await Promise.all(both.map((each, i) => each.ask('link', { code: codes[1 - i] })));
    expect([await count('players'), (await both[0].ask('devices')).devices.length]).toEqual([1, 2]);
  });
});

describe('two players who link', () => {
  const stateOf = async (device) => (await device.ask('glance')).state;

  test.each([
    ['being arranged', seated],
    ['being fought', battle],
  ])('are warned of their game that is %s, which then ends with no result', async (_, begin) => {
    const [ann, bob] = await begin();
    const { link } = await ann.ask('offer-link');
    expect((await browser().ask('look-at-link', link)).owner.isPlayingMe).toBe(false);
    expect((await bob.ask('look-at-link', link)).owner.isPlayingMe).toBe(true);
    await bob.ask('link', link);
    expect(await onDatabase('select deadline from games')).toEqual([{ deadline: null }]);
    for (const state of [await stateOf(ann), await stateOf(bob)])
      expect(state).toMatchObject({ calledOff: { by: 'me' }, ending: null, enemy: { id: state.me.id } });
  });

  test('keep the result of a finished game, but have no rematch', async () => {
    const [ann, bob] = await battle();
    await ann.ask('resign');
    await bob.ask('rematch');
    await linked(ann, bob);
    await again(ann).ask('rematch', { round: 0 });
    expect(await stateOf(ann)).toMatchObject({
      calledOff: null,
      ending: { onTime: false },
      me: { wantsRematch: false },
      enemy: { wantsRematch: false },
    });
  });

  test('are left with no invitation from one to the other', async () => {
    const [ann, bob] = await seated();
    await ann.ask('create', { person: person('Ann'), rules, pace: null, to: ann.state.enemy.id });
    await linked(ann, bob);
    expect((await stateOf(ann)).calledOff).toMatchObject({ by: 'me' });
  });

  test('are one person to their friends, and no rival to themselves', async () => {
    const [older, friend] = await seated();
    world.clock += DAY;
    const newer = await invited();
    const ids = [older, newer, friend].map(({ state }) => state.me.id);
    const toldTo = async (device) => (await device.ask('former-ids', { ids })).formerIds;
    expect(await toldTo(friend)).toEqual({ [ids[0]]: ids[0], [ids[1]]: ids[1], [ids[2]]: null });
    await linked(newer, older);
    expect(await toldTo(friend)).toEqual({ [ids[0]]: ids[0], [ids[1]]: ids[0], [ids[2]]: null });
    expect(await toldTo(newer)).toEqual({ [ids[0]]: null, [ids[1]]: null, [ids[2]]: ids[2] });
  });
});

describe('a device', () => {
  async function dropsAWatchingDevice(port) {
    const [ann, bob] = await battle();
    const tab = Object.assign(browser({ secret: (await linked(ann)).secret, port }), { code: ann.code });
    await tab.ask('watch');
    const { devices } = await ann.ask('devices');
    await bob.ask('drop', { device: devices.find(({ isThis }) => isThis).id });
    const cutOff = new Promise((resolve) => tab.socket.once('disconnect', resolve));
    await ann.ask('drop', { device: devices.find(({ isThis }) => !isThis).id });
    await cutOff;
    expect(await tab.refusal('sync', { from: START })).toBe('dropped');
    expect(
      (await tab.socket.emitWithAck('request', { version: PROTOCOL, type: 'watch', code: ann.code })).refusal
        .code,
    ).toBe('no-player');
    expect((await ann.ask('devices')).devices).toMatchObject([{ isThis: true }]);
  }

  test('that is dropped is cut off at once, and only its own player can drop it', () =>
    dropsAWatchingDevice());

  onPostgres('on another server', () => {
    test('is cut off too', async () => {
      const other = await start();
      await dropsAWatchingDevice(other.port).finally(other.close);
    });
  });

  test('that leaves takes nothing from the others, and the last takes everything', async () => {
    const ann = browser();
    await write(ann, entry('game:a'));
    await (await linked(ann)).ask('leave');
    expect(await keysOf(ann)).toEqual(['game:a']);
    expect((await post(ann.secret, { type: 'leave' })).headers.get('set-cookie')).toMatch(/=; Max-Age=0/);
    expect([await count('players'), await count('devices'), await count('logbooks')]).toEqual([0, 0, 0]);
  });

  test('can delete all that is held: the other side wins, and no name is left', async () => {
    const sides = await battle();
    const [ann, bob] = sides[0].state.me.name === 'Ann' ? sides : sides.reverse();
    await write(ann, entry('settings', '{"name":"Ann"}'));
    const phone = await linked(ann);
    await ann.ask('erase');
    await until(() => bob.state.battle.winner === 'me');
    expect(await phone.refusal('sync')).toBe('dropped');
    for (const table of ['games', 'logbooks', 'devices'])
      expect(JSON.stringify(await onDatabase(`select * from ${table}`))).not.toContain('Ann');
  });
});

describe('a past opponent', () => {
  const invite = async (from, to) =>
    (await from.ask('create', { person: person('Ann'), rules, pace: null, to })).code;

  test('is invited by id, once, and finds it among their games', async () => {
    const [ann, bob] = await seated();
    const code = await invite(ann, ann.state.enemy.id);
    expect(await invite(ann, ann.state.enemy.id)).toBe(code);
    expect((await bob.ask('sync')).news.games.map((game) => game.code)).toContain(code);
    expect((await bob.ask('glance', { code })).invitation).toMatchObject({
      from: person('Ann'),
      isForMe: true,
    });
    expect(await browser().refusal('decline', { code, blocks: false })).toBe('no-such-game');
    expect(await bob.refusal('join', { code, person: person('Bob') })).toBeUndefined();
  });

  test('who has deleted everything is sent an ordinary invitation', async () => {
    const [ann, bob] = await seated();
    const { id } = ann.state.enemy;
    await bob.ask('erase');
    await invite(ann, id);
    expect((await ann.ask('glance')).state.invited).toBeNull();
  });

  test('can decline, block and unblock, and a blocked invitation looks like a declined one', async () => {
    const [ann, bob] = await seated();
    const [annsId, bobsId] = [ann.state.me.id, ann.state.enemy.id];
    await bob.ask('decline', { code: await invite(ann, bobsId), blocks: true });
    const declined = { enemy: null, calledOff: { by: 'enemy' } };
    expect((await ann.ask('glance')).state).toMatchObject(declined);
    await invite(ann, bobsId);
    expect((await ann.ask('glance')).state).toMatchObject(declined);
    expect((await bob.ask('sync')).news).toMatchObject({
      games: [{ code: bob.code }],
      blocked: [{ id: annsId, name: 'Ann' }],
    });
    await bob.ask('unblock', { player: annsId });
    await invite(ann, bobsId);
    expect((await bob.ask('sync')).news.games).toHaveLength(2);
  });

  test('who is blocked seems to offer a rematch, but no offer is seen until they are unblocked', async () => {
    const sides = await battle();
    const [ann, bob] = sides;
    const [code, annsId] = [ann.code, ann.state.me.id];
    const isSeen = async () => (await bob.ask('glance', { code })).state.enemy.wantsRematch;
    async function offer() {
      for (const wanted of [false, true]) await ann.ask('rematch', { code, wanted });
      await agree(sides);
    }
    await ann.ask('resign');
    await offer();
    expect(await isSeen()).toBe(true);
    await bob.ask('decline', { code: await invite(ann, ann.state.enemy.id), blocks: true });
    expect(await isSeen()).toBe(false);
    await offer();
    expect([await isSeen(), ann.state.me.wantsRematch]).toEqual([false, true]);
    await bob.ask('unblock', { player: annsId });
    await offer();
    expect(await isSeen()).toBe(true);
  });

  test('and a player’s other games are news only when they have changed', async () => {
    const ann = await invited();
    const { digest } = (await ann.ask('sync')).news;
    expect(await ann.ask('sync', { news: digest })).toEqual({ mayChange: true });
    await browser().ask('join', { code: ann.code, person: person('Bob') });
    expect((await ann.ask('sync', { news: digest })).news.games).toEqual([
      { code: ann.code, number: 1, isTimeUp: false },
    ]);
  });
});
