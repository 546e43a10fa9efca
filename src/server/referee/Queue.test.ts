import { RULES } from '../../domain/index.js';
import { cases } from '../../domain/support/testing.js';
import { until } from '../testing.js';
import { browser, onDatabase, onPostgres, restart, seated, seek, start, world } from './testing.js';

const waiting = async () => (await onDatabase('select * from seekers')).length;

async function crowd(size, ports = [world.server.port]) {
  const seekers = Array.from({ length: size }, (_, i) =>
    browser({ rude: true, port: ports[i % ports.length] }),
  );
  expect((await Promise.all(seekers.map((each) => seek(each)))).filter(({ refusal }) => refusal)).toEqual([]);
  await until(() => seekers.every(({ code }) => code));
  return seekers;
}

test('a class at one address is paired two by two, round after round, without asking twice', async () => {
  for (let round = 1; round <= cases(5, 2); round++) {
    const seekers = await crowd(30);
    expect(new Set(seekers.map(({ code }) => code)).size).toBe(15);
    expect(await onDatabase('select code from games')).toHaveLength(15 * round);
    const { update } = await seekers[0].ask('watch');
    expect(update).toMatchObject({ rules: RULES.classic, pace: 60, withAnyone: true, msLeft: 90_000 });
  }
});

test('a place lasts as long as its socket, however quiet that is', async () => {
  const [gone, quiet, last] = [browser(), browser(), browser()];
  await seek(gone, 'Gone');
  gone.socket.disconnect();
  await until(async () => (await waiting()) === 0);
  expect(await seek(quiet, 'Quiet')).toEqual({});
  world.clock += 3_600_000;
  await seek(last);
  await until(() => quiet.code && last.code);
  expect(last.code).toBe(quiet.code);
});

test('asking again gives the same game, and a new socket a new place', async () => {
  const [ann] = await crowd(2);
  expect(await seek(ann)).toEqual({ code: ann.code });
  expect(await seek(browser({ secret: ann.secret }))).toEqual({});
});

test('two tabs of one browser are not paired with each other, and get one game', async () => {
  const [tab, bob] = [browser(), browser()];
  const otherTab = browser({ secret: tab.secret });
  for (const seeker of [tab, otherTab, bob]) await seek(seeker);
  await until(() => tab.code && otherTab.code && bob.code);
  expect(await onDatabase('select code from games')).toEqual([{ code: tab.code }]);
});

test('it says so when the game cannot be stored, and pairs the two once it can', async () => {
  const [ann, bob] = [browser(), browser()];
  await seek(ann);
  await onDatabase('alter table games rename to lost');
  expect((await seek(bob)).refusal.code).toBe('fault');
  await onDatabase('alter table lost rename to games');
  await seek(bob);
  await until(() => ann.code && bob.code);
  expect(ann.code).toBe(bob.code);
});

test('nobody is paired with someone whose server has stopped', async () => {
  await onDatabase(`insert into seekers values ('a', 'stopped', 'hash', '{}', 0, null)`);
  await seek(browser());
  expect(await onDatabase('select code from seekers')).toEqual([{ code: null }]);
});

test('a club’s site says whose it is, and with strangers off seats only friends', async () => {
  const says = async () => (await fetch(`http://127.0.0.1:${world.server.port}/server.json`)).json();
  expect(await says()).toEqual({ hasServer: true, allowsStrangers: true });
  const club = { club: 'Harbour School', contact: 'Ask Kim', allowsStrangers: false };
  await restart(undefined, club);
  expect(await says()).toEqual({ hasServer: true, ...club });
  expect((await seek(browser())).refusal.code).toBe('not-allowed');
  expect(await waiting()).toBe(0);
  expect((await seated())[0].state.enemy.name).toBe('Bob');
});

onPostgres('on PostgreSQL', () => {
  test('two servers pair a crowd between them, and leave no game over', async () => {
    const other = await start();
    try {
      const seekers = await crowd(30, [world.server.port, other.port]);
      expect(new Set(seekers.map(({ code }) => code)).size).toBe(15);
      expect(await onDatabase('select code from games')).toHaveLength(15);
    } finally {
      await other.close();
    }
  });
});
