// Real devices, each with its own modules, storage and cookie, against a real server.
import { cpSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { across, cases, cells } from '../../../domain/support/testing.js';
import { onDatabase, ORIGIN, restart, world } from '../../../server/referee/testing.js';

jest.mock('../../games/battle/soundMoves.js', () => ({ soundMoves: () => () => {} }));

const realFetch = fetch;
let current;

/** A browser's storage, which is full once it has `room` characters. */
function newStorage(device) {
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      if (JSON.stringify({ ...this, [key]: text }).length > device.room)
        throw new DOMException('Full', 'QuotaExceededError');
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.create(methods);
}

beforeAll(() => {
  Object.assign(globalThis, { addEventListener() {}, navigator: { userAgent: '' } });
  Object.defineProperty(globalThis, 'localStorage', { get: () => current.storage });
  globalThis.fetch = async (path, { headers, body }) => {
    const device = current;
    device.requests.push(body);
    if (device.line === 'down') throw new TypeError('Offline');
    const response = await realFetch(`http://127.0.0.1:${world.server.port}/${path}`, {
      method: 'POST',
      headers: { ...headers, origin: ORIGIN, cookie: device.cookie, connection: 'close' },
      body,
    });
    if (device.line === 'loses replies') throw new TypeError('Cut off');
    device.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? device.cookie;
    // The test has one clock, so a device's is made fast by putting the server's back.
    const date = new Date(Date.now() - device.fastBy).toUTCString();
    return new Response(response.body, { status: response.status, headers: { date } });
  };
});

function newDevice() {
  const device = { cookie: '', line: 'up', room: Infinity, fastBy: 0, requests: [], page: undefined };
  device.storage = newStorage(device);
  return Object.assign(device, {
    reload: () => (device.page = undefined),
    /** The site's modules, as this device has them. */
    use() {
      current = device;
      if (!device.page)
        jest.isolateModules(() => {
          const paths = [
            './syncLogbook',
            '../../server/post',
            '../../server/serverTime',
            '../files/backup',
            '../../games/storage/games',
            '../../daily/dailyFleet',
            '../../games/battle/openGame',
            '../../storage/settings',
            '../../testing',
            '../../../domain/rules/rules',
          ];
          device.page = Object.assign({}, ...paths.map((path) => jest.requireActual(path)));
        });
      return device.page;
    },
    /** Does something by the device's own clock. */
    act(deed) {
      const page = device.use();
      page.recallServerTime();
      const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + device.fastBy);
      deed(page);
      clock.mockRestore();
    },
    sync: () => device.use().syncLogbook(),
    play(id, shots = ['a1']) {
      const { keepGame, savedBattle, defineRules } = device.use();
      const [rules, fleet] = [defineRules({ rows: 1, cols: 4, fleet: [4] }), [across('a1', 4)]];
      const log = shots.flatMap((each) => [each, each]).slice(0, 7);
      const result = log.length === 7 ? { at: Date.now() + device.fastBy, won: true, shots: 4 } : null;
      keepGame(savedBattle({ id, rules, ownFleet: fleet, enemyFleet: fleet, result }, log.join(' ')));
    },
    lines: () =>
      device
        .use()
        .allSummaries()
        .map(({ id, shots }) => `${id.split('_')[0]} ${shots}`)
        .sort(),
  });
}

async function linkedDevices(count, devices = Array.from({ length: count }, newDevice)) {
  await devices[0].use().signUp();
  for (const device of devices.slice(1)) {
    const { link } = await devices[0].use().post({ type: 'offer-link' });
    await device.use().postAsPlayer({ type: 'link', code: link.code });
  }
  return devices;
}

const HOUR = 3_600_000;

/** Fires at a day's fleet from wherever the device has got to. `from` picks the line of play. */
function playDaily({ dailyGame, openGame }, { from, count }) {
  const game = dailyGame('2027-01-01');
  const { players, start } = openGame(game);
  const stop = start();
  const untried = game.record.ships
    .flatMap(cells)
    .filter((at) => !game.record.shots.some(({ row, col }) => at.row === row && at.col === col));
  for (const at of [...untried.slice(from), ...untried.slice(0, from)].slice(0, count)) players[0].attack(at);
  stop();
}

test('three devices that play, fork, import, link and go offline by wrong clocks keep every game, and count each once', async () => {
  const devices = [newDevice(), newDevice(), newDevice()];
  const often = (fields) => ({ weight: 3, arbitrary: fc.record(fields) });
  const act = fc.oneof(
    often({
      play: fc.constantFrom('one', 'two'),
      shots: fc.shuffledSubarray(['a1', 'b1', 'c1', 'd1'], { minLength: 1 }),
    }),
    often({ daily: fc.record({ from: fc.nat(2), count: fc.constantFrom(3, 17) }) }),
    often({ line: fc.constantFrom('up', 'up', 'down', 'loses replies') }),
    fc.constant({ removes: true }),
    fc.record({ importsFrom: fc.nat(2) }),
    fc.record({ name: fc.constantFrom('Ann', 'Bob') }),
  );
  const steps = fc.array(fc.tuple(fc.nat(2), act), { maxLength: 20, size: 'max' });
  const clocks = fc.array(fc.constantFrom(0, -HOUR, HOUR), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(steps, clocks, fc.boolean(), async (steps, clocks, linksLast) => {
      for (const [i, device] of devices.entries())
        Object.assign(device, { cookie: '', line: 'up', fastBy: clocks[i], storage: newStorage(device) });
      for (const device of devices) await device.use().signUp();
      await linkedDevices(3, linksLast ? devices.slice(0, 2) : devices);
      const played = new Set();
      let spare;
      for (const [i, [index, { play, shots, daily, line, removes, importsFrom, name }]] of steps.entries()) {
        const device = devices[index];
        const file = devices[importsFrom]?.use().exportEverything();
        const { readSummary, removeGame, importEverything } = device.use();
        if (play) device.play(play, shots);
        if (daily) device.act((page) => playDaily(page, daily));
        if (name) device.act(({ changeSettings }) => changeSettings({ name }));
        if (line) await Object.assign(device, { line }).sync();
        if (file) await importEverything(file);
        // One step makes a game, and a later one removes it, on whichever device has it by then.
        if (removes && spare && readSummary(spare)) {
          removeGame(readSummary(spare));
          played.delete(`${spare} A1 A1`);
          spare = undefined;
        } else if (removes && !spare) device.play((spare = `spare${i}`));
        for (const each of device.lines())
          if (!each.startsWith('spare') || each.startsWith(`${spare} `)) played.add(each);
      }
      for (const device of devices) device.line = 'up';
      if (linksLast) await devices[2].sync().then(() => linkedDevices(2, [devices[0], devices[2]]));
      for (const device of [...devices, ...devices]) expect((await device.sync()).refusal).toBeUndefined();

      const furthest = [...played]
        .filter((line) => ![...played].some((other) => other.startsWith(`${line} `)))
        .sort();
      const endedIn = (games) => games.filter(({ result }) => result).map(({ id }) => id);
      const { name } = devices[0].use().readSettings();
      const counted = endedIn(devices[0].use().countedSummaries());
      const ended = new Set(endedIn(devices[0].use().allSummaries()).map((id) => id.split('_')[0]));
      expect(counted.map((id) => id.split('_')[0])).toEqual([...ended]);
      for (const device of devices) {
        const { readSettings, countedSummaries, hasChangesToSend } = device.use();
        expect([device.lines(), readSettings().name, endedIn(countedSummaries())]).toEqual([
          furthest,
          name,
          counted,
        ]);
        expect(hasChangesToSend()).toBe(false);
      }
    }),
    { numRuns: cases(25, 3) },
  );
});

test('a device whose clock is an hour slow keeps its later edit', async () => {
  const [laptop, phone] = await linkedDevices(2, [
    newDevice(),
    Object.assign(newDevice(), { fastBy: -HOUR }),
  ]);
  laptop.fastBy = -5000;
  laptop.act(({ changeSettings }) => changeSettings({ name: 'Earlier' }));
  phone.act(({ changeSettings }) => changeSettings({ name: 'Later' }));
  for (const device of [laptop, phone, laptop]) await device.sync();
  expect(laptop.use().readSettings().name).toBe('Later');
});

test('a game with an illegal move stays aside, and a sound copy of it takes its place', async () => {
  const [laptop, phone] = await linkedDevices(2);
  laptop.play('one');
  laptop.storage['battleships:game:one'] = laptop.storage['battleships:game:one'].replace(
    'A1 A1',
    'A1 A1 A1',
  );
  await laptop.sync();
  laptop.use().readGame('one');
  await laptop.sync();
  expect(laptop.lines()).toEqual([]);
  phone.play('one');
  for (const device of [phone, laptop]) await device.sync();
  expect([laptop.lines(), phone.lines()]).toEqual([['one A1 A1'], ['one A1 A1']]);
});

test('a cleared browser gets all of it back, and then a visit is one small request', async () => {
  const [ann] = await linkedDevices(1);
  for (let i = 0; i < 300; i++) ann.play(`game${i}`);
  ann.use().changeSettings({ name: 'Ann', theme: 'night', muted: true });
  await ann.sync();
  Object.assign(ann, { storage: newStorage(ann) }).reload();
  await ann.sync();
  expect(ann.lines()).toHaveLength(300);
  expect(ann.use().readSettings()).toMatchObject({ name: 'Ann', theme: 'system', muted: false });
  Object.assign(ann, { requests: [] }).reload();
  await ann.sync();
  expect(ann.requests.map(({ length }) => length < 200)).toEqual([true]);
});

(process.env.TEST_DATABASE_URL ? test.skip : test)(
  'a server that is restored from an older backup is sent what it lost, though it has moved on since',
  async () => {
    const [laptop, phone] = await linkedDevices(2);
    await restart(() => cpSync(world.place.data, `${world.place.data}-backup`, { recursive: true }));
    laptop.play('lost');
    await laptop.sync();
    await restart(() => cpSync(`${world.place.data}-backup`, world.place.data, { recursive: true }));
    rmSync(`${world.place.data}-backup`, { recursive: true });
    for (const id of ['new1', 'new2']) phone.play(id);
    for (const device of [phone, laptop, phone]) await device.sync();
    for (const device of [laptop, phone])
      expect(device.lines()).toEqual(['lost A1 A1', 'new1 A1 A1', 'new2 A1 A1']);
  },
);

test('two logbooks that are linked are merged', async () => {
  const devices = [newDevice(), newDevice()];
  for (const [i, device] of devices.entries()) {
    device.play(`own${i}`);
    device.play('daily', ['a1', ['b1', 'c1'][i]]);
    await device.use().signUp();
    await device.sync();
  }
  await linkedDevices(2, devices);
  for (const device of [devices[1], devices[0]]) await device.sync();
  for (const device of devices)
    expect(device.lines()).toEqual(['daily A1 A1 B1 B1', 'daily A1 A1 C1 C1', 'own0 A1 A1', 'own1 A1 A1']);
});

test('a browser with no room still sends each game, and after a reload does not send an older state', async () => {
  const [ann] = await linkedDevices(1);
  ann.play('one');
  await ann.sync();
  ann.room = JSON.stringify(ann.storage).length + 3;
  ann.play('one', ['a1', 'b1']);
  ann.play('two');
  await ann.sync();
  ann.reload();
  await ann.sync();
  expect(ann.lines()).toEqual(['one A1 A1 B1 B1', 'two A1 A1']);
});

test('a value that this build cannot read is left as it is on both sides', async () => {
  const [newer, older] = await linkedDevices(2);
  const writes = ['game:one', 'flags'].map((key) => ({ key, value: '{"version":99}' }));
  await newer.use().post({ type: 'sync', from: { revision: 0, digest: 0 }, writes });
  older.play('one');
  older.storage['battleships:game:two'] = '{"version":99}';
  expect((await older.sync()).refusal).toBeUndefined();
  expect(await onDatabase('select key, value from logbooks order by revision')).toEqual(writes);
  expect([older.lines(), older.storage['battleships:game:two']]).toEqual([['one A1 A1'], '{"version":99}']);
});

test('a device whose player has deleted the copy keeps its games, and does not send them again', async () => {
  const [laptop, phone] = await linkedDevices(2);
  phone.play('one');
  await phone.sync();
  await laptop.use().post({ type: 'erase' });
  await phone.sync();
  await phone.use().signUp();
  await phone.sync();
  expect([phone.lines(), await onDatabase('select key from logbooks')]).toEqual([['one A1 A1'], []]);
});

test('a browser that deleted the copy does so again after a restore, though it has no cookie by then', async () => {
  const [laptop] = await linkedDevices(2);
  laptop.play('one');
  await laptop.sync();
  const tables = ['players', 'player_ids', 'devices', 'logbooks'];
  await onDatabase(...tables.map((table) => `create table old_${table} as select * from ${table}`));
  await laptop.use().post({ type: 'erase' });
  await laptop.sync();
  await onDatabase(
    ...tables.flatMap((table) => [`delete from ${table}`, `insert into ${table} select * from old_${table}`]),
  );
  laptop.reload();
  expect(await laptop.use().repeatRevocations()).toBe(true);
  expect(await onDatabase('select key from logbooks')).toEqual([]);
});
