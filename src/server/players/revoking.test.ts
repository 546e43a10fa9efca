import { readFileSync, rmSync } from 'node:fs';
import { backUp, restore } from '../database/backups.js';
import { battle, browser, DAY, onDatabase, person, post, restart, rules, world } from '../referee/testing.js';

const START = { revision: 0, digest: 0 };
const TABLES = ['players', 'player_ids', 'devices', 'logbooks', 'games', 'revocations'];
const onSqlite = process.env.TEST_DATABASE_URL ? describe.skip : describe;
const file = (name) => `${world.place.data}/${name}`;
const bare = async (secret, request) =>
  (await post(secret, request, { headers: { connection: 'close' } })).json();
const standing = async ({ secret }) => (await bare(secret, { type: 'sync' })).refusal?.code ?? 'linked';
const standings = (...devices) => Promise.all(devices.map(standing));
const repeat = ({ receipts }) => bare('', { type: 'repeat', receipts });
const write = (device) =>
  device.ask('sync', { from: START, writes: [{ key: 'game:one', value: '"Zebedee"' }] });
const idOf = async (device) => (await device.ask('devices')).devices.find(({ isThis }) => isThis).id;
const drop = async (owner, device) => owner.ask('drop', { device: await idOf(device) });

async function linked(first) {
  const second = browser();
  await second.ask('link', { code: (await first.ask('offer-link')).link.code });
  return second;
}

/** Backs up, and gives the way to restore. */
async function byCommand() {
  await backUp(world.place.data, file('backup'));
  return () => restart(() => restore(world.place.data, file('backup')));
}

/** The same with nothing carried over, as with pg_restore. */
async function byHand() {
  await onDatabase(...TABLES.map((table) => `create table old_${table} as select * from ${table}`));
  return () =>
    restart(() =>
      onDatabase(
        ...TABLES.flatMap((table) => [
          `delete from ${table}`,
          `insert into ${table} select * from old_${table}`,
        ]),
      ),
    );
}

async function expectErased(ann, bob) {
  expect([await standing(ann), await onDatabase('select key from logbooks')]).toEqual(['dropped', []]);
  const { state } = await bare(bob.secret, { type: 'glance', code: bob.code });
  expect(state.enemy.name).not.toBe(bob.state.enemy.name);
  expect(await onDatabase('select code from games where deadline is not null')).toEqual([]);
}

onSqlite('restore', () => {
  test('keeps out a device that was dropped, told or not, and one that left', async () => {
    const ann = browser();
    const [lost, told, shared, kept] = [
      await linked(ann),
      await linked(ann),
      await linked(ann),
      await linked(ann),
    ];
    const goBack = await byCommand();
    for (const each of [lost, told]) await drop(ann, each);
    for (const each of [told, shared]) await each.ask('leave');
    await goBack();
    await goBack();
    expect(await standings(ann, kept, lost, told, shared)).toEqual([
      'linked',
      'linked',
      'dropped',
      'dropped',
      'dropped',
    ]);
  });

  test('keeps a copy deleted, in the file too, and tells a device that the backup never knew', async () => {
    const [ann, bob] = await battle();
    bob.socket.disconnect();
    await write(ann);
    const goBack = await byCommand();
    const phone = await linked(ann);
    await ann.ask('erase');
    await ann.ask('leave');
    await goBack();
    await expectErased(ann, bob);
    expect(await standing(phone)).toBe('dropped');
    expect(readFileSync(file('battleships.sqlite'), 'latin1')).not.toContain('Zebedee');
  });

  test('leaves a player the device that took the place of their only one', async () => {
    const old = browser();
    await write(old);
    const goBack = await byCommand();
    const phone = await linked(old);
    await drop(phone, old);
    await goBack();
    expect(await standings(old, phone)).toEqual(['dropped', 'linked']);
    expect(await onDatabase('select key from logbooks')).toHaveLength(1);
  });

  test('over a lost database leaves it to the receipt', async () => {
    const ann = browser();
    const phone = await linked(ann);
    await backUp(world.place.data, file('backup'));
    const reply = await drop(ann, phone);
    await restart(() => (rmSync(file('battleships.sqlite')), restore(world.place.data, file('backup'))));
    expect(await standing(phone)).toBe('linked');
    await repeat(reply);
    expect(await standings(ann, phone)).toEqual(['linked', 'dropped']);
  });
});

describe('a receipt', () => {
  test('drops its device again, and does nothing else however it is changed', async () => {
    const ann = browser();
    const phone = await linked(ann);
    const [annId, goBack] = [await idOf(ann), await byHand()];
    const reply = await drop(ann, phone);
    await goBack();
    const changes = [{ act: 'erase' }, { device: annId }, { proof: '' }];
    await repeat({ receipts: changes.map((change) => ({ ...reply.receipts[0], ...change })) });
    expect(await standings(ann, phone)).toEqual(['linked', 'linked']);
    expect([await repeat(reply), await repeat(reply)]).toEqual([{}, {}]);
    expect(await standings(ann, phone)).toEqual(['linked', 'dropped']);
  });

  test('erases again, though the device that erased is not in the backup', async () => {
    const [ann, bob] = await battle();
    bob.socket.disconnect();
    await write(ann);
    const goBack = await byHand();
    const reply = await (await linked(ann)).ask('erase');
    await goBack();
    await repeat(reply);
    await expectErased(ann, bob);
  });

  test('spares the copy that its browser has begun since', async () => {
    const ann = browser();
    await write(ann);
    const reply = await ann.ask('erase');
    await ann.ask('leave');
    await write(ann);
    await repeat(reply);
    expect(await standing(ann)).toBe('linked');
  });
});

test('an erased player’s name is not left with whoever blocked them, and their id goes in 400 days', async () => {
  const [ann, bob] = await battle();
  const { code } = await ann.ask('create', {
    person: person('Zebedee'),
    rules,
    pace: null,
    to: ann.state.enemy.id,
  });
  await bob.ask('decline', { code, blocks: true });
  expect((await bob.ask('sync')).news.blocked).toHaveLength(1);
  await ann.ask('erase');
  expect((await bob.ask('sync')).news.blocked).toEqual([]);
  expect(await onDatabase('select id from revocations')).toHaveLength(1);
  await restart(() => (world.clock += 401 * DAY));
  expect(await onDatabase('select id from revocations')).toEqual([]);
});
