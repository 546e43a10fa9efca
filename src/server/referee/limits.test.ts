import { PROTOCOL } from '../../live/protocol.js';
import { newSecret, until } from '../testing.js';
import { clientAddress } from './clientAddress.js';
import { battle, browser, invited, person, restart, rules, seated, world } from './testing.js';

describe('limits', () => {
  test('a socket may send 20 messages a second, and a flood is logged once', async () => {
    const [{ code }, rude] = [await invited(), browser({ rude: true })];
    const replies = await Promise.all(Array.from({ length: 100 }, () => rude.ask('look', { code })));
    expect(replies.slice(0, 20)).toEqual(Array(20).fill({ invitation: expect.anything() }));
    expect(replies[20].refusal).toMatchObject({
      code: 'too-fast',
      message: 'Too many messages. Try again in 1 s.',
    });
    expect(world.logged.filter((line) => line.includes('too-fast'))).toHaveLength(1);
  });

  test('a flood hides no other refusal from the log, and is logged again once its wait is over', async () => {
    const [{ code }, rude] = [await invited(), browser({ rude: true })];
    const flood = () => Promise.all(Array.from({ length: 100 }, () => rude.ask('look', { code })));
    const count = (kind) => world.logged.filter((line) => line.includes(kind)).length;
    await flood();
    await until(async () => (await rude.refusal('look', { code: 'ab' })) === 'no-such-game');
    await flood();
    expect([count('too-fast'), count('no-such-game')]).toEqual([1, 1]);
    world.clock += 1000;
    await flood();
    expect(count('too-fast')).toBe(2);
  });

  const from = (address) =>
    browser({ rude: true, headers: { 'x-forwarded-for': `${newSecret()}, ${address}` } });
  const invite = (side) => side.refusal('create', { person: person('Ann'), rules, pace: null });

  /** Makes 120 requests from one address, within each socket's limit. */
  async function useUp(address, request) {
    const refusals = [];
    for (let socket = 0; socket < 8; socket++) {
      const side = from(address(socket));
      for (let i = 0; i < 15; i++) refusals.push(await request(side));
    }
    return [...new Set(refusals)];
  }

  test('an address has 120 wrong links, and past them its right ones still open', async () => {
    const { code } = await invited();
    expect(
      await useUp(
        () => '192.0.2.1',
        (side) => side.refusal('look', { code: '\0' }),
      ),
    ).toEqual(['no-such-game']);
    const bob = from('192.0.2.1');
    expect((await bob.ask('look', { code: 'ab' })).refusal.message).toMatch(
      /^Too many wrong links from this address\. Try again in \d+ s\.$/,
    );
    expect(await bob.refusal('look', { code })).toBeUndefined();
    expect(await bob.refusal('join', { code, person: person('Bob') })).toBeUndefined();
    expect(await invite(bob)).toBeUndefined();
  });

  test.each([
    [false, 'too-fast', 1],
    [true, undefined, 0],
  ])('an address has 120 invitations (trusting a proxy: %s)', async (trustProxy, fromElsewhere, warnings) => {
    await restart(undefined, { trustProxy });
    expect(await useUp((socket) => `[2001:db8:0:1::${socket}]:${1000 + socket}`, invite)).toEqual([
      undefined,
    ]);
    expect(await invite(from('2001:db8:0:1:ffff::1'))).toBe('too-fast');
    expect(await from('2001:db8:0:1::1').refusal('seek', { person: person('Ann') })).toBeUndefined();
    expect(await invite(from('2001:db8:0:2::1'))).toBe(fromElsewhere);
    expect(world.logged.filter((line) => line.includes('--trust-proxy'))).toHaveLength(warnings);
  });

  test.each([
    ['::ffff:192.0.2.1', undefined, '192.0.2.1'],
    ['2001:DB8:0:1:2:3:4:5', undefined, '2001:db8:0:1::/64'],
    ['127.0.0.1', '198.51.100.1, 192.0.2.34', '192.0.2.34'],
    ['127.0.0.1', '192.0.2.34:50123', '192.0.2.34'],
    ['127.0.0.1', '[2001:db8::7]:443', '2001:db8::/64'],
    ['127.0.0.1', '[::ffff:192.0.2.34]', '192.0.2.34'],
    ['127.0.0.1', 'unknown\nfault: forged', '127.0.0.1'],
  ])('%s, forwarding for %j, counts as %s', (peer, header, counted) =>
    expect(clientAddress(peer, header)).toBe(counted),
  );

  test('a message may be 16 kB, and a refusal that is no wrong code costs no try', async () => {
    const { code } = await invited();
    const sized = (bytes) => {
      const message = { version: PROTOCOL, type: 'look', code, padding: '' };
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
    first.socket.emit('request', { version: PROTOCOL });
    for (const junk of [
      undefined,
      null,
      7,
      [],
      { version: PROTOCOL },
      { version: PROTOCOL, type: 'fire', code: {} },
    ])
      expect((await first.socket.emitWithAck('request', junk)).refusal.code).toMatch(
        /invalid-input|outdated/,
      );
    expect((await first.ask('glance')).state.number).toBe(3);
  });
});
