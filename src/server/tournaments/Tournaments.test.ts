import { parseSquares } from '../../domain/grid/notation.js';
import { defineRules, untriedSquares } from '../../domain/index.js';
import { across, squares } from '../../domain/support/testing.js';
import { Connection } from '../../live/Connection.js';
import { Following } from '../../live/Following.js';
import { snapshotIn } from '../../live/state.js';
import { gameUnderWay } from '../../live/tournaments/view.js';
import {
  battle,
  browser,
  DAY,
  fireInTurn,
  onDatabase,
  onPostgres,
  person,
  restart,
  rules,
  strangers,
  world,
} from '../referee/testing.js';
import { serveApart, until } from '../testing.js';
import { setTimeout as sleep } from 'node:timers/promises';

const TERMS = { title: 'Cup', rules, pace: 10, form: { kind: 'rounds', length: 3 } };
const tell = (who, act, more) => who.ask('tournament', { act, ...more });
const refusalOf = async (...request) => (await tell(...request)).refusal?.code;

/** A tournament that these have entered. `view` asks how it stands. */
async function held(names, terms = {}) {
  const host = browser();
  const { code: id } = await tell(host, 'create', { ...TERMS, ...terms });
  const entrants = names.map(() => browser());
  for (const [i, each] of entrants.entries()) await tell(each, 'enter', { id, person: person(names[i]) });
  const view = async () => (await tell(host, 'follow', { id })).tournament;
  await tell(host, 'show', { id, shows: [...names.keys()] });
  return { id, host, entrants, view };
}

/** The same, begun, with each entrant at their game. */
async function begun(names = ['Ann', 'Bob'], terms = {}) {
  const cup = await held(names, terms);
  const { tournament } = await tell(cup.host, 'start', { id: cup.id });
  for (const [i, each] of cup.entrants.entries()) {
    each.code = gameUnderWay(tournament, i)?.code;
    if (each.code) await each.ask('watch');
  }
  return cup;
}

async function inBattle(sides) {
  for (const each of sides) await each.ask('ready', { ships: [across('a1', 2)] });
  await until(() => sides.every(({ state }) => state.battle));
  return sides[0].state.battle.isMyTurn ? sides : [...sides].reverse();
}

/** Lets time pass with no outage, and has a server sweep once. */
async function pass(ms, sides = []) {
  await restart(async () => {
    world.clock += ms;
    await onDatabase('delete from servers');
  });
  for (const each of sides) await each.ask('watch');
}

const table = ({ standings }) => standings.map(({ name, points, lost }) => `${name} ${points}-${lost}`);
const tellAbout = (who, act, { id }, more) => tell(who, act, { id, ...more });

describe('the host', () => {
  test.each([
    [{ title: 'x'.repeat(61) }, 'A title needs 1 to 60'],
    [{ title: ' ' }, 'A title needs 1 to 60'],
    [{ pace: 45 }, 'The pace is not valid'],
    [{ form: { kind: 'clock', length: 9 } }, 'The form'],
    [{ form: { kind: 'rounds', length: 16 } }, 'The form'],
    [{ rules: { rows: 4, cols: 4, fleet: [4, 4, 4], shipsMayTouch: false } }, 'cannot fit'],
  ])('is refused %j', async (terms, words) => {
    expect((await tell(browser(), 'create', { ...TERMS, ...terms })).refusal.message).toContain(words);
  });

  test('alone can run it, and needs two to start', async () => {
    const cup = await held(['Ann']);
    for (const act of ['start', 'end', 'doors', 'rename', 'remove', 'restore', 'show', 'names'])
      expect(
        await refusalOf(cup.entrants[0], act, { id: cup.id, entrant: 0, name: 'X', isOpen: false }),
      ).toBe('not-allowed');
    expect(await refusalOf(cup.host, 'start', { id: cup.id })).toBe('too-soon');
  });

  test('closes the doors, and opens them to a latecomer, who is paired', async () => {
    const cup = await begun(['Ann', 'Bob', 'Cy'], { form: { kind: 'clock', length: 10 } });
    const [late, entry] = [browser(), { id: cup.id, person: person('Di') }];
    await tellAbout(cup.host, 'doors', cup, { isOpen: false });
    expect(await refusalOf(late, 'enter', entry)).toBe('full');
    await tellAbout(cup.host, 'doors', cup, { isOpen: true });
    await tell(late, 'enter', entry);
    const { tournament, role } = await tell(late, 'enter', entry);
    expect([role, tournament.standings.length, tournament.games.length]).toEqual([
      { isHost: false, entrant: 3 },
      4,
      2,
    ]);
  });

  test('renames an entrant in their game too, and removes one, who loses it', async () => {
    const cup = await begun();
    const [ann, bob] = cup.entrants;
    await tellAbout(cup.host, 'rename', cup, { entrant: 0, name: 'Bob' });
    await until(() => bob.state.enemy.name === 'Bob 2');
    const { tournament } = await tellAbout(cup.host, 'remove', cup, { entrant: 0 });
    expect([table(tournament), tournament.stage]).toEqual([['Bob 1-0'], 'over']);
    await until(() => ann.state.calledOff);
    expect(ann.state).toMatchObject({ calledOff: { by: 'me' }, endedBy: 'removal' });
  });

  test('ends it now: finished games count, and the rest are stopped', async () => {
    const cup = await begun(['Ann', 'Bob', 'Cy', 'Di']);
    const [first, second] = (await cup.view()).games.map(({ sides }) => sides.map((i) => cup.entrants[i]));
    await fireInTurn(await inBattle(first), 'a1 d4 b1');
    await inBattle(second);
    const { tournament } = await tellAbout(cup.host, 'end', cup);
    expect([tournament.stage, tournament.games.length]).toEqual(['over', 1]);
    expect(tournament.standings.map(({ points, hitRate }) => [points, hitRate])).toEqual([
      [1, 1],
      [0, 0],
      [0, null],
      [0, null],
    ]);
    await until(() => second.every(({ state }) => state.calledOff && state.endedBy === 'host'));
  });

  test('carries on from a device that is linked, whichever way round', async () => {
    const cup = await held(['Ann', 'Bob']);
    const phone = browser();
    await cup.host.ask('link', { code: (await phone.ask('offer-link')).link.code });
    const tab = browser({ secret: phone.secret });
    expect((await tell(tab, 'list')).tournaments).toEqual([{ id: cup.id, title: 'Cup', stage: 'waiting' }]);
    expect((await tellAbout(tab, 'start', cup)).tournament.stage).toBe('playing');
  });
});

describe('deadlines', () => {
  test('the layout last shown is readied after 45 seconds, or else a random one', async () => {
    const { entrants } = await begun();
    await entrants[0].ask('arrange', { ships: [across('c3', 2)] });
    await pass(44_000, entrants);
    expect(entrants.map(({ state }) => state.me.isReady)).toEqual([false, false]);
    await pass(1000, entrants);
    await until(() => entrants.every(({ state }) => state.battle));
    expect(entrants.map(({ state }) => state.ships)).toMatchObject([[across('c3', 2)], [{ length: 2 }]]);
    expect(entrants[0].state.battle.log).toEqual([]);
  });

  test('a late turn is fired and marked; three in a row lose, and the loser sits out until they are back', async () => {
    const wide = defineRules({ rows: 10, cols: 10, fleet: [5] });
    const cup = await begun(['Ann', 'Bob'], { rules: wide, form: { kind: 'clock', length: 10 } });
    for (const each of cup.entrants) await each.ask('ready', { ships: [across('a1', 5)] });
    await until(() => cup.entrants.every(({ state }) => state.battle));
    const late = cup.entrants.find(({ state }) => state.battle.isMyTurn);
    const other = cup.entrants.find((each) => each !== late);
    const shoot = (who) => who.ask('fire', { squares: [untriedSquares(snapshotIn(who.state).enemy).at(-1)] });
    for (const isLate of [true, true, false, true, true]) {
      await (isLate ? pass(10_000) : late.ask('watch').then(() => shoot(late)));
      await other.ask('watch');
      await shoot(other);
    }
    expect([other.state.autoShots, other.state.ending]).toEqual([[0, 2, 6, 8], null]);
    await pass(10_000, [other]);
    expect([other.state.battle.winner, other.state.ending.onTime]).toEqual(['me', true]);
    const { standings, games } = await cup.view();
    expect([standings.map(({ attendance }) => attendance), games]).toEqual([['in', 'away'], []]);
    expect((await tellAbout(late, 'sit-out', cup, { isOut: false })).tournament.games).toHaveLength(1);
  });

  test.each([{ shotsPerTurn: 3 }, { shotsPerTurn: 3, volleys: true }])(
    'a whole turn is fired under %j',
    async (more) => {
      const { entrants } = await begun(['Ann', 'Bob'], {
        rules: { rows: 10, cols: 10, fleet: [5], ...more },
      });
      await pass(45_000);
      await pass(10_000, entrants);
      expect(entrants[0].state.autoShots).toEqual([0, 1, 2]);
    },
  );

  test('an outage costs no turn, and a player cannot call off, claim or ask for a rematch', async () => {
    const [first, second] = await inBattle((await begun()).entrants);
    await restart(() => (world.clock += 60_000));
    await first.ask('watch');
    expect(first.state.battle.log).toEqual([]);
    for (const type of ['call-off', 'claim', 'rematch'])
      expect(await second.refusal(type)).toBe('not-allowed');
  });

  test('a game that is under way when the time is up is finished, and counts', async () => {
    const cup = await begun(['Ann', 'Bob'], { form: { kind: 'clock', length: 10 } });
    await pass(600_000, cup.entrants);
    await until(() => cup.entrants[0].state.battle);
    expect((await cup.view()).stage).toBe('playing');
    await cup.entrants[0].ask('resign');
    await until(async () => (await cup.view()).stage === 'over');
    expect(table(await cup.view())).toEqual(['Bob 1-0', 'Ann 0-1']);
  });
});

describe('what is kept', () => {
  test('one that never began goes after 7 days, and one that is over after 90, with its games', async () => {
    const [idle, cup] = [await held([]), await begun()];
    await fireInTurn(await inBattle(cup.entrants), 'a1 d4 b1');
    await until(async () => (await cup.view()).stage === 'over');
    const { code } = (await cup.view()).games[0];
    const kept = async (days) => {
      await pass(days * DAY);
      return [
        await idle.view(),
        await cup.view(),
        (await browser().ask('spectate', { code })).spectatorView,
      ].map(Boolean);
    };
    expect([await kept(6.9), await kept(0.2), await kept(82.8), await kept(0.2)]).toEqual([
      [true, true, true],
      [false, true, true],
      [false, true, true],
      [false, false, false],
    ]);
    expect(await onDatabase('select code from games union select player from tournament_members')).toEqual(
      [],
    );
  });

  test('a player who erases their data leaves no name or id, and loses their game', async () => {
    const cup = await begun(['Annabel', 'Bob']);
    const [ann] = await inBattle(cup.entrants).then(() => cup.entrants);
    const { id } = ann.state.me;
    await ann.ask('erase');
    await until(async () => (await cup.view()).stage === 'over');
    expect(table(await cup.view())).toEqual(['Bob 1-0', 'A former player 0-1']);
    const stored = await onDatabase(
      'select tournament from tournaments union select game from games union select player from tournament_members',
    );
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(`Annabel|${id}`));
  });
});

describe('limits', () => {
  test('after too many wrong codes a right one is refused too, but not a link, nor someone who is in', async () => {
    const cup = await held(['Ann']);
    const { code } = await cup.view();
    const find = async (text, who = browser({ rude: true })) => {
      const reply = await tell(who, 'find', { code: text });
      return reply.refusal?.code ?? reply.code;
    };
    expect(code).toMatch(/^[B-Z]{6}$/);
    const asked = (text) =>
      Promise.all(
        Array.from({ length: 11 }, () => browser({ rude: true })).flatMap((who) =>
          Array.from({ length: 11 }, () => find(text, who)),
        ),
      );
    expect(new Set(await asked(code.toLowerCase()))).toEqual(new Set([cup.id]));
    expect((await asked('AAAAAA')).filter((answer) => answer === 'too-fast')).toHaveLength(1);
    expect([await find(code), await find(code, cup.entrants[0])]).toEqual(['too-fast', cup.id]);
    expect((await tellAbout(browser(), 'enter', cup, { person: person('Bob') })).role.entrant).toBe(1);
  });

  test('spectators who arrive together get only the places that are left', async () => {
    const { id } = await held([]);
    const rows = Array.from({ length: 497 }, (_, i) => `('s${i}', 'x', '${id}', 2)`);
    await onDatabase(`insert into watchers (socket, server, code, side) values ${rows}`);
    const crowd = Array.from({ length: 20 }, () => browser());
    await until(() => crowd.every(({ socket }) => socket.connected));
    const refusals = await Promise.all(crowd.map((who) => refusalOf(who, 'follow', { id })));
    expect(refusals.filter((code) => code !== 'full')).toEqual([undefined, undefined, undefined]);
  });

  test('two who ready and resign have five games, and then one every 20 seconds', async () => {
    const cup = await begun(['Ann', 'Bob'], { form: { kind: 'clock', length: 10 } });
    async function resignAll() {
      for (let game; (game = (await cup.view()).games[0]);) {
        for (const each of cup.entrants)
          await each.ask('ready', { code: game.code, round: 0, ships: [across('a1', 2)] });
        await cup.entrants[1].ask('resign', { code: game.code, round: 0 });
        await tellAbout(cup.host, 'doors', cup, { isOpen: true }); // answered once the result is in
      }
      return table(await cup.view());
    }
    expect(await resignAll()).toEqual(['Ann 5-0', 'Bob 0-5']);
    await pass(20_000);
    expect(await resignAll()).toEqual(['Ann 6-0', 'Bob 0-6']);
  });

  test('the 501st spectator is refused, and can still enter', async () => {
    const cup = await held([]);
    const rows = Array.from({ length: 499 }, (_, i) => `('s${i}', 'x', '${cup.id}', 2)`);
    await onDatabase(`insert into watchers (socket, server, code, side) values ${rows}`);
    const [last, extra, { id }] = [browser(), browser(), cup];
    const refusals = [];
    for (const who of [last, last, extra, cup.host]) refusals.push(await refusalOf(who, 'follow', { id }));
    expect(refusals).toEqual([undefined, undefined, 'full', undefined]);
    expect(await refusalOf(extra, 'enter', { id, person: person('Ann') })).toBeUndefined();
  });
});

describe('watching', () => {
  const spectators = ({ socket }) =>
    new Promise((resolve) => socket.on('presence', (_, count) => count && resolve(count)));

  test('either friend hands out one link, both see who comes, and the invitation shows nothing', async () => {
    const sides = await battle();
    const [invitation, guest] = [sides[0].code, browser()];
    const seen = Promise.all(sides.map(spectators));
    const [{ code }, again] = [await sides[0].ask('share'), await sides[1].ask('share')];
    expect(again.code).toBe(code);
    for (const type of ['spectate', 'share', 'watch'])
      expect(await guest.refusal(type, { code: invitation })).toBe('no-such-game');
    expect([
      await guest.refusal('look', { code: invitation }),
      await guest.refusal('look', { code }),
    ]).toEqual(['full', 'no-such-game']);
    expect((await guest.ask('spectate', { code })).spectatorView.stage).toBe('battle');
    expect(await seen).toEqual([1, 1]);
  });

  test('a spectator is sent only the new shot, and keeps up through the end and a rematch', async () => {
    const [sides, guest] = [await battle(), browser()];
    const { code } = await browser({ secret: sides[0].secret }).ask('share', { code: sides[0].code });
    const whole = async (more) => (await guest.ask('spectate', { code, ...more })).spectatorView;
    const connection = new Connection(`http://127.0.0.1:${world.server.port}/`);
    const following = new Following(connection, 'spectatorView', { type: 'spectate', code });
    world.stops.push(following.subscribe(() => {}));
    await until(() => following.getStatus().view);
    const ask = jest.spyOn(connection, 'ask');
    async function expectInStep() {
      const spectatorView = await whole();
      await until(() => following.getStatus().view.number === spectatorView.number);
      expect(following.getStatus().view).toEqual(spectatorView);
    }
    await fireInTurn(sides, 'a1 d4');
    await expectInStep();
    await fireInTurn(sides, 'b1');
    await expectInStep();
    const [, { fired, number }] = guest.heard.findLast(([event]) => event === 'spectator-update');
    expect(fired.flatMap(({ moves }) => moves).flatMap(({ shots }) => shots)).toMatchObject([
      { result: 'sunk' },
    ]);
    expect(await whole({ known: number })).toBeUndefined();
    for (const each of sides) await each.ask('rematch');
    await expectInStep();
    expect(ask).not.toHaveBeenCalled();
  });

  test('a game with a stranger has no link', async () => {
    const [, bob] = await strangers(browser(), browser());
    expect(await bob.refusal('share')).toBe('not-allowed');
  });

  test('all that a spectator is sent is the same wherever the ships lie, until the end', async () => {
    async function heardWith(fleets) {
      const cup = await begun();
      const sides = (await cup.view()).games[0].sides.map((i) => cup.entrants[i]);
      const [guest, hall, { code }] = [browser(), browser(), sides[0]];
      await guest.ask('spectate', { code });
      for (const [i, each] of sides.entries()) await each.ask('arrange', { ships: [fleets[i]] });
      for (const [i, each] of sides.entries()) await each.ask('ready', { ships: [fleets[i]] });
      await until(() => sides.every(({ state }) => state.battle));
      await fireInTurn(sides, 'a1 a1 d4 d4');
      await until(() => guest.heard.length === 6);
      const { tournament, role } = await tellAbout(hall, 'follow', cup);
      const text = JSON.stringify([guest.heard, role, { ...tournament, code: '' }]);
      expect(text).not.toMatch(new RegExp(sides.map(({ state }) => state.me.id).join('|')));
      await sides[1].ask('resign');
      await until(() => guest.heard.length === 7);
      expect(guest.heard[6][1].ending.record.players.map(({ ships }) => ships[0])).toMatchObject(fleets);
      return text.replaceAll(cup.id, '').replaceAll(code, '');
    }
    const down = { length: 2, at: squares('a1')[0], direction: 'vertical' };
    const heard = await heardWith([across('a1', 2), across('b2', 2)]);
    expect(heard).toContain('"hit"');
    expect(await heardWith([down, across('c3', 2)])).toBe(heard);
  });
});

onPostgres('two servers', () => {
  test('24 entrants, some of whom vanish, finish by themselves though one server is killed', async () => {
    // Real time passes, and the test brings each deadline of those who have vanished forward.
    const options = { ...world.place, site: `${world.place.data}/site`, sweepMs: 400 };
    await world.server.close();
    const [kept, doomed] = [await serveApart(options), await serveApart(options)];
    world.server = { port: kept.port, close: kept.kill };
    world.stops.push(doomed.kill);
    const { id, host, view } = await held([], { pace: 30, rules: { rows: 6, cols: 6, fleet: [4, 4] } });
    const [results, gone] = [new Map(), new Set()];
    let [isOver, shots] = [false, 0];

    async function play(i) {
      let me = browser({ port: i % 2 ? doomed.port : kept.port });
      async function ask(type, more) {
        const lost = new Promise((resolve) => me.socket.once('disconnect', resolve));
        const reply =
          i % 2 && doomed.isDead && me.port !== kept.port
            ? null
            : await Promise.race([me.ask(type, more), lost]).catch(() => null);
        me.socket.off('disconnect');
        if (reply && typeof reply === 'object') return reply;
        me.socket.disconnect();
        me = Object.assign(browser({ port: kept.port, secret: me.secret }), {
          port: kept.port,
          code: me.code,
          state: me.state,
        });
        return ask(type, more);
      }
      const vanish = () => (gone.add(`P${i}`), me.socket.disconnect());
      const { role } = await ask('tournament', { act: 'enter', id, person: person(`P${i}`) });
      while (!isOver) {
        const game = gameUnderWay((await ask('tournament', { act: 'follow', id })).tournament, role.entrant);
        await sleep(500);
        if (!game) continue;
        Object.assign(me, { code: game.code, state: undefined });
        if (i === 0) return vanish();
        await ask('watch');
        await ask('ready', { ships: [across('a1', 4), across('a2', 4)] });
        for (let tick = 0; !me.state.ending; await sleep(50)) {
          if (tick++ % 20 === 0) await ask('watch');
          if (i % 8 === 1 && me.state.battle?.log.length > 3) return vanish();
          if (!me.state.battle?.isMyTurn) continue;
          await ask('fire', { squares: [untriedSquares(snapshotIn(me.state).enemy)[0]] });
          if (++shots === 100) await ((doomed.isDead = true), doomed.kill());
        }
        results.set(game.code, me.state.battle.winner === 'me' ? me.state.me.name : me.state.enemy.name);
      }
    }
    const playing = Promise.all(Array.from({ length: 24 }, (_, i) => play(i)));
    await until(async () => (await view()).standings.length === 24);
    await tell(host, 'start', { id, shows: [...Array(24).keys()] });
    const vanished = ['P0', 'P1', 'P9', 'P17'];
    await until(async () => {
      await sleep(300);
      for (const { code, number, game } of await onDatabase('select * from games where deadline > 1')) {
        const { sides, record } = JSON.parse(game);
        const awaited = record
          ? [sides[parseSquares(record.shots).length % 2]]
          : sides.filter(({ ships }) => !ships);
        // A server trusts the game that it remembers for as long as the number is the same.
        if (awaited.every(({ person }) => gone.has(person.name)))
          await onDatabase(
            `update games set deadline = 1, number = ${number + 1}, game = (game::jsonb || '{"deadline": 1, "number": ${number + 1}}')::text where code = '${code}' and number = ${number}`,
          );
      }
      return (isOver = (await view()).stage === 'over');
    });
    await playing;

    const { standings, games, round } = await view();
    const nameOf = (entrant) => standings.find((line) => line.entrant === entrant).name;
    const winners = new Map(games.map(({ code, sides, winner }) => [code, nameOf(sides[winner])]));
    expect([doomed.isDead, round, results.size > 25]).toEqual([true, 3, true]);
    expect([...results].filter(([code, name]) => winners.get(code) !== name)).toEqual([]);
    const stored = (await onDatabase('select code, game from games')).map(({ code, game }) => [
      code,
      JSON.parse(game).sides.find(({ wins }) => wins).person.name,
    ]);
    expect([new Map(stored), games.length]).toEqual([winners, stored.length]);
    for (const { name, points, hasHadBye } of standings)
      expect(points - Number(hasHadBye)).toBe(stored.filter(([, winner]) => winner === name).length);
    expect(
      standings
        .filter(({ attendance }) => attendance === 'away')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(vanished.sort());
    expect(kept.output()).not.toContain('fault');
  }, 120_000);
});

describe('two entrants who link their devices', () => {
  const link = async ([first, second]) => second.ask('link', (await first.ask('offer-link')).link);

  test('before the start have one place', async () => {
    const cup = await held(['Ann', 'Bob', 'Cy']);
    await link(cup.entrants);
    expect(table(await cup.view()).sort()).toEqual(['Ann 0-0', 'Cy 0-0']);
  });

  test('during their game keep the first place, which wins it', async () => {
    const cup = await begun();
    await inBattle(cup.entrants);
    await link(cup.entrants);
    await pass(0);
    expect(table(await cup.view())).toEqual(['Ann 1-0', 'Bob 0-1']);
  });
});
