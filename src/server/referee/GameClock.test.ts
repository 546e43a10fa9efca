import { across, at, squares } from '../../domain/support/testing.js';
import version1 from './fixtures/version1.json';
import { battle, browser, DAY, fireInTurn, onDatabase, onPostgres, restart, world } from './testing.js';

const SWEEP = { sweepMs: 2000 };
/** On PostgreSQL a server that has just stopped is not known to have, until its lease is up. */
const forgetServers = () => onDatabase('delete from servers');
const msLeft = async (side) => (await side.ask('glance')).state.msLeft;

test.each([
  [30, 3_600_000, 30_000],
  [null, 8 * DAY, 7 * DAY],
])('at a pace of %s, %d ms with no server cost a turn nothing', async (pace, outage, allowed) => {
  const [first, second] = await battle({ pace });
  await restart(() => (world.clock += outage), SWEEP);
  expect(await second.refusal('claim')).toBe('too-soon');
  expect(await msLeft(first)).toBe(allowed + 15_000);
  await restart(forgetServers);
  world.clock += allowed + 60_000;
  expect(await second.refusal('claim')).toBeUndefined();
});

test('a server that was stalled, or cut off from its database, counts that before the next move', async () => {
  await restart(forgetServers, SWEEP);
  const [first, second] = await battle({ pace: 30 });
  world.clock += 3_600_000;
  await fireInTurn([first, second], 'd4');
  expect(await first.refusal('claim')).toBe('too-soon');
  expect(await msLeft(second)).toBe(30_000);
});

onPostgres('with several servers', () => {
  test('a claim waits for one that has gone quiet, whose outage is then counted once', async () => {
    await restart(forgetServers, SWEEP);
    const [, second] = await battle({ pace: 30 });
    async function pass(ms) {
      world.clock += ms;
      return second.refusal('claim');
    }
    for (let step = 0; step < 5; step++) await pass(5000);
    const before = await msLeft(second);
    await onDatabase(`insert into servers values ('quiet', ${world.clock})`);
    expect([before, await pass(6000), await pass(5000)]).toEqual([5000, 'too-soon', 'too-soon']);
    expect(await msLeft(second)).toBe(before + 15_000);
  });
});

test('a database of version 1 opens whole, and its games get their clocks', async () => {
  await restart(async () => {
    await onDatabase(
      ...[
        'games',
        'watchers',
        'seekers',
        'servers',
        'downtime',
        ...'health phrases players player_ids devices logbooks device_links blocks push_keys'.split(' '),
        'revocations',
        'bans',
        'tournament_members',
        'tournaments',
        'kysely_migration',
        'kysely_migration_lock',
      ].map((table) => `drop table ${table}`),
      ...version1.statements,
      ...Object.values(version1.games).map(
        ({ code, number, game, expires_at }) =>
          `insert into games values ('${code}', ${number}, '${game}', ${expires_at})`,
      ),
    );
    world.clock += DAY;
  }, SWEEP);
  const ann = browser();
  const secret = 'a'.repeat(32);
  const open = async (stage) =>
    (await ann.ask('watch', { code: (ann.code = version1.games[stage].code), secret })).update;

  expect(await open('invitation')).toMatchObject({ enemy: null, msLeft: null, calledOff: null });
  expect(await open('arranging')).toMatchObject({ me: { isReady: true }, msLeft: 7 * DAY + 15_000 });
  expect(await open('over')).toMatchObject({
    ending: { ships: [across('a2', 2)] },
    me: { wins: 1 },
    msLeft: null,
  });
  expect(await open('timed')).toMatchObject({ enemy: { name: 'Bob' }, msLeft: 45_000 });
  expect(await open('untimed')).toMatchObject({ battle: { isMyTurn: true }, msLeft: 7 * DAY + 15_000 });
  await ann.ask('fire', { squares: squares('a2') });
  expect(ann.state.battle.log.at(-1).shot).toEqual({ at: at('a2'), result: 'hit' });

  // The seat is now the player's, so its old secret is no longer needed, and no longer enough.
  expect(await ann.refusal('glance')).toBeUndefined();
  expect(await browser().refusal('watch', { code: ann.code, secret })).toBe('no-such-game');
});
