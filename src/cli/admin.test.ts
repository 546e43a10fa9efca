import fc from 'fast-check';
import { held, idOf, named } from '../server/admin/testing.js';
import { restart, world } from '../server/referee/testing.js';
import { formatJson } from './adminReports.js';
import { battleships } from './battleships.js';
import { run } from './testing.js';

const { env } = process;
const atTerminal = (args, terminal, version) =>
  battleships(args, { ...terminal, stdin: Object.assign(terminal.stdin, { isTTY: true }) }, version);
const command = (...args) => run(battleships, ['admin', ...args]);
const answering = (input, ...args) => run(atTerminal, ['admin', ...args], { input });
const json = async (...args) => JSON.parse((await command(...args, '--json')).out);
const UNSAFE = /[^\n\P{Cc}]|[\u2028-\u202e\u2066-\u2069]/u;

beforeEach(async () => {
  const { data, database = '' } = world.place;
  jest.replaceProperty(process, 'env', { ...env, DATA_DIR: data, DATABASE_URL: database });
  await restart(() => (world.clock = Date.now()), { now: Date.now, sweepMs: 50 });
});

test('stats and find print tables, or JSON', async () => {
  const { id, view } = await held([], { title: 'Half-term cup' });
  const [hal, { code }] = [await idOf('Hal'), await view()];
  expect((await command('stats')).out).toMatch(/^Players +1\n[^]*^Database +[\d.]+ [kM]B$/m);
  expect(await json('stats')).toMatchObject({ players: 1, tournaments: 1, servers: 1 });
  expect((await command('find', 'hal')).out.replace(/\d{4}-\d\d-\d\d/, '2030-01-01').split('\n')).toEqual([
    'Player            Last seen   Banned  Names',
    `${hal}  2030-01-01  no      "Hal"`,
    '',
    'Tournament            Code    Stage    Entrants  Host              Title',
    `${id}  ${code}  waiting  0         ${hal}  "Half-term cup"`,
    '',
  ]);
  expect(await json('find', 'hal')).toMatchObject([
    { kind: 'player', id: hal },
    { kind: 'tournament', id },
  ]);
  expect([await json('find', 'nobody'), (await command('find', 'nobody')).out]).toEqual([
    [],
    'No name or title holds that text.\n',
  ]);
});

test('a name stays text wherever it is printed', async () => {
  const name = 'Eve\x1b[2J\x9b1m\x7f\r\n\u202e"\u2028!';
  await named(name);
  const [{ id, name: read }] = await json('find', 'eve');
  expect(read).toBe(name);
  for (const args of [
    ['find', 'eve'],
    ['find', 'eve', '--json'],
    ['ban', id],
    ['unban', id],
    ['erase', id],
  ]) {
    const { out, err } = await answering('y\n', ...args);
    expect(out).toContain(String.raw`"Eve\u001b[2J\u009b1m\u007f\r\n\u202e\"\u2028!"`);
    expect(out + err).not.toMatch(UNSAFE);
  }
});

test('any text is printed safely, and reads back whole', () => {
  expect(formatJson('Zoë 👩‍👧 海')).toBe('"Zoë 👩‍👧 海"');
  const unit = fc.oneof(
    fc.nat(0x200),
    fc.integer({ min: 0x2000, max: 0x2070 }),
    fc.constantFrom(0xd800, 0xe0041),
  );
  fc.assert(
    fc.property(fc.string({ unit: unit.map((point) => String.fromCodePoint(point)) }), (text) => {
      expect(formatJson(text)).not.toMatch(UNSAFE);
      expect(JSON.parse(formatJson(text))).toBe(text);
    }),
    { seed: 1 },
  );
});

test('what cannot be undone needs a yes, from a terminal or from --yes', async () => {
  const { id, view } = await held([]);
  const hal = await idOf('Hal');
  for (const args of [
    ['erase', hal],
    ['close', id],
  ]) {
    expect(await run(battleships, ['admin', ...args], { input: 'y\n' })).toEqual({
      status: 1,
      out: '',
      err: expect.stringContaining('add --yes'),
    });
    for (const input of ['\n', 'no\n', ''])
      expect(await answering(input, ...args)).toEqual({
        status: 1,
        out: '',
        err: expect.stringMatching(/Go on\? .*nothing was changed/),
      });
  }
  const { stage, code } = await view();
  expect([stage, (await json('stats')).players]).toEqual(['waiting', 1]);
  expect((await answering('Yes\n', 'close', code.toLowerCase())).out).toBe(`Closed "Cup" (${id}).\n`);
  expect((await command('close', `https://club.example/#/tournament/${id}/screen`)).out).toContain(
    'already over',
  );
  expect([await json('erase', hal, '--yes'), (await json('stats')).players]).toEqual([{ erased: hal }, 0]);
});

test('a ban asks nothing, and lists what its player was hosting', async () => {
  const [{ id }, hal] = [await held([]), await idOf('Hal')];
  expect((await command('ban', hal)).out).toMatch(new RegExp(`^Banned "Hal"[^]*admin close[^]*${id}`));
  expect(await json('find', hal)).toMatchObject([{ isBanned: true }]);
  expect((await command('unban', hal)).out).toContain('is no longer banned');
  expect((await command('unban', hal)).out).toContain('was not banned');
});

test('a wrong id or folder fails with one line', async () => {
  for (const [args, cause] of [
    [['erase', 'Hal', '--yes'], 'no player has this id'],
    [['ban', '0123456789abcdef'], 'no player has this id'],
    [['close', 'BCDFGH', '--yes'], 'no tournament has this id or code'],
    [['carry-over', 'postgres://unused'], '(is for PostgreSQL|a server is using)'],
    [['stats', '--data', `${world.place.data}/mistyped`], 'mistyped holds no Battleships database'],
  ])
    expect(await command(...args)).toEqual({
      status: 1,
      out: '',
      err: expect.stringMatching(`^battleships: .*${cause}.*\n$`),
    });
});
