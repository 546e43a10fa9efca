// Real devices, each with its own modules, storage and cookie, against a real server.
import { cpSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { across } from '../../../domain/testing.js';
import { onDatabase, ORIGIN, restart, world } from '../../../server/referee/testing.js';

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
  globalThis.addEventListener = () => {};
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
    return response;
  };
});

function newDevice() {
  const device = { cookie: '', line: 'up', room: Infinity, requests: [], page: undefined };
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
            './post',
            '../storage/games',
            '../storage/settings',
            '../../testing',
            '../../../domain/rules',
          ];
          device.page = Object.assign({}, ...paths.map((path) => jest.requireActual(path)));
        });
      return device.page;
    },
    sync: () => device.use().syncLogbook(),
    play(id, shots = ['a1']) {
      const { keepGame, savedBattle, defineRules } = device.use();
      const [rules, fleet] = [defineRules({ rows: 1, cols: 4, fleet: [4] }), [across('a1', 4)]];
      const log = shots.map((each) => `${each} ${each}`).join(' ');
      keepGame(savedBattle({ id, rules, ownFleet: fleet, enemyFleet: fleet }, log));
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

test('three devices that play, remove and go offline at random end with the same logbook, and every game', async () => {
  const devices = [newDevice(), newDevice(), newDevice()];
  const act = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        play: fc.constantFrom('one', 'two'),
        shots: fc.shuffledSubarray(['a1', 'b1', 'c1'], { minLength: 1 }),
      }),
    },
    { weight: 3, arbitrary: fc.record({ line: fc.constantFrom('up', 'up', 'down', 'loses replies') }) },
    fc.constant({ removes: true }),
    fc.record({ name: fc.constantFrom('Ann', 'Bob') }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(2), act), { maxLength: 20, size: 'max' }), async (steps) => {
      for (const device of devices)
        Object.assign(device, { cookie: '', line: 'up', storage: newStorage(device) });
      await linkedDevices(3, devices);
      const played = new Set();
      let spare;
      for (const [i, [index, { play, shots, line, removes, name }]] of steps.entries()) {
        const device = devices[index];
        const { readSummary, removeGame, changeSettings } = device.use();
        if (play) device.play(play, shots);
        if (name) changeSettings({ name });
        if (line) await Object.assign(device, { line }).sync();
        // One step makes a game, and a later one removes it, on whichever device has it by then.
        if (removes && spare && readSummary(spare)) {
          removeGame(readSummary(spare));
          played.delete(`${spare} A1 A1`);
          spare = undefined;
        } else if (removes && !spare) device.play((spare = `spare${i}`));
        for (const each of device.lines())
          if (!each.startsWith('spare') || each.startsWith(`${spare} `)) played.add(each);
      }
      for (const device of [...devices, ...devices])
        expect((await Object.assign(device, { line: 'up' }).sync()).refusal).toBeUndefined();

      const furthest = [...played]
        .filter((line) => ![...played].some((other) => other.startsWith(`${line} `)))
        .sort();
      const { name } = devices[0].use().readSettings();
      for (const device of devices) {
        expect([device.lines(), device.use().readSettings().name]).toEqual([furthest, name]);
        expect(device.use().hasChangesToSend()).toBe(false);
      }
    }),
    { numRuns: 25 },
  );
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
