import { at, refusal } from '../../domain/support/testing.js';
import { PROTOCOL } from '../../live/protocol.js';
import { openDatabase } from '../database/openDatabase.js';
import { until } from '../testing.js';
import {
  asPlayers,
  battle,
  browser,
  DAY,
  fireInTurn,
  invited,
  onDatabase,
  onPostgres,
  person,
  presence,
  restart,
  seated,
  start,
  world,
} from './testing.js';

describe('coming and going', () => {
  test('each side is told whether the other is there, in any tab', async () => {
    const [ann, bob] = await seated();
    const tab = browser({ secret: bob.secret });
    await tab.ask('watch', { code: bob.code });
    bob.socket.disconnect();
    await ann.ask('watch');
    expect(presence(ann)).toBe(true);
    tab.socket.disconnect();
    await until(() => presence(ann) === false);
  });

  test('a player whose server has stopped is soon shown as gone, and as there once they ask again', async () => {
    await restart(undefined, { sweepMs: 20 });
    const [ann, bob] = await seated();
    await until(() => presence(ann));
    await onDatabase("update watchers set server = 'stopped' where side = 1");
    await until(() => !presence(ann));
    await bob.ask('watch');
    await until(() => presence(ann));
    expect((await ann.ask('glance')).state.enemy.name).toBe('Bob');
  });

  test('a phrase that is said while a side is away is there when it returns, once', async () => {
    const [ann, bob] = await seated();
    bob.socket.disconnect();
    await until(() => presence(ann) === false);
    for (const phrase of ['Oops', 'Good luck']) await ann.ask('say', { phrase });
    const heard = [];
    for (const tab of [browser({ secret: bob.secret }), browser({ secret: bob.secret })]) {
      await tab.ask('watch', { code: bob.code });
      heard.push(tab.heard.filter(([event]) => event === 'phrase'));
    }
    expect(heard).toEqual([[['phrase', 'Good luck']], []]);
  });

  test('a phrase that is said to a hidden tab is there when the game is opened on another device', async () => {
    const [ann, bob] = await seated();
    await bob.ask('watch', { isHidden: true });
    await ann.ask('say', { phrase: 'Oops' });
    await bob.ask('watch', { isHidden: true });
    const [player] = await asPlayers([bob]);
    expect(player.getStatus().said.enemy).toBe('Oops');
  });

  test('a shot fired while the server is down lands once it is back, and both see it', async () => {
    const players = await asPlayers(await battle());
    await restart(async () => {
      await until(() => players[0].getStatus().connection === 'lost');
      players[0].attack(at('a1'));
      expect(players[0].getStatus().inFlight).toEqual([at('a1')]);
      expect(refusal(() => players[0].attack(at('a2')))).toMatch('out-of-turn');
    });
    await until(() => players.every((player) => player.getSnapshot().log.length > 0));
    expect(players[1].getSnapshot()).toMatchObject({ isMyTurn: true, own: { shots: [{ result: 'hit' }] } });
    expect(players[0].getStatus()).toMatchObject({
      connection: 'connected',
      inFlight: [],
      refusal: null,
      rewinds: 0,
    });
  });

  test('a server that comes back with less of a game is followed, and play goes on from there', async () => {
    const sides = await battle();
    await fireInTurn(sides, 'd4');
    const [backup] = await onDatabase('select * from games');
    await fireInTurn(sides, 'd4 a1 c3');
    const players = await asPlayers(sides);
    const all = (test) => until(() => players.every((player) => test(player.getSnapshot())));
    await restart(async () => {
      await until(() => players[0].getStatus().connection === 'lost');
      players[0].attack(at('b1'));
      await onDatabase(`update games set number = ${backup.number}, game = '${backup.game}'`);
    });
    await all(({ log }) => log.length === 1);
    players[1].attack(at('b2'));
    await all(({ log }) => log.length === 2);
    for (const player of players) expect(player.getStatus()).toMatchObject({ rewinds: 1, inFlight: [] });
    expect(players[0].getSnapshot()).toMatchObject({ isMyTurn: true, own: { shots: [{ at: at('b2') }] } });
  });

  test('a move that meets a fault is sent again until it is stored', async () => {
    const players = await asPlayers(await battle());
    await onDatabase('alter table games rename to lost');
    players[0].attack(at('a1'));
    await until(() => players[0].getStatus().refusal);
    expect(players[0].getStatus()).toMatchObject({ refusal: { code: 'fault' }, inFlight: [at('a1')] });
    await onDatabase('alter table lost rename to games');
    await until(() => players[1].getSnapshot().isMyTurn && !players[0].getStatus().refusal);
    expect(players[0].getSnapshot().log).toHaveLength(1);
  });

  test('a game from a newer server is left alone, and so is its database', async () => {
    const ann = await invited();
    const { database } = await openDatabase(world.place, () => {});
    await database.updateTable('games').set({ game: '{"version":99}', number: 9 }).execute();
    expect((await ann.ask('call-off')).refusal.message).toContain('needs a newer server');
    await database
      .insertInto('kysely_migration')
      .values({ name: '999 later', timestamp: '2999-01-01' })
      .execute();
    await database.destroy();
    await restart(async () => {
      await expect(start()).rejects.toThrow('a newer version of Battleships has used this database');
      world.place = { ...world.place, database: undefined, data: `${world.place.data}/site` };
    });
  });
});

describe('trouble', () => {
  test('a database that fails is logged in one line, and the player is told to wait', async () => {
    const ann = await invited();
    await onDatabase('alter table games rename to lost');
    expect((await ann.ask('glance')).refusal).toEqual({
      code: 'fault',
      message: 'The server is in trouble, and cannot take moves just now.',
      reason: 'The server is in trouble, and cannot take moves just now.',
      retryAfterMs: 1000,
    });
    expect(world.logged.at(-1)).toMatch(
      /^fault: \w*(E|e)rror: .*(no such table: games|relation "games" does not exist)$/,
    );
    await onDatabase('alter table lost rename to games');
    expect((await ann.ask('glance')).state.me.name).toBe('Ann');
  });

  test('a server that closes leaves nobody shown as there, and one that starts clears away what has lapsed', async () => {
    await seated();
    await browser().ask('seek', { person: person('Someone') });
    const counts = async () => {
      const rows = await onDatabase(
        'select (select count(*) from games) g, (select count(*) from watchers) w, (select count(*) from seekers) s',
      );
      return Object.values(rows[0]).map(Number);
    };
    expect(await counts()).toEqual([1, 2, 1]);
    await restart(async () => expect(await counts()).toEqual([1, 0, 0]));
    await restart(() => (world.clock += 30 * DAY));
    expect(await counts()).toEqual([0, 0, 0]);
  });

  test('a socket that leaves as it sits down is not left there', async () => {
    const [ann, bob] = await seated();
    bob.socket.disconnect();
    const tab = browser({ secret: bob.secret });
    await tab.ask('look', { code: bob.code });
    tab.socket.emit('request', { version: PROTOCOL, type: 'watch', code: bob.code }, () => {}).disconnect();
    await ann.ask('watch');
    let seats;
    await until(async () => (seats = await onDatabase('select side from watchers')).length === 1);
    expect(seats).toEqual([{ side: 0 }]);
  });
});

onPostgres('on PostgreSQL', () => {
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
      await ann.ask('call-off');
      await until(() => bob.state.calledOff);
      expect(bob.state.calledOff.by).toBe('enemy');
    } finally {
      await other.close();
    }
  });

  test('connections that the database drops are logged, and play goes on', async () => {
    const sides = await battle();
    const oldSockets = sides.map(({ socket }) => socket.id);
    await onDatabase(
      'select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    await until(() =>
      world.logged.some((line) => line.startsWith('fault: the database connection failed: ')),
    );
    // Once the server listens again, it has its browsers reconnect.
    await until(() => sides.every(({ socket }) => socket.connected && !oldSockets.includes(socket.id)));
    for (const side of sides) await until(async () => !(await side.refusal('watch')));
    await fireInTurn(sides, 'a1');
    expect(sides[1].state.battle.isMyTurn).toBe(true);
    // It could not close if it still counted a dropped connection as lent.
    await restart();
  });
});
