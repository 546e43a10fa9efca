import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import { across } from '../../domain/support/testing.js';
import { ENGLISH } from '../../languages/Language.js';
import {
  battle,
  browser,
  fireInTurn,
  invited,
  onDatabase,
  person,
  restart,
  rules,
  world,
} from '../referee/testing.js';
import { until } from '../testing.js';

const receiver = createECDH('prime256v1');
const keys = { p256dh: receiver.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };

/** Stands in for a browser's push service. It gives each of `answers` in turn, with null none, and with 'reset' it hangs up. */
const service = { origin: '', received: [], answers: [] };
const http = createServer(async (request, response) => {
  const text = decrypt(await buffer(request), {
    version: 'aes128gcm',
    privateKey: receiver,
    authSecret: keys.auth,
  });
  service.received.push({ ...JSON.parse(text), headers: request.headers });
  const [status = 201] = service.answers.splice(0, 1);
  if (status === 'reset') request.socket.resetAndDestroy();
  else if (status)
    response
      .writeHead(await status, { 'retry-after': '1', location: '/elsewhere' })
      .end(status === 403 ? `BadJwtToken\nfor ${service.origin}${request.url}` : '');
});

beforeAll(async () => {
  await once(http.listen(0, '127.0.0.1'), 'listening');
  service.origin = `http://127.0.0.1:${http.address().port}`;
});
afterAll(() => http.close().closeAllConnections());
beforeEach(async () => {
  Object.assign(service, { received: [], answers: [] });
  await restart(undefined, { pushOrigin: service.origin });
});

const subscribe = (side, endpoint = `${service.origin}/token`) =>
  side.refusal('subscribe', { subscription: { endpoint, keys } });
const told = (count) =>
  until(() => service.received.length >= count).then(() =>
    service.received.map(({ body }) => ENGLISH.say(body)),
  );

async function away(side) {
  await subscribe(side);
  await side.ask('watch', { isHidden: true });
}

test('a player who is not looking hears of a friend joining, their turn, the result and a rematch', async () => {
  const ann = await invited();
  await away(ann);
  const bob = browser();
  await bob.ask('join', { code: ann.code, person: person('Bob') });
  await bob.ask('watch');
  await told(1);
  await onDatabase(`update games set game = replace(game, '"first":0', '"first":1'), number = number + 1`);
  for (const side of [ann, bob]) await side.ask('ready', { ships: [across('a1', 2)] });
  await until(() => ann.state.battle);
  await fireInTurn([ann, bob], 'a1');
  await told(2);
  await fireInTurn([ann, bob], 'd4 b1');
  await told(3);
  await bob.ask('rematch');
  await told(4);
  await bob.ask('create', { person: person('Bob'), rules, pace: null, to: ann.state.me.id });
  expect(await told(5)).toEqual([
    'Bob has joined your game.',
    'It is your shot against Bob.',
    'Bob has won.',
    'Bob wants to play again.',
    'Bob invites you to a game.',
  ]);
  const { headers, ...notice } = service.received[1];
  expect(notice).toEqual({
    title: { reason: 'Your turn' },
    body: { reason: 'It is your shot against {name}.', values: { name: 'Bob' } },
    code: ann.code,
  });
  expect(headers).toMatchObject({
    topic: ann.code,
    authorization: expect.stringContaining((await ann.ask('push-key')).pushKey),
  });
});

test('a turn is urgent and ends at its deadline, a result is neither, and both have one token', async () => {
  const sides = await battle({ pace: 30 });
  await away(sides[1]);
  await fireInTurn(sides, 'd4');
  await told(1);
  await sides[0].ask('resign');
  await told(2);
  const [turn, result] = service.received.map(({ headers }) => headers);
  expect([turn.urgency, result.urgency, result.ttl]).toEqual(['high', 'normal', '604800']);
  expect(Number(turn.ttl)).toBeGreaterThan(0);
  expect(Number(turn.ttl)).toBeLessThanOrEqual(30);
  expect(result.authorization).toBe(turn.authorization);
});

test('a player who is looking is not notified', async () => {
  const sides = await battle();
  await subscribe(sides[1]);
  await fireInTurn(sides, 'd4 d4');
  await away(sides[1]);
  await sides[0].ask('resign');
  await until(() => service.received.some(({ title }) => title.reason === 'Victory'));
  expect(service.received).toHaveLength(1);
});

test('the keys outlast a restart', async () => {
  const ann = browser();
  const before = await ann.ask('push-key');
  await restart();
  expect(await ann.ask('push-key')).toEqual(before);
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', undefined],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', undefined],
  ['https://web.push.apple.com/a', undefined],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', undefined],
  ['http://fcm.googleapis.com/a', 'invalid-input'],
  ['https://fcm.googleapis.com:8443/a', 'invalid-input'],
  ['https://fcm.googleapis.com.elsewhere.test/a', 'invalid-input'],
  ['https://fcm.googleapis.com@elsewhere.test/a', 'invalid-input'],
  ['https://notpush.apple.com/a', 'invalid-input'],
])('a subscription to %s is answered with %s', async (endpoint, refusal) =>
  expect(await subscribe(browser(), endpoint)).toBe(refusal),
);

describe('a push service in trouble', () => {
  async function afterAShot(...answers) {
    service.answers = answers;
    const sides = await battle();
    await away(sides[1]);
    await fireInTurn(sides, 'd4');
    await told(1);
    return sides;
  }
  const subscriptions = async () =>
    (await onDatabase('select push from devices where push is not null')).length;

  test('that says a subscription is gone has it deleted', async () => {
    await afterAShot(410);
    await until(async () => (await subscriptions()) === 0);
    expect(world.logged.join()).not.toContain('not notified');
  });

  test.each([429, 500])('that answers %d is tried once more', async (status) => {
    await afterAShot(status);
    await told(2);
    expect([await subscriptions(), world.logged.at(-1)]).toEqual([
      1,
      `not notified: the push service answered ${status}`,
    ]);
  });

  test('that hangs up is tried once more', async () => {
    await afterAShot('reset');
    await told(2);
    expect(world.logged.at(-1)).toMatch(/^not notified: (ECONNRESET|UND_ERR_SOCKET)$/);
  });

  test('that refuses has its reason logged, without the address', async () => {
    await afterAShot(403);
    await until(() => world.logged.at(-1).startsWith('not notified'));
    expect(world.logged.at(-1)).toBe('not notified: the push service answered 403: BadJwtToken for …');
  });

  test('that redirects is not followed, and its address is not logged', async () => {
    await afterAShot(307);
    await until(() => world.logged.at(-1).startsWith('not notified'));
    expect([service.received.length, world.logged.join().includes('token')]).toEqual([1, false]);
  });

  test('that never answers holds up no move, and no stop', async () => {
    const sides = await afterAShot(null);
    await fireInTurn(sides, 'd4');
    await restart();
    expect(world.logged.join()).not.toContain('not notified');
  });
});
