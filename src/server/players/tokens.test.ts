// The public client, against a real server.
import { io } from 'socket.io-client';
import { autoplay, BattleshipsError, defineRules, untriedSquares } from '../../domain/index.js';
import { across, at, down, squares } from '../../domain/support/testing.js';
import { connect } from '../../live/index.js';
import { Connection } from '../../live/Connection.js';
import { MESSAGES_A_SECOND, PROTOCOL } from '../../live/protocol.js';
import { battle, browser, onDatabase, person, restart, rules, world } from '../referee/testing.js';
import { Refused } from '../referee/Refused.js';
import * as credentials from './credentials.js';
import { newSecret, until } from '../testing.js';

const site = () => `http://127.0.0.1:${world.server.port}/`;
const FLEET = [across('a1', 2)];
const firstUntried = (view) => untriedSquares(view)[0];
const codeOf = (promise) =>
  promise.then(
    () => 'no refusal',
    (error) => (error instanceof BattleshipsError ? error.code : error),
  );
const thrownBy = (act) => codeOf((async () => act())());

async function client(name, more) {
  const made = await connect(site(), { name, ...more });
  world.stops.push(made.close);
  return made;
}

/** Ann's game and Bob's. */
async function seats(terms = { rules }, bobsOptions = {}) {
  const ann = await (await client('Ann')).invite(terms);
  return [ann, await (await client('Bob', bobsOptions)).join(ann.link)];
}

/** The same, with whoever begins first. */
async function inBattle(terms) {
  const games = await seats(terms);
  await Promise.all(games.map((game) => game.ready(FLEET)));
  await until(() => games.every((game) => game.getSnapshot().phase === 'battle'));
  return games[0].getSnapshot().isMyTurn ? games : games.reverse();
}

/** A socket that speaks the protocol by hand, and records all that it is sent. */
function bare(token, origin) {
  const socket = io(site(), {
    path: '/live/',
    transports: ['websocket'],
    forceNew: true,
    auth: { token },
    extraHeaders: origin ? { origin } : {},
  });
  const heard = [];
  socket.onAny((_, message) => heard.push(message));
  world.sockets.push(socket);
  async function ask(request) {
    heard.push(await socket.emitWithAck('request', { version: PROTOCOL, ...request }));
    return heard.at(-1);
  }
  return { heard, ask };
}

describe('a game', () => {
  test('is played by autoplay through a restart, and then again', async () => {
    const games = await inBattle({ rules: { rows: 6, cols: 6, fleet: [2] } });
    world.stops.push(
      ...games.map((game) => autoplay(game, { choose: (view) => untriedSquares(view).at(-1) })),
    );
    await until(() => games[0].getSnapshot().log.length > 6);
    await restart();
    expect(await Promise.all(games.map((game) => game.finished()))).toEqual(['me', 'enemy']);
    expect(games[0].getSnapshot().log).toHaveLength(71);

    await Promise.all(games.map((game) => game.rematch()));
    expect(games.map((game) => game.getSnapshot().phase)).toEqual(['setup', 'setup']);
  });

  test('refuses an illegal move at once, as a Player does, and a second before the first is answered', async () => {
    const [first, second] = await inBattle({ rules: defineRules({ ...rules, weapons: { barrage: 6 } }) });
    expect(await thrownBy(() => second.attack(at('a1')))).toBe('out-of-turn');
    expect(await thrownBy(() => first.attack(at('z9')))).toBe('off-grid');
    expect(await thrownBy(() => first.fire(squares('a1 a2')))).toBe('invalid-input');
    expect(await thrownBy(() => first.use({ ...at('b2'), weapon: 'sonar' }))).toBe('no-weapon');
    expect(await thrownBy(() => first.use({ ...at('b2'), weapon: 'barrage' }))).toBe('no-charges');
    first.attack(at('d4'));
    expect(first.getSnapshot()).toMatchObject({ isMyTurn: false, shotsLeft: 0 });
    expect(await thrownBy(() => first.attack(at('d3')))).toBe('out-of-turn');
    await until(() => second.getSnapshot().isMyTurn);
    second.use(at('d4'));
    await until(() => first.getSnapshot().isMyTurn);
    expect(await thrownBy(() => first.attack(at('d4')))).toBe('already-fired');
    first.resign();
    await first.finished();
    expect(await thrownBy(() => first.attack(at('d3')))).toBe('game-over');
  });

  test('makes a move again if something else changed the game first', async () => {
    const [first] = await inBattle();
    await restart(async () => {
      first.attack(at('d4'));
      await onDatabase(
        `update games set number = number + 1, game = replace(game, '"number":' || number, '"number":' || (number + 1))`,
      );
    });
    await until(() => first.getSnapshot().log.length > 0);
    expect(first.getSnapshot().enemy.shots).toEqual([{ at: at('d4'), result: 'miss' }]);
  });

  test('has no winner if it is given up before the battle', async () => {
    const [ann, bob] = await seats();
    expect(await codeOf(ann.ready([]))).toBe('fleet-incomplete');
    bob.resign();
    expect(await Promise.all([ann.finished(), bob.finished()])).toEqual([null, null]);
    expect(await codeOf(ann.ready(FLEET))).toBe('called-off');
  });

  test('ends with an error once its page is no longer allowed, and does not send its move for ever', async () => {
    const [first] = await inBattle();
    await restart(async () => {
      first.attack(at('d4'));
      jest.spyOn(credentials, 'checkOrigin').mockRejectedValue(new Refused('not-allowed', 'No more.'));
    });
    expect([await codeOf(first.finished()), first.getStatus().error.message]).toEqual([
      'not-allowed',
      'No more.',
    ]);
  });

  test('stops waiting when its client is closed', async () => {
    const ann = await client('Ann');
    const game = await ann.invite();
    const waiting = codeOf(game.finished());
    ann.close();
    expect([await waiting, await codeOf(ann.invite())]).toEqual(['closed', 'closed']);
  });
});

describe('a refusal', () => {
  test('names its cause', async () => {
    const [ann] = await seats();
    const eve = await client('Eve');
    expect(await codeOf(eve.join(ann.link))).toBe('full');
    expect(await codeOf(eve.join(`${site()}#/live/${'0'.repeat(20)}`))).toBe('no-such-game');
    expect(await codeOf(eve.join('hello'))).toBe('invalid-input');
    expect(await codeOf(eve.enter('BCDFGH', () => {}))).toBe('no-such-game');
    expect(await codeOf(eve.invite({ pace: 5 }))).toBe('invalid-input');
    expect(await codeOf(eve.invite({ rules: { rows: 2, cols: 2, fleet: [9] } }))).toBe('cannot-fit');
    expect(await codeOf(client(''))).toBe('invalid-input');
    expect(await codeOf(client('Eve', { token: 'short' }))).toBe('invalid-input');
    expect(await codeOf(client('Eve', { token: newSecret() }))).toBe('no-player');
    for (const address of ['not an address', 'http://127.0.0.1:99999', 'http://[/'])
      expect(await codeOf(connect(address, { name: 'Eve' }))).toBe('invalid-input');
    await restart(async () => expect(await codeOf(client('Eve'))).toBe('unreachable'));
  });

  test.each([PROTOCOL - 1, PROTOCOL + 1])(
    'tells a program of version %i what the server speaks',
    async (version) => {
      const { refusal } = await bare(newSecret()).ask({ type: 'greet', isNew: true, version });
      expect(refusal).toMatchObject({
        code: 'outdated',
        message: expect.stringContaining(`version ${PROTOCOL}`),
      });
    },
  );
});

test('the client holds back a message that would be over the limit for its second', async () => {
  const connection = new Connection(site(), { token: (await client('Ann')).token });
  world.stops.push(connection.open());
  await until(() => connection.getStatus() === 'connected');
  const began = performance.now();
  const greet = () => connection.ask({ type: 'greet', isNew: false });
  await Promise.all(Array.from({ length: MESSAGES_A_SECOND + 1 }, greet));
  expect(performance.now() - began).toBeGreaterThan(1000);
});

test('a link whose # an app has written as %23 still leads to its server and its game', async () => {
  const ann = await (await client('Ann')).invite({ rules });
  const link = ann.link.replace('#', '%23');
  const bob = await connect(link, { name: 'Bob' });
  world.stops.push(bob.close);
  expect((await bob.join(link)).link).toBe(ann.link);
});

describe('a token', () => {
  test('is the same player next time, and neither the log nor the database holds it', async () => {
    const first = await client('Ann');
    const game = await first.invite({ rules });
    await game.ready(FLEET);
    first.close();
    const again = await (await client('Ann', { token: first.token })).join(`Come and play: ${game.link}.`);
    expect(again.getSnapshot().own.ships).toMatchObject(FLEET);
    const kept = JSON.stringify([await onDatabase('select * from games, devices'), world.logged, game.link]);
    expect(first.token).toMatch(/^[\da-f]{32}$/);
    expect(kept).not.toContain(first.token);
  });

  test('reaches nobody else’s game, even with the secret of their cookie', async () => {
    const [first] = await battle();
    const [stranger, thief] = [bare((await client('Eve')).token), bare(first.secret)];
    const about = {
      code: first.code,
      round: 0,
      state: first.state.number,
      phrase: 'Oops',
      squares: squares('a1'),
    };
    for (const type of ['watch', 'fire', 'resign', 'say', 'share']) {
      expect((await stranger.ask({ type, ...about })).refusal.code).toBe('no-such-game');
      expect((await thief.ask({ type, ...about })).refusal.code).toBe('no-player');
    }
    expect([...stranger.heard, ...thief.heard].flatMap(Object.keys)).toEqual(Array(10).fill('refusal'));
  });

  test('is sent the same by two hidden fleets that answer alike', async () => {
    async function heardByAnn(bobsShip) {
      const [ann, bob] = [await client('Ann'), await client('Bob')];
      const mine = await ann.invite({ rules });
      const theirs = await bob.join(mine.link);
      await mine.ready(FLEET);
      await theirs.ready([bobsShip]);
      if (theirs.getSnapshot().isMyTurn) return heardByAnn(bobsShip);
      const [wire, code] = [bare(ann.token), mine.link.split('/').at(-1)];
      const { update } = await wire.ask({ type: 'watch', code });
      await wire.ask({ type: 'fire', code, state: update.number, squares: squares('c3') });
      await wire.ask({ type: 'watch', code });
      const messages = wire.heard.filter((message) => typeof message === 'object');
      return JSON.stringify(messages).replace(/"[\da-f]{16,20}"/g, 'id');
    }
    const messages = await heardByAnn(across('c3', 2));
    expect(messages).toContain('"hit"');
    expect(await heardByAnn(down('c2', 2))).toBe(messages);
  });

  test('cannot wait for anyone', async () => {
    const { token } = await client('Eve');
    expect((await bare(token).ask({ type: 'seek', person: person('Eve') })).refusal.code).toBe('not-allowed');
    expect(await browser().refusal('seek', { person: { ...person('Eve'), isBot: true } })).toBe(
      'not-allowed',
    );
  });
});

test('a page on another origin gets nothing, with a token or without, unless that origin is allowed', async () => {
  await restart(undefined, { allowedOrigins: ['https://friend.test'] });
  const ann = await client('Ann');
  const look = { type: 'look', code: (await ann.invite()).link.split('/').at(-1) };
  expect((await bare(ann.token, 'https://friend.test').ask(look)).code).toBe(look.code);
  expect((await bare(undefined, new URL(site()).origin).ask(look)).invitation.from.name).toBe('Ann');
  for (const origin of ['https://other.test', 'http://friend.test', 'null']) {
    const [withToken, without] = [bare(ann.token, origin), bare(undefined, origin)];
    for (const request of [{ type: 'greet', isNew: true }, look]) {
      expect(await withToken.ask(request)).toEqual({
        refusal: expect.objectContaining({ code: 'not-allowed' }),
      });
      expect(await without.ask(request)).toEqual({ refusal: expect.objectContaining({ code: 'no-player' }) });
    }
  }
});

test('the site still works behind a proxy that does not pass Host on', async () => {
  const { link } = await (await client('Ann')).invite();
  const visitor = browser({ headers: { host: 'backend.test' } });
  expect((await visitor.ask('look', { code: link.split('/').at(-1) })).invitation.from.name).toBe('Ann');
});

test("a page on the server's own origin may use a token without being allowed by name", async () => {
  const ann = await client('Ann');
  const code = (await ann.invite()).link.split('/').at(-1);
  expect(await bare(ann.token, new URL(site()).origin).ask({ type: 'look', code })).toEqual({ code });
});

describe('a bot', () => {
  async function tournament() {
    const host = browser();
    const terms = { title: 'Cup', rules, pace: 60, form: { kind: 'rounds', length: 3 } };
    const { code: id } = await host.ask('tournament', { act: 'create', ...terms });
    const act = async (act, more) => (await host.ask('tournament', { id, act, ...more })).tournament;
    const entered = (count) => until(async () => (await act('follow')).standings.length === count);
    return { link: `${site()}#/tournament/${id}`, code: (await act('follow')).code, act, entered };
  }
  const names = ({ standings }) => standings.map(({ name }) => name.replace(/\s/, ' '));
  async function play(game) {
    await game.ready(FLEET);
    world.stops.push(autoplay(game, { choose: firstUntried }));
  }

  test('is marked to its opponent', async () => {
    const [ann, bob] = await seats({ rules }, { isBot: true });
    await until(() => ann.getStatus().enemy);
    expect(ann.getStatus().enemy).toMatchObject({ name: 'Bot Bob', isBot: true });
    expect(bob.getStatus().enemy).toMatchObject({ name: 'Ann', isBot: false });
  });

  test('enters only where the host allows it, and stays marked under any name', async () => {
    const { link, act, entered } = await tournament();
    const bot = await client('Deep', { isBot: true });
    expect(await codeOf(bot.enter(link, play))).toBe('not-allowed');
    await act('bots', { areAllowed: true });
    const entry = codeOf(bot.enter(link, play));
    await entered(1);
    expect(names(await act('follow'))).toEqual([expect.stringMatching(/^Bot \u2068\w+ \w+\u2069$/)]);
    expect(names(await act('show', { shows: [0] }))).toEqual(['Bot Deep']);
    expect(names(await act('rename', { entrant: 0, name: 'Sam' }))).toEqual(['Bot Sam']);
    await act('remove', { entrant: 0 });
    expect(await entry).toBe('not-allowed');
  });

  test('is handed each of its games once, by link or by code, and then the table', async () => {
    const { link, code, act, entered } = await tournament();
    const onGame = jest.fn(play);
    const entries = [];
    for (const [i, typed] of [link, code, code.toLowerCase(), link].entries()) {
      entries.push((await client(`Player ${i}`)).enter(typed, onGame));
      await entered(i + 1);
    }
    await act('start', { shows: [0, 1, 2, 3] });
    const tables = await Promise.all(entries);
    expect(onGame).toHaveBeenCalledTimes(12);
    expect(tables.map((table) => table.find(({ isMe }) => isMe).name)).toEqual(
      [0, 1, 2, 3].map((i) => `Player ${i}`),
    );
    expect(tables[0].reduce((sum, { points }) => sum + points, 0)).toBe(6);
  });

  test('stops when its signal aborts, though its function never settles and the tournament is over', async () => {
    const { link, act, entered } = await tournament();
    const [leaving, games] = [new AbortController(), []];
    const stuck = (game) => new Promise(() => games.push(game));
    const entries = [];
    for (const name of ['Ann', 'Bob'])
      entries.push((await client(name)).enter(link, stuck, { signal: leaving.signal }).catch(String));
    await entered(2);
    await act('start');
    await until(() => games.length === 2);
    await act('end');
    await Promise.all(games.map((game) => game.finished()));
    leaving.abort(new Error('Enough'));
    expect(await Promise.all(entries)).toEqual(['Error: Enough', 'Error: Enough']);
  });

  test('that throws gives its game up and sits out', async () => {
    const { link, act, entered } = await tournament();
    const broken = (await client('Broken'))
      .enter(link, () => Promise.reject(new Error('Oops')))
      .catch(String);
    await entered(1);
    const games = [];
    void codeOf((await client('Sound')).enter(link, (game) => games.push(game.finished())));
    await entered(2);
    await act('start');
    expect(await broken).toBe('Error: Oops');
    // The result reaches the table a moment after the game has ended.
    await until(async () => (await act('follow')).standings.some(({ points }) => points > 0));
    expect((await act('follow')).standings).toMatchObject([
      { entrant: 1, points: 1 },
      { entrant: 0, attendance: 'out' },
    ]);
  });
});
