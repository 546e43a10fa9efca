import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { across } from '../../domain/support/testing.js';
import { backUp, restore } from '../database/backups.js';
import {
  battle,
  browser,
  DAY,
  onDatabase,
  onPostgres,
  person,
  post,
  restart,
  rules,
  seek,
  start,
  strangers,
  world,
} from '../referee/testing.js';
import { emptyDatabase, until } from '../testing.js';
import { Admin } from './Admin.js';
import { admin, held, idOf, named, tell, TERMS } from './testing.js';

const SWEEPING = { sweepMs: 50 };
const BANNED = { code: 'not-allowed', message: expect.stringContaining('has banned you') };

const standing = async ({ secret }) =>
  (await (await post(secret, { type: 'sync' }, { headers: { connection: 'close' } })).json()).refusal?.code ??
  'linked';
const link = async (device, owner) => device.ask('link', { code: (await owner.ask('offer-link')).link.code });
const namesIn = ({ standings }) => standings.map(({ name }) => name).sort();
const everything = async () =>
  JSON.stringify([
    await onDatabase('select * from games'),
    await onDatabase('select * from tournaments'),
    await onDatabase('select * from logbooks'),
  ]);

async function begun(names) {
  const cup = await held(names);
  await tell(cup.host, 'start', { id: cup.id, shows: [...names.keys()] });
  return cup;
}

/** Does something a minute after the server has stopped, and then starts it again. */
const whileStopped = (work) => restart(() => ((world.clock += 60_000), work()), SWEEPING);

beforeEach(() => restart(undefined, SWEEPING));

test('stats counts what is there, and two linked devices as one player', async () => {
  expect(await admin('stats')).toMatchObject({ players: 0, games: 0, logbookBytes: 0 });
  await link(browser(), await named('Zoë'));
  await begun(['Cy', 'Di']);
  await admin('ban', await idOf('Zoë'));
  const { bytes, logbookBytes, ...counts } = await admin('stats');
  expect(counts).toEqual({
    ...{ players: 4, banned: 1, devices: 5, servers: expect.any(Number) },
    ...{ games: 1, gamesUnderWay: 1, tournaments: 1, tournamentsUnderWay: 1 },
  });
  expect([logbookBytes > 100, bytes > logbookBytes]).toEqual([true, true]);
});

describe('find', () => {
  const found = async (text) => (await admin('find', text)).map(({ name, title }) => name ?? title).sort();

  test('looks in settings, games and tournaments, whatever the case or accent', async () => {
    await named('Zoë');
    await named('Жанна');
    await battle();
    const cup = await held(['Joanna'], { title: 'Annual 100%' });
    expect(await found('ann')).toEqual(['Ann', 'Annual 100%', 'Joanna']);
    expect([await found('ZOE'), await found('жан'), await found('%')]).toEqual([
      ['Zoë'],
      ['Жанна'],
      ['Annual 100%'],
    ]);
    expect([await found('avatar'), await found((await cup.view()).code)]).toEqual([[], ['Annual 100%']]);
    expect(await found((await admin('tournament', cup.id)).host)).toEqual(['Hal']);
  });

  test('knows a stranger by the drawn name that their opponent saw', async () => {
    const [, bob] = await strangers(await named('Zoë'), browser());
    const { name, id } = bob.state.enemy;
    expect(await admin('find', name)).toMatchObject([{ id, names: ['Zoë', 'Someone', name.slice(1, -1)] }]);
  });

  test('gives the drawn name of a bot whole', async () => {
    const { id, host } = await held([]);
    await tell(host, 'bots', { id, areAllowed: true });
    await tell(browser(), 'enter', { id, person: { ...person('Deep'), isBot: true } });
    expect(await admin('find', 'deep')).toMatchObject([
      { names: ['Deep', expect.stringMatching(/^Bot [A-Z]\w+ [A-Z]\w+$/)] },
    ]);
  });

  test('with no text lists everyone, whatever their settings hold', async () => {
    for (const name of [7, null, ['a'], 'x'.repeat(5000)]) await named(name);
    expect((await admin('find', '')).map(({ name }) => name?.length).sort()).toEqual([
      48,
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('reads past its first page', async () => {
    const ids = Array.from({ length: 501 }, (_, i) => String(i).padStart(16, '0'));
    await onDatabase(
      `insert into players values ${ids.map((id) => `('${id}', 1e12, 0, 0, 0, 0)`)}`,
      `insert into player_ids values ${ids.map((id) => `('${id}', '${id}', 0)`)}`,
      `insert into logbooks values ('${ids[500]}', 'settings', 1, '{"changes":{"name":{"value":"Last"}}}')`,
    );
    expect(await found('last')).toEqual(['Last']);
  });
});

describe('erase', () => {
  test('cuts off the player’s sockets, and tells their opponent', async () => {
    const sides = await battle();
    const [ann, bob] = ['Bob', 'Ann'].map((enemy) => sides.find(({ state }) => state.enemy.name === enemy));
    const socket = ann.socket.id;
    await admin('erase', await idOf('Ann'));
    await until(
      () => bob.state.enemy.name === 'A former player' && bob.state.ending && ann.socket.id !== socket,
    );
    expect([await standing(ann), await standing(bob), await admin('find', 'Ann')]).toEqual([
      'dropped',
      'linked',
      [],
    ]);
  });

  test('with no server running, leaves the name nowhere, and stops no clock', async () => {
    const cup = await begun(['Zebedee', 'Di']);
    await link(await named('Zebedee'), cup.entrants[0]);
    const id = await idOf('Zebedee');
    await whileStopped(async () => {
      const clock = await onDatabase('select * from downtime, servers');
      await admin('erase', id);
      expect(await everything()).not.toContain('Zebedee');
      expect(await onDatabase('select * from downtime, servers')).toEqual(clock);
    });
    expect((await cup.view()).standings[0]).toMatchObject({ name: 'Di', points: 1 });
  });
});

describe('a ban', () => {
  test('takes a player out of the queue, tells them why, and can be lifted', async () => {
    const [ann, bob] = [await named('Ann'), browser()];
    await seek(ann);
    await admin('ban', await idOf('Ann'));
    await seek(bob);
    expect([(await seek(ann)).refusal, await onDatabase('select code from games')]).toMatchObject([
      BANNED,
      [],
    ]);
    await admin('unban', await idOf('Ann'));
    await strangers(ann, bob);
  });

  test('ends a battle with a stranger, and bars every way back to them', async () => {
    const [ann, bob] = await strangers(await named('Ann'), browser());
    const fleet = ann.state.rules.fleet.map(({ length }, i) => across(`a${2 * i + 1}`, length));
    for (const each of [ann, bob]) await each.ask('ready', { ships: fleet });
    const invite = (from) =>
      from.ask('create', { person: person('X'), rules, pace: null, to: from.state.enemy.id });
    const { code } = ann;
    await invite(ann);
    expect((await bob.ask('sync')).news.games).toHaveLength(2);
    await admin('ban', await idOf('Ann'));
    await until(() => bob.state.ending && ann.state.ending);
    expect((await bob.ask('sync')).news.games.map((each) => each.code)).toEqual([code]);
    expect([
      await ann.ask('rematch', { code }),
      await invite(ann),
      await ann.ask('join', { code: (await invite(bob)).code, person: person('Ann') }),
    ]).toMatchObject(Array(3).fill({ refusal: BANNED }));
  });

  test('leaves them their friends and their logbook', async () => {
    const [first, second] = await battle();
    await admin('ban', second.state.enemy.id);
    expect(await first.ask('fire', { squares: [{ row: 3, col: 3 }] })).toEqual({});
    const { code } = await first.ask('create', { person: person('X'), rules, pace: null });
    expect(await browser().ask('join', { code, person: person('Cy') })).toEqual({ code });
    expect(await standing(first)).toBe('linked');
  });

  test('removes an entrant, whom the host can put back only once it is lifted', async () => {
    const cup = await begun(['Cy', 'Di', 'Eve', 'Flo']);
    const [id, entry] = [await idOf('Cy'), { id: cup.id, entrant: 0, person: person('Cy') }];
    await admin('ban', id);
    const view = await cup.view();
    expect([namesIn(view), view.standings[0].points, view.games.length]).toEqual([
      ['Di', 'Eve', 'Flo'],
      1,
      1,
    ]);
    expect((await tell(cup.entrants[0], 'enter', entry)).refusal).toMatchObject(BANNED);
    expect((await tell(cup.entrants[0], 'follow', entry)).refusal).toBeUndefined();
    expect((await tell(cup.host, 'restore', entry)).refusal.message).toContain('banned that player');
    await admin('unban', id);
    expect(namesIn((await tell(cup.host, 'restore', entry)).tournament)).toContain('Cy');
  });

  test('bars hosting, old tournaments and new', async () => {
    const { id, host } = await held(['Cy', 'Di']);
    await admin('ban', await idOf('Hal'));
    for (const act of ['create', 'start', 'names', 'rename'])
      expect((await tell(host, act, { ...TERMS, id, entrant: 0, name: 'X' })).refusal).toMatchObject(BANNED);
    expect(await admin('hostedBy', await idOf('Hal'))).toMatchObject([{ id, stage: 'waiting' }]);
  });

  test.each(['offers', 'follows'])('covers both players when the banned one %s a link', async (role) => {
    const [ann, cup] = [await named('Ann'), await held(['Cy', 'Di'])];
    const [id, cy] = [await idOf('Ann'), cup.entrants[0]];
    await admin('ban', id);
    await (role === 'offers' ? link(cy, ann) : link(ann, cy));
    await until(async () => (await cup.view()).standings.length === 1);
    expect((await seek(browser({ secret: cy.secret }))).refusal).toMatchObject(BANNED);
    await admin('unban', id);
    expect(await seek(browser({ secret: cy.secret }))).toEqual({});
  });

  test('lasts as long as its player does', async () => {
    const ann = await named('Ann');
    await admin('ban', await idOf('Ann'));
    for (const days of [300, 300]) {
      await restart(() => (world.clock += days * DAY));
      await standing(ann);
    }
    expect((await seek(browser({ secret: ann.secret }))).refusal).toMatchObject(BANNED);
    await restart(() => (world.clock += 401 * DAY));
    expect(await onDatabase('select id from bans')).toEqual([]);
  });
});

describe('close', () => {
  test('ends a tournament for those who follow it, and calls off its games', async () => {
    const cup = await begun(['Cy', 'Di']);
    await admin('close', cup.id);
    await until(() =>
      cup.host.heard.some(([event, view]) => event === 'tournament' && view.stage === 'over'),
    );
    expect(await admin('stats')).toMatchObject({ gamesUnderWay: 0, tournamentsUnderWay: 0 });
  });

  test('works with no server running, on one that has not begun', async () => {
    const { id } = await held(['Cy']);
    await whileStopped(async () => {
      await admin('close', id);
      expect((await admin('tournament', id)).stage).toBe('over');
    });
    expect((await tell(browser(), 'enter', { id, person: person('Di') })).refusal.code).toBe('stale');
  });
});

describe('a restore', () => {
  /** Backs up, and gives the way to restore. */
  async function byCommand() {
    const { data } = world.place;
    await backUp(data, `${data}/backup`);
    return () => restore(data, `${data}/backup`);
  }

  /** The same, by the steps of docs/postgresql.md. */
  async function byPgRestore() {
    const old = world.place;
    await promisify(execFile)('pg_dump', ['--format=custom', '--file', `${old.data}/backup`, old.database]);
    return async () => {
      const restored = await emptyDatabase();
      world.place = { ...restored, data: old.data, remove: () => old.remove().then(restored.remove) };
      await promisify(execFile)('pg_restore', [
        '--no-owner',
        '--dbname',
        restored.database,
        `${old.data}/backup`,
      ]);
      await expect(admin('carryOverFrom', restored.database)).rejects.toThrow('give the old database');
      await admin('carryOverFrom', old.database);
    };
  }

  test('undoes no erasure, ban, pardon or closing', async () => {
    const cup = await held(['Zebedee', 'Cy', 'Di']);
    const pardoned = await named('Eve');
    await admin('ban', await idOf('Eve'));
    const goBack = await (world.place.database ? byPgRestore() : byCommand());
    world.clock += 1;
    await admin('unban', await idOf('Eve'));
    await admin('erase', await idOf('Zebedee'));
    await admin('ban', await idOf('Cy'));
    await admin('close', cup.id);
    await whileStopped(goBack);
    expect(await cup.view()).toMatchObject({ stage: 'over', standings: [{ entrant: 2 }] });
    expect([await seek(cup.entrants[1]), await seek(pardoned)]).toEqual([
      { refusal: expect.objectContaining(BANNED) },
      {},
    ]);
    expect(await standing(cup.entrants[0])).toBe('dropped');
    await restart();
    const { data, database } = world.place;
    expect(
      database ? await everything() : readFileSync(`${data}/battleships.sqlite`, 'latin1'),
    ).not.toContain('Zebedee');
  });
});

describe('opening', () => {
  test('makes no database where there is none', async () => {
    const place = await emptyDatabase();
    for (const data of [place.data, `${place.data}/mistyped`, place.data])
      await expect(Admin.open({ ...place, data })).rejects.toThrow(/no Battleships (database|server)/);
    expect(readdirSync(place.data)).toEqual([]);
    await place.remove();
  });

  test('upgrades an older database, but not while its server runs', () =>
    restart(async () => {
      await onDatabase('drop table bans', "delete from kysely_migration where name = '008 bans'");
      await expect(admin('stats')).rejects.toThrow('an older version');
      world.clock += 60_000;
      expect(await admin('stats')).toMatchObject({ banned: 0, servers: 0 });
    }));
});

onPostgres('on PostgreSQL', () => {
  test('an erasure reaches the sockets of a server that did not carry it out', async () => {
    const other = await start();
    try {
      const [ann, bob] = await strangers(await named('Ann', other), browser(other));
      const socket = ann.socket.id;
      await admin('erase', await idOf('Ann'));
      await until(() => bob.state.enemy.name === 'A former player' && ann.socket.id !== socket);
      expect(await standing(ann)).toBe('dropped');
    } finally {
      await other.close();
    }
  });
});
