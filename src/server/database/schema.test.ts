// The fixture is a released server's database, with its players' cookies. It is never edited.
import { mkdirSync } from 'node:fs';
import { sql } from 'kysely';
import { across } from '../../domain/support/testing.js';
import { gameUnderWay } from '../../live/tournaments/view.js';
import { browser, fireInTurn, onDatabase, restart, world } from '../referee/testing.js';
import { emptyDatabase, until } from '../testing.js';
import released from './fixtures/migration005.json';
import { openSqlite } from './sqlite/openSqlite.js';

const as = (name, code?) => Object.assign(browser({ secret: released.secrets[name] }), { code });

describe('a database as released, at migration 005', () => {
  beforeEach(() =>
    restart(async () => {
      await world.place.remove();
      world.place = await emptyDatabase(false);
      mkdirSync(`${world.place.data}/site`);
      const { database } = await openSqlite(world.place.data);
      await database.transaction().execute(async (each) => {
        for (const statement of released.statements) await sql.raw(statement).execute(each);
      });
      await database.destroy();
    }),
  );

  test('knows its devices, logbooks and blocks, but for the name of a player who was erased', async () => {
    const { copy } = await as('phone').ask('sync', { from: { revision: 0, digest: 0 } });
    expect(copy.entries).toMatchObject([{ key: 'game:one', value: '{"name":"Zoë"}' }]);
    expect((await as('first').ask('devices')).devices).toHaveLength(2);
    expect(await as('lost').refusal('sync')).toBe('dropped');
    expect((await as('cy').ask('sync')).news.blocked).toMatchObject([{ name: 'Host' }]);
    expect(await onDatabase('select kind from revocations')).toHaveLength(2);
  });

  test('plays its battle to the end', async () => {
    const sides = [as('phone', released.game), as('second', released.game)];
    for (const each of sides) await each.ask('watch');
    expect(sides[0].state.battle.isMyTurn).toBe(true);
    await fireInTurn(sides, 'b1');
    const [{ game, deadline }] = await onDatabase(`select * from games where code = '${released.game}'`);
    expect([JSON.parse(game).record.shots, deadline]).toEqual([expect.stringMatching(/A1.*D4.*B1/i), null]);
  });

  test('goes on with its tournament', async () => {
    const host = as('host');
    const view = async () =>
      (await host.ask('tournament', { act: 'follow', id: released.tournament })).tournament;
    const { code } = gameUnderWay(await view(), 0);
    const sides = [as('cy', code), as('di', code)];
    for (const each of sides) await each.ask('watch');
    await sides[1].ask('ready', { ships: [across('a1', 2)] });
    await until(() => sides.every(({ state }) => state.battle));
    await fireInTurn(sides, 'a1 d4 b1');
    await until(async () => (await view()).standings[0].points > 0);
    expect((await view()).standings.map(({ name }) => name).sort()).toEqual(['Cy', 'Di']);
  });
});
