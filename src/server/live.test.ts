import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { sql } from 'kysely';
import { io } from 'socket.io-client';
import { defineRules, Player, RULES } from '../domain/index.js';
import { across, at, down, refusal, squares } from '../domain/testing.js';
import { Connection } from '../live/Connection.js';
import { RemotePlayer } from '../live/RemotePlayer.js';
import { snapshotIn } from '../live/replies.js';
import { describeAddresses } from './addresses.js';
import { openDatabase } from './database/openDatabase.js';
import { seek } from './database/seekers.js';
import { serve } from './serve.js';
import { siteHandler } from './site.js';
import { emptyDatabase, newSecret, until } from './testing.js';

const rules = defineRules({ rows: 4, cols: 4, fleet: [2] });
const person = (name) => ({ name, avatar: 'pilot' });
let place, server, logged, clock, stops;

const start = (port = 0, more = {}) =>
  serve({
    ...place,
    site: `${place.data}/site`,
    host: '127.0.0.1',
    port,
    log: (line) => logged.push(line),
    now: () => clock,
    ...more,
  });

beforeEach(async () => {
  [place, logged, clock, stops] = [await emptyDatabase(), [], 1e12, []];
  mkdirSync(`${place.data}/site`);
  for (const name of ['index.html', 'main.0123abcd.js'])
    writeFileSync(`${place.data}/site/${name}`, 'text '.repeat(500));
  server = await start();
});

afterEach(async () => {
  stops.forEach((stop) => stop());
  await server.close();
  await place.remove();
});

async function restart(whileDown = () => {}) {
  await server.close();
  await whileDown();
  server = await start(server.port);
}

/** A bare socket, which records all that it is sent. It waits when told that it is too fast, unless it is rude. */
function browser({ rude = false, port = server.port, ...options } = {}) {
  const socket = io(`http://127.0.0.1:${port}`, {
    path: '/live/',
    transports: ['websocket'],
    forceNew: true,
    ...options,
  });
  const me = { socket, secret: newSecret(), code: undefined, heard: [], state: undefined };
  const hear = (event, value) => (
    me.heard.push([event, value]),
    (me.state = (event === 'state' ? value : value?.state) ?? me.state)
  );
  socket.onAny(hear);
  stops.push(() => socket.disconnect());
  async function ask(type, more = {}) {
    const { code, secret, state } = me;
    const reply = await socket.emitWithAck('request', {
      version: 1,
      type,
      code,
      secret,
      round: state?.round,
      state: state?.number,
      ...more,
    });
    if (reply.refusal?.code === 'too-fast' && !rude)
      return new Promise((resolve) => setTimeout(resolve, reply.refusal.retryAfterMs)).then(() =>
        ask(type, more),
      );
    if (reply.refusal)
      expect(`${reply.refusal.code}: ${reply.refusal.message}`).toMatch(/^[a-z-]+: [A-Z]\S*( \S+)+\.$/);
    hear('reply', reply);
    me.code = reply.code ?? me.code;
    return reply;
  }
  return Object.assign(me, { ask, refusal: async (...request) => (await ask(...request)).refusal?.code });
}

async function invited(more = {}) {
  const ann = browser();
  await ann.ask('create', { person: person('Ann'), rules, pace: null, ...more });
  await ann.ask('watch');
  return ann;
}

async function seated(more) {
  const [ann, bob] = [await invited(more), browser()];
  await bob.ask('join', { code: ann.code, person: person('Bob') });
  await bob.ask('watch');
  return [ann, bob];
}

const presence = ({ heard }) => heard.findLast(([event]) => event === 'presence')?.[1];
const agree = (sides) => until(() => sides[0].state.number === sides[1].state.number);

/** Both sides, whoever begins first. Unless said, each has its one ship on A1 and B1. */
async function battle(more = {}, bobsShip = across('a1', 2)) {
  const sides = await seated(more);
  await Promise.all(
    sides.map((side, i) => side.ask('ready', { ships: [i === 0 ? across('a1', 2) : bobsShip] })),
  );
  await until(() => sides.every(({ state }) => state.battle));
  return sides[0].state.battle.isMyTurn ? sides : sides.reverse();
}

async function fireInTurn(sides, labels) {
  for (const target of squares(labels)) {
    expect(await sides.find(({ state }) => state.battle.isMyTurn).ask('fire', { squares: [target] })).toEqual(
      {},
    );
    await agree(sides);
  }
}

describe('an invitation', () => {
  test('shows who invites and the rules, and looking takes no seat', async () => {
    const ann = await invited({ pace: 30 });
    for (const visitor of [browser(), browser()])
      expect(await visitor.ask('look', { code: ann.code })).toEqual({
        invitation: { from: person('Ann'), rules, pace: 30 },
      });
    expect(ann.code).toMatch(/^[\da-f]{20}$/);
  });

  test('gives its one seat to only one of those who race for it', async () => {
    const { code } = await invited();
    const refusals = await Promise.all(
      ['B', 'C', 'D'].map((name) => browser().refusal('join', { code, person: person(name) })),
    );
    expect(refusals.sort()).toEqual(['full', 'full', undefined]);
    expect(await browser().refusal('look', { code })).toBe('full');
  });

  test('can be joined again by the same seat, as when the answer was lost', async () => {
    const [, bob] = await seated();
    expect(await bob.ask('join', { person: person('Bob') })).toEqual({ code: bob.code });
    expect((await bob.ask('glance')).state).toMatchObject({
      number: 1,
      me: { name: 'Bob' },
      enemy: { name: 'Ann' },
    });
  });

  test('lasts 7 days, and a game 30 from its last move', async () => {
    const [alone, [ann]] = [await invited(), await seated()];
    const open = async (days) => (
      (clock += days * 86_400_000),
      [await alone.refusal('glance'), await ann.refusal('glance')]
    );
    expect(await open(6.9)).toEqual([undefined, undefined]);
    expect(await open(0.2)).toEqual(['no-such-game', undefined]);
    expect(await open(22.8)).toEqual(['no-such-game', undefined]);
    expect(await open(0.2)).toEqual(['no-such-game', 'no-such-game']);
    await restart();
    await restart(() => (clock = 1e12));
    expect(await browser().refusal('look', { code: alone.code })).toBe('no-such-game');
  });

  test('can be called off by a player until the battle begins', async () => {
    const [ann, bob] = await seated();
    expect(await browser().refusal('leave', { code: ann.code })).toBe('no-such-game');
    await bob.ask('leave');
    await until(() => ann.heard.some(([event]) => event === 'gone'));
    expect(await ann.refusal('watch')).toBe('no-such-game');
    expect(await (await battle())[0].refusal('leave')).toBe('stale');
  });

  test.each([
    [{ person: person('x'.repeat(25)) }, 'A name needs 1 to 24'],
    [{ person: person(' ') }, 'A name needs 1 to 24'],
    [{ person: person('a\u202eb') }, 'A name needs 1 to 24'],
    [{ pace: 5 }, 'The pace is not valid.'],
    [{ secret: 'short' }, 'The secret is not valid.'],
    [{ rules: { ...rules, rows: 27 } }, 'Rows must be'],
    [{ rules: { ...rules, rows: 1, cols: 1 } }, 'cannot fit'],
    [{ padding: 'x'.repeat(16_000) }, 'over 16 kB'],
    [{ version: 0 }, 'Reload the page'],
    [{ version: 2 }, 'The server is older'],
  ])('with a bad field is refused with the cause (%#)', async (more, cause) => {
    expect(
      (await browser().ask('create', { person: person('Ann'), rules, pace: null, ...more })).refusal.message,
    ).toContain(cause);
  });

  test('keeps markup in a name as text', async () => {
    const ann = await invited({ person: person(" <b>O'Hara</b> ") });
    expect(ann.state.me.name).toBe("<b>O'Hara</b>");
  });
});

describe('a battle', () => {
  test('is begun by either side, by lot', async () => {
    const beginners = new Set();
    while (beginners.size < 2) beginners.add((await battle())[0].state.me.name);
    expect([...beginners].sort()).toEqual(['Ann', 'Bob']);
  });

  test('keeps to the rules of the classes', async () => {
    const [ann] = await seated();
    expect(await ann.refusal('ready', { ships: [across('d1', 2)] })).toBe('off-grid');
    expect(await ann.refusal('ready', { ships: [] })).toBe('fleet-incomplete');
    expect(await ann.refusal('resign')).toBe('not-started');
    const [first, second] = await battle({ rules: { ...rules, shotsPerTurn: 2, volleys: true } });
    expect(await second.refusal('fire', { squares: squares('a1 a2') })).toBe('out-of-turn');
    expect(await first.refusal('fire', { squares: squares('a1') })).toBe('invalid-input');
    expect(await first.refusal('fire', { squares: squares('a1 a2') })).toBeUndefined();
  });

  test('takes a fleet once, and a shot once however often it is sent', async () => {
    const [first] = await battle({ rules: { ...rules, shotsPerTurn: 3 } });
    await first.ask('ready', { ships: [across('a4', 2)] });
    const refusals = await Promise.all(
      ['a1', 'a1', 'c3'].map((target) => first.refusal('fire', { squares: squares(target) })),
    );
    expect(refusals.sort()).toEqual(['stale', 'stale', undefined]);
    expect((await first.ask('glance')).state.battle).toMatchObject({
      log: [{ by: 'me' }],
      ships: [across('a1', 2)],
    });
  });

  test('ends with the record from each side, and a rematch needs both and swaps who begins', async () => {
    const sides = await battle();
    const [first, second] = sides;
    expect(await first.refusal('rematch')).toBe('too-soon');
    await fireInTurn(sides, 'a1 d4 b1');
    for (const { state } of sides)
      expect(Player.restore(state.ending.record)[0].getSnapshot()).toEqual(snapshotIn(state));
    expect(second.state).toMatchObject({ me: { wins: 0 }, enemy: { wins: 1 }, ending: { onTime: false } });

    for (let twice = 0; twice < 2; twice++) await first.ask('rematch');
    await agree(sides);
    expect(second.state).toMatchObject({ number: 7, round: 0, enemy: { wantsRematch: true } });
    await second.ask('rematch');
    await agree(sides);
    expect(await first.refusal('resign', { round: 0 })).toBe('stale');
    expect(first.state).toMatchObject({
      round: 1,
      battle: null,
      me: { wins: 1, isReady: false, wantsRematch: false },
      enemy: { isReady: false },
    });
    for (const side of sides) await side.ask('ready', { ships: [across('a1', 2)] });
    expect(second.state.battle.isMyTurn).toBe(true);
  });

  test.each(['Ann', 'Bob'])('counts the win for %s when the other resigns', async (winner) => {
    const sides = await battle();
    await sides.find(({ state }) => state.me.name !== winner).ask('resign');
    await agree(sides);
    expect(sides.filter(({ state }) => state.me.wins === 1).map(({ state }) => state.me.name)).toEqual([
      winner,
    ]);
  });

  test('can be resigned out of turn, once', async () => {
    const sides = await battle({ pace: 30 });
    for (let twice = 0; twice < 2; twice++) expect(await sides[1].ask('resign')).toEqual({});
    await agree(sides);
    expect(
      sides.map(({ state }) => [
        state.battle.resigned,
        state.ending.record.resigned,
        state.me.wins,
        state.msLeft,
      ]),
    ).toEqual([
      ['enemy', 1, 1, null],
      ['me', 0, 0, null],
    ]);
  });

  test('can be claimed only by the side that waits, only once the time is up, and never with no clock', async () => {
    const [[, untimed], sides] = [await battle(), await battle({ pace: 30 })];
    const [first, second] = sides;
    clock += 40_000;
    await fireInTurn(sides, 'd4');
    expect(first.state.msLeft).toBe(30_000);
    clock += 29_999;
    expect(await first.refusal('claim')).toBe('too-soon');
    clock += 1;
    expect([await second.refusal('claim'), await untimed.refusal('claim')]).toEqual(['too-soon', 'too-soon']);
    await first.ask('claim');
    expect(first.state).toMatchObject({ battle: { winner: 'me' }, ending: { onTime: true } });
    for (const side of sides) await side.ask('rematch', { round: 0 });
    for (const side of sides) await side.ask('ready', { round: 1, ships: [across('a1', 2)] });
    await second.ask('resign', { round: 1 });
    expect(second.state.ending.onTime).toBe(false);
  });

  test('passes set phrases to the other side, and nothing else', async () => {
    const [ann, bob] = await seated();
    expect(await ann.refusal('say', { phrase: 'Visit my site' })).toBe('invalid-input');
    await ann.ask('say', { phrase: 'Good luck' });
    await until(() => bob.heard.some(([event]) => event === 'phrase'));
    expect([ann, bob].map(({ heard }) => heard.filter(([event]) => event === 'phrase'))).toEqual([
      [],
      [['phrase', 'Good luck']],
    ]);
  });
});

describe('secrets', () => {
  test('two hidden fleets that answer alike give the same messages until the end', async () => {
    async function heardByAnn(bobsShip) {
      const sides = await battle({}, bobsShip);
      if (sides[0].state.me.name !== 'Ann') return heardByAnn(bobsShip);
      await fireInTurn(sides, 'c3 a1 a4 d4');
      await sides[0].ask('watch');
      await sides[0].ask('fire', { squares: squares('c3') });
      // Who was ready first is a race, and presence comes when it will.
      const messages = sides[0].heard.filter(([event, value]) => event !== 'presence' && value.number !== 2);
      return messages.map((message) => JSON.stringify(message).replace(sides[0].code, 'code')).sort();
    }
    const messages = await heardByAnn(across('c3', 2));
    expect(messages.join()).toContain('"hit"');
    expect(await heardByAnn(down('c2', 2))).toEqual(messages);
  });

  test('a socket with no seat is sent nothing of the game', async () => {
    const sides = await battle();
    const stranger = browser();
    for (const type of ['watch', 'glance', 'resign', 'say'])
      expect(await stranger.refusal(type, { code: sides[0].code, round: 0, phrase: 'Oops' })).toBe(
        'no-such-game',
      );
    await fireInTurn(sides, 'a1 a1');
    expect(stranger.heard.map(([, value]) => Object.keys(value))).toEqual(Array(4).fill(['refusal']));
  });

  test('a socket that turns to another game hears no more of the first', async () => {
    const [[first, second], other] = [await battle(), await invited()];
    await second.ask('watch', { code: other.code, secret: other.secret });
    await first.ask('fire', { squares: squares('a1') });
    await second.ask('look', { code: other.code });
    expect(second.state.battle).toBeNull();
  });

  test('neither the log nor the database holds one', async () => {
    const [first] = await battle();
    await first.ask('fire', { squares: first.secret });
    const { database } = await openDatabase(place, () => {});
    const stored = JSON.stringify(await database.selectFrom('games').selectAll().execute());
    await database.destroy();
    expect(logged).toEqual([
      `Battleships is at http://127.0.0.1:${server.port}/`,
      'refused: invalid-input, from 127.0.0.1',
    ]);
    expect([stored.includes('Ann'), stored.includes(first.secret)]).toEqual([true, false]);
  });
});

describe('coming and going', () => {
  test('each side is told whether the other is there, in any tab', async () => {
    const [ann, bob] = await seated();
    const tab = browser();
    await tab.ask('watch', { code: bob.code, secret: bob.secret });
    bob.socket.disconnect();
    await ann.ask('watch');
    expect(presence(ann)).toBe(true);
    tab.socket.disconnect();
    await until(() => presence(ann) === false);
  });

  test('a player whose server died is soon shown as gone', async () => {
    await server.close();
    server = await start(0, { sweepMs: 20 });
    const [ann] = await seated();
    const { database } = await openDatabase(place, () => {});
    await database.updateTable('watchers').set({ server: 'dead' }).where('side', '=', 1).execute();
    await database.destroy();
    await until(() => presence(ann));
    clock += 15_000;
    await until(() => !presence(ann));
    expect((await ann.ask('glance')).state.enemy.name).toBe('Bob');
  });

  test('a shot fired while the server is down lands once it is back, and both see it', async () => {
    const players = (await battle()).map(
      (side) => (
        side.socket.disconnect(),
        new RemotePlayer(new Connection(`http://127.0.0.1:${server.port}/`), side)
      ),
    );
    stops.push(...players.map((player) => player.start()));
    await until(() => players.every((player) => player.getStatus().state));
    await restart(async () => {
      await until(() => players[0].getStatus().connection === 'lost');
      players[0].attack(at('a1'));
      expect(players[0].getStatus().inFlight).toEqual([at('a1')]);
      expect(refusal(() => players[0].attack(at('a2')))).toMatch('out-of-turn');
    });
    await until(() => players.every((player) => player.getSnapshot().log.length > 0));
    expect(players[1].getSnapshot()).toMatchObject({ isMyTurn: true, own: { shots: [{ result: 'hit' }] } });
    expect(players[0].getStatus()).toMatchObject({ connection: 'connected', inFlight: [], refusal: null });
  });

  test('a game from a newer server is left alone, and so is its database', async () => {
    const ann = await invited();
    const { database } = await openDatabase(place, () => {});
    await database.updateTable('games').set({ game: '{"version":2}' }).execute();
    expect((await ann.ask('leave')).refusal.message).toContain('needs a newer server');
    await database
      .insertInto('kysely_migration')
      .values({ name: '999 later', timestamp: '2999-01-01' })
      .execute();
    await database.destroy();
    await expect(start()).rejects.toThrow('a newer version of Battleships has used this database');
  });
});

async function onDatabase(statement) {
  const { database } = await openDatabase(place, () => {});
  const { rows } = await sql
    .raw(statement)
    .execute(database)
    .finally(() => database.destroy());
  return rows;
}

describe('trouble', () => {
  test('a database that fails is logged in one line, and the player is told to wait', async () => {
    const ann = await invited();
    await onDatabase('alter table games rename to lost');
    expect((await ann.ask('glance')).refusal).toEqual({
      code: 'fault',
      message: 'The server is in trouble. Your game is safe: trying again.',
    });
    expect(logged.at(-1)).toMatch(
      /^fault: \w*(E|e)rror: .*(no such table: games|relation "games" does not exist)$/,
    );
    await onDatabase('alter table lost rename to games');
    expect((await ann.ask('glance')).state.me.name).toBe('Ann');
  });

  test('a database that cannot be opened is named as the cause', async () => {
    await expect(start(0, { database: undefined, data: `${place.data}/site/index.html` })).rejects.toThrow(
      /^cannot open the database: EEXIST/,
    );
    await expect(start(0, { host: '192.0.2.77' })).rejects.toThrow('EADDRNOTAVAIL');
  });

  test('a server that closes leaves nobody shown as there, and one that starts clears away what has lapsed', async () => {
    await seated();
    await browser().ask('seek', { person: person('Someone') });
    const count = async (table) => (await onDatabase(`select * from ${table}`)).length;

    await restart(async () => {
      stops.forEach((stop) => stop());
      expect([await count('watchers'), await count('seekers')]).toEqual([0, 1]);
    });
    await restart(() => (clock += 599_000));
    await restart(async () => expect([await count('games'), await count('seekers')]).toEqual([1, 1]));
    await restart(() => (clock += 30 * 86_400_000));
    await restart(async () => expect([await count('games'), await count('seekers')]).toEqual([0, 0]));
  });

  test('a watcher has a lease of 15 seconds, which its server renews', async () => {
    await server.close();
    server = await start(0, { sweepMs: 20 });
    await invited();
    const lease = async () => (await onDatabase('select expires_at from watchers'))[0]?.expires_at - clock;
    expect(await lease()).toBe(15_000);
    clock += 10_000;
    await until(async () => (await lease()) !== 5000);
    expect(await lease()).toBe(15_000);
  });

  test('behind a proxy, the log has the address that the proxy gave', async () => {
    await server.close();
    server = await start(0, { trustProxy: true });
    await browser({ extraHeaders: { 'x-forwarded-for': '10.1.1.1, 10.2.2.2, 192.0.2.34' } }).ask('look', {
      code: 'ab',
    });
    await browser().ask('look', { code: 'ab' });
    expect(logged.slice(-2)).toEqual([
      'refused: no-such-game, from 192.0.2.34',
      'refused: no-such-game, from 127.0.0.1',
    ]);
  });

  test('a socket that leaves as it sits down is not left there', async () => {
    const [ann, bob] = await seated();
    bob.socket.disconnect();
    const tab = browser();
    await tab.ask('glance', { code: bob.code, secret: bob.secret });
    tab.socket
      .emit('request', { version: 1, type: 'watch', code: bob.code, secret: bob.secret }, () => {})
      .disconnect();
    await ann.ask('watch');
    await until(async () => (await onDatabase('select * from watchers')).length === 1);
    expect(await onDatabase('select side from watchers')).toEqual([{ side: 0 }]);
  });

  test('a socket that turns to the other seat hears only of that one', async () => {
    const [first, second] = await battle();
    await second.ask('watch', { secret: first.secret });
    second.heard.length = 0;
    await first.ask('fire', { squares: squares('a1') });
    await second.ask('look');
    expect(second.heard.filter(([event]) => event === 'state').map(([, state]) => state.me.name)).toEqual([
      first.state.me.name,
    ]);
  });
});

(process.env.TEST_DATABASE_URL ? describe : describe.skip)('on PostgreSQL', () => {
  test('two servers tell each other of moves, phrases, comings and goings', async () => {
    const other = await start();
    try {
      const [ann, bob] = [await invited(), browser({ port: other.port })];
      const heard = (side, ...message) =>
        until(() => side.heard.some((each) => String(each) === String(message)));
      await bob.ask('join', { code: ann.code, person: person('Bob') });
      await until(() => ann.state.enemy);
      await bob.ask('watch');
      await heard(ann, 'presence', true);
      await ann.ask('say', { phrase: 'Oops' });
      await heard(bob, 'phrase', 'Oops');
      bob.socket.disconnect();
      await until(() => presence(ann) === false);
      bob.socket.connect();
      await bob.ask('watch');
      await until(() => presence(ann));
      await ann.ask('leave');
      await heard(bob, 'gone', undefined);
      expect(await bob.refusal('watch')).toBe('no-such-game');
    } finally {
      await other.close();
    }
  });

  test('connections that the database drops are logged, and play goes on', async () => {
    const sides = await battle();
    await onDatabase(
      'select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    await until(() => logged.some((line) => line.startsWith('fault: the database connection failed: ')));
    await until(async () => !(await sides[0].refusal('glance')));
    await fireInTurn(sides, 'a1');
    expect(sides[1].state.battle.isMyTurn).toBe(true);
    // It could not close if it still counted a dropped connection as lent.
    await restart();
  });
});

describe('anyone', () => {
  const seekAs = async (seeker) => (await seeker.ask('seek', { person: person('Someone') })).code;

  test('pairs people two by two, under classic rules, however many come at once', async () => {
    const seekers = Array.from({ length: 6 }, () => browser());
    await until(async () => (await Promise.all(seekers.map(seekAs))).every(Boolean));
    expect(new Set(seekers.map(({ code }) => code)).size).toBe(3);
    for (const seeker of seekers)
      expect((await seeker.ask('watch')).state).toMatchObject({ rules: RULES.classic, pace: 60, enemy: {} });
  });

  test('someone alone is left waiting, and is refused nothing', async () => {
    expect(await browser().ask('seek', { person: person('Ann') })).toEqual({});
  });

  test('someone whose partner is taken meanwhile goes on waiting, and no game is left over', async () => {
    const { database } = await openDatabase(place, () => {});
    const [ann, bob, cat] = ['Ann', 'Bob', 'Cat'].map((name) => ({ person: person(name), secretHash: name }));
    const game = async () => ({ number: 0, sides: [] });
    await seek(database, ann, clock, game);
    const bobsCode = await seek(database, bob, clock, async () => {
      await database.updateTable('seekers').set({ seen_at: 0 }).where('secret_hash', '=', 'Bob').execute();
      await seek(database, cat, clock, game);
      return game();
    });
    const games = await database.selectFrom('games').select('code').execute();
    const annsCode = await seek(database, ann, clock, game);
    await database.destroy();
    expect([bobsCode, games]).toEqual([undefined, [{ code: annsCode }]]);
  });

  test('pairs nobody with themselves, or with someone who has gone', async () => {
    const [stopped, silent, last] = [browser(), browser(), browser()];
    await seekAs(stopped);
    await stopped.ask('stop-seeking');
    expect([await seekAs(silent), await seekAs(silent)]).toEqual([undefined, undefined]);
    clock += 4000;
    expect(await seekAs(last)).toBeUndefined();
  });

  test('says so when the game cannot be stored, and pairs the two once it can', async () => {
    const [ann, bob] = [browser(), browser()];
    await seekAs(ann);
    await onDatabase('alter table games rename to lost');
    expect(await bob.refusal('seek', { person: person('Someone') })).toBe('fault');
    await onDatabase('alter table lost rename to games');
    const code = await seekAs(bob);
    expect([code, await seekAs(ann)]).toEqual([expect.any(String), code]);
  });
});

describe('limits', () => {
  test('a socket may send 20 messages a second, and a flood is logged once', async () => {
    const rude = browser({ rude: true });
    const replies = await Promise.all(Array.from({ length: 100 }, () => rude.ask('stop-seeking')));
    expect(replies.slice(0, 20)).toEqual(Array(20).fill({}));
    expect(replies[20].refusal).toMatchObject({
      code: 'too-fast',
      message: 'Too many messages. Try again in 1 s.',
    });
    expect(logged.filter((line) => line.includes('too-fast'))).toHaveLength(1);
  });

  test('a flood hides no other refusal from the log, and is logged again once its wait is over', async () => {
    const rude = browser({ rude: true });
    const flood = () => Promise.all(Array.from({ length: 100 }, () => rude.ask('stop-seeking')));
    const count = (code) => logged.filter((line) => line.includes(code)).length;
    await flood();
    await until(async () => (await rude.refusal('look', { code: 'ab' })) === 'no-such-game');
    await flood();
    expect([count('too-fast'), count('no-such-game')]).toEqual([1, 1]);
    clock += 1000;
    await flood();
    expect(count('too-fast')).toBe(2);
  });

  test.each([
    [false, 'too-fast'],
    [true, undefined],
  ])(
    'an address has 120 new games or wrong codes (trusting a proxy: %s)',
    async (trustProxy, fromElsewhere) => {
      await server.close();
      server = await start(0, { trustProxy });
      const from = (address) =>
        browser({ rude: true, extraHeaders: { 'x-forwarded-for': `${newSecret()}, ${address}` } });
      const ann = from('192.0.2.1');
      await ann.ask('create', { person: person('Ann'), rules, pace: null });
      for (let socket = 0; socket < 7; socket++) {
        const guesser = from('192.0.2.1');
        for (let guess = 0; guess < 17; guess++)
          expect(await guesser.refusal('look', { code: guess ? 'ab' : '\0' })).toBe('no-such-game');
      }
      expect((await ann.ask('look')).refusal.message).toMatch(
        /^Too many tries from this address\. Try again in \d+ s\.$/,
      );
      expect(await ann.refusal('create', { person: person('Ann'), rules, pace: null })).toBe('too-fast');
      expect(await ann.refusal('watch')).toBeUndefined();
      expect(await from('192.0.2.2').refusal('look', { code: ann.code })).toBe(fromElsewhere);
    },
  );

  test('a message may be 16 kB, and a refusal that is no wrong code costs no try', async () => {
    const { code } = await invited();
    const sized = (bytes) => {
      const message = { version: 1, type: 'look', code, padding: '' };
      return browser().socket.emitWithAck('request', {
        ...message,
        padding: 'x'.repeat(bytes - JSON.stringify(message).length),
      });
    };
    expect([(await sized(16_000)).refusal?.code, (await sized(16_001)).refusal?.code]).toEqual([
      undefined,
      'invalid-input',
    ]);
    const [ann] = await seated();
    for (let socket = 0; socket < 7; socket++) {
      const late = browser({ rude: true });
      for (let look = 0; look < 18; look++)
        expect(await late.refusal('look', { code: ann.code })).toBe('full');
    }
  });

  test('junk is refused, and the game is untouched', async () => {
    const [first] = await battle();
    first.socket.emit('request', { version: 1 });
    for (const junk of [undefined, null, 7, [], { version: 1 }, { version: 1, type: 'fire', code: {} }])
      expect((await first.socket.emitWithAck('request', junk)).refusal.code).toMatch(
        /invalid-input|outdated/,
      );
    expect((await first.ask('glance')).state.number).toBe(3);
  });
});

describe('the site', () => {
  const get = (path) => fetch(`http://127.0.0.1:${server.port}${path}`);

  test('is compressed, under a policy, and cached for good only where a name has a hash', async () => {
    const [page, script] = [await get('/'), await get('/main.0123abcd.js')];
    expect([page, script].map(({ headers }) => headers.get('cache-control'))).toEqual([
      'no-cache',
      'max-age=31536000, immutable',
    ]);
    expect(script.headers.get('content-encoding')).toMatch(/gzip|br/);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect([await (await get('/health')).text(), (await get('/missing')).status]).toEqual(['ok\n', 404]);
  });

  test('serves its own files and nothing of Socket.IO’s', async () => {
    const page = await get('/');
    expect([page.headers.get('x-content-type-options'), page.headers.has('etag')]).toEqual(['nosniff', true]);
    expect((await get('/health')).headers.get('cache-control')).toBe('no-store');
    expect((await get('/live/socket.io.js')).ok).toBe(false);
  });

  test('is unhealthy when its check fails', async () => {
    const http = createServer(siteHandler(`${place.data}/site`, () => Promise.reject(new Error('down'))));
    await once(http.listen(0, '127.0.0.1'), 'listening');
    const reply = await fetch(`http://127.0.0.1:${http.address().port}/health`);
    expect([reply.status, await reply.text()]).toEqual([503, 'The database does not answer.\n']);
    http.close();
  });

  test('says when its port is taken', () =>
    expect(start(server.port)).rejects.toThrow(`port ${server.port} is in use`));

  test('says where it is', () => {
    expect(describeAddresses('::1', 80)).toEqual(['Battleships is at http://[::1]:80/']);
    const [here, ...others] = describeAddresses('0.0.0.0', 80);
    expect(describeAddresses('::', 80)).toEqual([here, ...others]);
    expect(others).toHaveLength(
      Object.values(networkInterfaces())
        .flat()
        .filter(({ family, internal }) => family === 'IPv4' && !internal).length,
    );
    expect(here).toBe('Battleships is at http://127.0.0.1:80/');
    for (const line of others)
      expect(line).toMatch(/^On a phone on this network, open http:\/\/(?!127)[\d.]+:80\/$/);
  });
});
