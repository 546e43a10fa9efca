import { defineRules, Player } from '../../domain/index.js';
import { across, at, down, sonar, squares, torpedo } from '../../domain/support/testing.js';
import { PROTOCOL } from '../../live/protocol.js';
import { afterSpectatorUpdate } from '../../live/spectatorView.js';
import { recordIn, snapshotIn } from '../../live/state.js';
import { until } from '../testing.js';
import {
  agree,
  asPlayers,
  battle,
  browser,
  DAY,
  fireInTurn,
  invited,
  onDatabase,
  person,
  restart,
  rules,
  seated,
  world,
} from './testing.js';

describe('an invitation', () => {
  test('shows who invites and the rules, and looking takes no seat', async () => {
    const ann = await invited({ pace: 30 });
    for (const visitor of [browser(), browser()])
      expect(await visitor.ask('look', { code: ann.code })).toEqual({
        invitation: { from: person('Ann'), rules, pace: 30, isForMe: false },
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
      (world.clock += days * 86_400_000),
      [await alone.refusal('glance'), await ann.refusal('glance')]
    );
    expect(await open(6.9)).toEqual([undefined, undefined]);
    expect(await open(0.2)).toEqual(['no-such-game', undefined]);
    expect(await open(22.8)).toEqual(['no-such-game', undefined]);
    expect(await open(0.2)).toEqual(['no-such-game', 'no-such-game']);
    await restart();
    await restart(() => (world.clock = 1e12));
    expect(await browser().refusal('look', { code: alone.code })).toBe('no-such-game');
  });

  test('can be called off until the battle begins, and everyone is told by whom', async () => {
    const [ann, bob] = await seated();
    expect(await browser().refusal('call-off', { code: ann.code, round: 0 })).toBe('no-such-game');
    await bob.ask('call-off');
    await agree([ann, bob]);
    expect([ann, bob].map(({ state }) => [state.calledOff, state.msLeft])).toEqual([
      [{ by: 'enemy', onTime: false }, null],
      [{ by: 'me', onTime: false }, null],
    ]);
    expect(await ann.refusal('ready', { ships: [across('a1', 2)] })).toBe('stale');
    expect(await (await battle())[0].refusal('call-off')).toBe('too-soon');

    const alone = await invited();
    await alone.ask('call-off');
    for (const type of ['look', 'join'])
      expect((await browser().ask(type, { code: alone.code, person: person('Bob') })).refusal).toEqual({
        code: 'called-off',
        message: 'Ann called this game off.',
        reason: '{name} called this game off.',
        values: { name: 'Ann' },
      });
  });

  test.each(['Åsa', '李', '🚢', 'علي', 'A\u200dB'])('takes the name %s', async (name) =>
    expect((await invited({ person: person(name) })).state.me.name).toBe(name),
  );

  test.each([
    [{ person: person('x'.repeat(25)) }, 'A name needs 1 to 24'],
    [{ person: person(' ') }, 'A name needs 1 to 24'],
    [{ person: person('a\u202eb') }, 'A name needs 1 to 24'],
    ...['\u200b', '\u3164', '\u2800 \uffa0', '\u0301\ufe0f'].map((name) => [
      { person: person(name) },
      'visible',
    ]),
    [{ rules: { ...rules, rows: 5, cols: 5, fleet: [{ length: 6, name: 'Long' }] } }, 'cannot fit'],
    [{ rules: defineRules({ rows: 2, cols: 5, fleet: [3, 3, 3] }) }, 'cannot fit'],
    [{ rules: { ...rules, fleet: [{ length: 2, name: 'x'.repeat(64) }] } }, '63 characters'],
    [{ rules: null }, 'Rules are missing'],
    [{ pace: 5 }, 'The pace is not valid.'],
    [{ to: 'short' }, 'The to is not valid.'],
    [{ rules: { ...rules, rows: 27 } }, 'Rows must be'],
    [{ rules: { ...rules, rows: 1, cols: 1 } }, 'cannot fit'],
    [{ padding: 'x'.repeat(16_000) }, 'over 16 kB'],
    [{ version: PROTOCOL - 1 }, 'Reload the page'],
    [{ version: PROTOCOL + 1 }, 'The server is older'],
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
    expect(await ann.refusal('fire', { squares: squares('a1') })).toBe('not-started');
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
    expect((await first.ask('glance')).state).toMatchObject({
      battle: { log: [{ by: 'me' }] },
      ships: [across('a1', 2)],
    });
  });

  test('ends with the record from each side, and a rematch needs both and swaps who begins', async () => {
    const sides = await battle();
    const [first, second] = sides;
    expect(await first.refusal('rematch')).toBe('too-soon');
    await fireInTurn(sides, 'a1 d4 b1');
    for (const { state } of sides)
      expect(Player.restore(recordIn(state))[0].getSnapshot()).toEqual(snapshotIn(state));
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
        recordIn(state).resigned,
        state.me.wins,
        state.msLeft,
      ]),
    ).toEqual([
      ['enemy', 1, 1, null],
      ['me', 0, 0, null],
    ]);
  });

  test('can be claimed only by the side that waits, only once the time is up, and not so soon with no clock', async () => {
    const [[, untimed], sides] = [await battle(), await battle({ pace: 30 })];
    const [first, second] = sides;
    world.clock += 40_000;
    await fireInTurn(sides, 'd4');
    expect(first.state.msLeft).toBe(30_000);
    world.clock += 29_999;
    expect(await first.refusal('claim')).toBe('too-soon');
    world.clock += 1;
    expect([await second.refusal('claim'), await untimed.refusal('claim')]).toEqual(['too-soon', 'too-soon']);
    await first.ask('claim');
    expect(first.state).toMatchObject({ battle: { winner: 'me' }, ending: { onTime: true } });
    for (const side of sides) await side.ask('rematch', { round: 0 });
    for (const side of sides) await side.ask('ready', { round: 1, ships: [across('a1', 2)] });
    await second.ask('resign', { round: 1 });
    expect(second.state.ending.onTime).toBe(false);
  });

  test('with no clock can be claimed after seven days', async () => {
    const [first, second] = await battle();
    world.clock += 7 * DAY - 1;
    expect((await second.ask('claim')).refusal).toMatchObject({ code: 'too-soon', retryAfterMs: 500 });
    world.clock += 1;
    expect([await first.refusal('claim'), await second.refusal('claim')]).toEqual(['too-soon', undefined]);
    expect(second.state).toMatchObject({ battle: { winner: 'me' }, ending: { onTime: true } });
  });

  test.each([
    [30, 90_000],
    [null, 7 * DAY],
  ])('at a pace of %s leaves %d ms to arrange, and then can be ended with no result', async (pace, ms) => {
    const [ann, bob] = await seated({ pace });
    await ann.ask('ready', { ships: [across('a1', 2)] });
    await agree([ann, bob]);
    world.clock += ms - 1;
    expect(await ann.refusal('claim')).toBe('too-soon');
    world.clock += 1;
    expect([await bob.refusal('claim'), await ann.refusal('claim')]).toEqual(['too-soon', undefined]);
    await agree([ann, bob]);
    expect(bob.state).toMatchObject({
      calledOff: { by: 'enemy', onTime: true },
      enemy: { wins: 0 },
      ships: [],
    });
  });

  test('has an offer of a rematch that can be withdrawn, and a clock for the new fleets', async () => {
    const sides = await battle({ pace: 60 });
    await sides[0].ask('resign');
    await sides[0].ask('rematch');
    await sides[1].ask('rematch', { wanted: false });
    await sides[0].ask('rematch', { wanted: false });
    await sides[1].ask('rematch');
    await agree(sides);
    expect(sides[0].state).toMatchObject({
      round: 0,
      me: { wantsRematch: false },
      enemy: { wantsRematch: true },
    });
    await sides[0].ask('rematch');
    expect(sides[0].state).toMatchObject({ round: 1, msLeft: 90_000 });
  });

  test('sends no more for a late shot than for an early one, and no old shot to a seat that has them', async () => {
    const sides = await battle({ rules: { ...rules, rows: 9, cols: 9 } });
    await fireInTurn(sides, 'c1 c1 c2 c2 c3 c3 c4 c4 c5 c5 c6 c6');
    const shots = sides[0].heard.filter(([event, value]) => event === 'update' && value.battle?.log.length);
    const sizes = shots.map(([, update]) => JSON.stringify(update).length);
    expect(sizes).toHaveLength(12);
    // A two-digit state number, and a two-digit count of shots.
    expect(sizes[10] - sizes[0]).toBe(2);
    const { update } = await sides[0].ask('watch', { known: { round: 0, moves: 11 } });
    expect([update.battle.log.length, sides[0].state.battle.log.length]).toEqual([1, 12]);
  });

  test('passes chat lines to the other side, and nothing else', async () => {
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

describe('weapons and islands', () => {
  const armed = defineRules({ ...rules, islands: squares('d1'), weapons: { sonar: 1, torpedo: 2 } });
  const use = async (sides, move) => {
    const reply = await sides.find(({ state }) => state.battle.isMyTurn).ask('use', { move });
    await agree(sides);
    return reply.refusal?.code;
  };

  test('each side, and a spectator, hears every move, through a restart too', async () => {
    const sides = await battle({ rules: armed });
    const watcher = browser();
    const { code } = sides[0];
    let { spectatorView } = await watcher.ask('spectate', await sides[0].ask('share'));
    sides[0].code = code;
    for (const move of [sonar('b2'), torpedo('a1', 'right'), sonar('d4')])
      expect(await use(sides, move)).toBeUndefined();
    const updates = () => watcher.heard.filter(([event]) => event === 'spectator-update');
    await until(() => updates().length === 3);
    for (const [, update] of updates()) spectatorView = afterSpectatorUpdate(spectatorView, update);
    const [mine, theirs] = sides.map(({ state }) => snapshotIn(state));
    expect([mine.charges, mine.enemy.pings, theirs.log.length]).toEqual([
      { me: 0, enemy: 2 },
      [{ at: at('b2'), contact: true }],
      1,
    ]);
    expect(spectatorView.views).toEqual(expect.arrayContaining([mine.enemy, theirs.enemy]));
    await restart();
    await until(() => sides[0].socket.connected);
    expect(snapshotIn((await sides[0].ask('watch')).update)).toEqual(mine);
  });

  test('a weapon that cannot be paid for, a shot at land, and a weapon sent as a square are refused', async () => {
    const sides = await battle({ rules: { ...armed, charges: 0 } });
    expect(await use(sides, sonar('b2'))).toBe('no-charges');
    expect(await sides[0].refusal('fire', { squares: squares('d1') })).toBe('on-land');
    expect(await sides[0].refusal('fire', { squares: [sonar('b2')] })).toBe('invalid-input');
  });

  test('the site’s own client uses them, and ends with a record that replays', async () => {
    const players = await asPlayers(await battle({ rules: armed }));
    const [first] = players;
    for (const move of [sonar('a1'), at('b1'), at('d4'), torpedo('a1', 'down')]) {
      const { number } = first.getStatus().state;
      players.find((player) => player.getSnapshot().isMyTurn).use(move);
      await until(() => players.every((player) => player.getStatus().state.number > number));
    }
    expect(Player.restore(recordIn(first.getStatus().state))[0].getSnapshot()).toEqual(first.getSnapshot());
  });

  test('two fleets that have answered the same sonar alike give the same messages', async () => {
    async function heardByAnn(bobsShip) {
      const sides = await battle({ rules: armed }, bobsShip);
      if (sides[0].state.me.name !== 'Ann') return heardByAnn(bobsShip);
      sides[0].heard.length = 0;
      for (const move of [sonar('c3'), torpedo('a1', 'right')]) await use(sides, move);
      const messages = sides[0].heard.filter(([event]) => event !== 'presence');
      return messages.map((message) => JSON.stringify(message).replace(/"[\da-f]{16,20}"/g, 'id'));
    }
    const messages = await heardByAnn(across('c3', 2));
    expect(messages.join()).toContain('"contact":true');
    expect(await heardByAnn(down('b3', 2))).toEqual(messages);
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
      return messages.map((message) => JSON.stringify(message).replace(/"[\da-f]{16,20}"/g, 'id')).sort();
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
    expect(stranger.heard.flatMap(([, value]) => Object.keys(value))).toEqual(Array(4).fill('refusal'));
  });

  test('a socket that turns to another game hears no more of the first', async () => {
    const [[first, second], other] = [await battle(), await invited()];
    await second.ask('join', { code: other.code, person: person('Bob') });
    await second.ask('watch');
    await first.ask('fire', { squares: squares('a1') });
    await second.ask('look');
    expect(second.state.battle).toBeNull();
  });

  test('neither the log nor the database holds one', async () => {
    const [first] = await battle();
    await first.ask('fire', { squares: first.secret });
    const stored = JSON.stringify(await onDatabase('select * from games, devices'));
    expect(world.logged).toEqual([
      `Battleships is at http://127.0.0.1:${world.server.port}/`,
      'refused: invalid-input, from 127.0.0.1',
    ]);
    expect([stored.includes('Ann'), stored.includes(first.secret)]).toEqual([true, false]);
  });
});
