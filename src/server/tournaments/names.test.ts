import { readFileSync } from 'node:fs';
import { across } from '../../domain/support/testing.js';
import { partsOfName } from '../../live/drawnNames.js';
import { browser, onDatabase, person, rules } from '../referee/testing.js';
import { until } from '../testing.js';

const TERMS = { title: 'Cup', rules, pace: 10, form: { kind: 'rounds', length: 1 } };
const namesIn = ({ standings }) => standings.map(({ name }) => (partsOfName(name) ? 'drawn' : name));

async function held(...names) {
  const [host, entrants] = [browser(), names.map(() => browser())];
  const { code: id } = await host.ask('tournament', { act: 'create', ...TERMS });
  const tell = (who, act, more) => who.ask('tournament', { act, id, ...more });
  for (const [i, each] of entrants.entries()) await tell(each, 'enter', { person: person(names[i]) });
  return { id, host, entrants, tell };
}

async function inBattle({ host, entrants, tell }) {
  const [{ code }] = (await tell(host, 'start')).tournament.games;
  for (const each of entrants) {
    each.code = code;
    await each.ask('watch');
    await each.ask('ready', { ships: [across('a1', 2)] });
  }
  await until(() => entrants.every(({ state }) => state.battle));
  return code;
}

test('a name that waits reaches nobody but the host, and not the host’s big screen', async () => {
  const cup = await held('Secret A', 'Secret B');
  const { host, entrants, tell } = cup;
  const [screen, hall, guest] = [browser({ secret: host.secret }), browser(), browser()];
  for (const each of [screen, hall]) await tell(each, 'follow');
  await guest.ask('spectate', { code: await inBattle(cup) });
  await entrants[0].ask('resign');
  await until(() => hall.heard.some(([, view]) => view?.stage === 'over'));
  for (const each of entrants) await each.ask('glance');
  for (const each of [hall, ...entrants]) await tell(each, 'names');
  expect(guest.heard.at(-1)[1].stage).toBe('over');
  expect(JSON.stringify([screen, hall, guest, ...entrants].map(({ heard }) => heard))).not.toContain(
    'Secret',
  );
  expect((await tell(host, 'names')).names.map(({ name }) => name)).toEqual(['Secret A', 'Secret B']);
});

test('Start shows the names that the host has read, and no other', async () => {
  const { host, tell } = await held('Ann', 'Bob');
  expect(namesIn((await tell(host, 'start', { shows: [0, 7] })).tournament)).toEqual(['Ann', 'drawn']);
});

test('showing and renaming reach a game that is over, after the end too', async () => {
  const cup = await held('Ann', 'Bob');
  const { host, entrants, tell } = cup;
  await inBattle(cup);
  await entrants[0].ask('resign');
  await until(async () => (await tell(host, 'follow')).tournament.stage === 'over');
  await tell(host, 'show', { shows: [0] });
  await tell(host, 'rename', { entrant: 1, name: 'Rob' });
  expect((await entrants[0].ask('glance')).state).toMatchObject({
    me: { name: 'Ann' },
    enemy: { name: 'Rob' },
  });
  expect((await tell(host, 'names')).names).toEqual([]);
});

test('a removed entrant stays out until the host puts them back, and their name still waits', async () => {
  const { host, entrants, tell } = await held('Ann', 'Bob');
  for (let i = 0; i < 2; i++) await tell(host, 'remove', { entrant: 0 });
  for (const act of ['enter', 'sit-out'])
    expect((await tell(entrants[0], act, { person: person('Ann'), isOut: false })).refusal?.message).toBe(
      'The host has removed you from this tournament.',
    );
  expect((await tell(host, 'rename', { entrant: 0, name: 'X' })).refusal?.code).toBe('stale');
  expect(namesIn((await tell(host, 'show', { shows: [0, 1] })).tournament)).toEqual(['Bob']);
  expect((await tell(host, 'names')).names).toEqual([{ entrant: 0, name: 'Ann', isRemoved: true }]);
  expect(namesIn((await tell(host, 'restore', { entrant: 0 })).tournament)).toEqual(['drawn', 'Bob']);
});

test('a battle that is lost by a removal says so to both sides', async () => {
  const cup = await held('Ann', 'Bob');
  await inBattle(cup);
  await cup.tell(cup.host, 'remove', { entrant: 0 });
  for (const [i, each] of cup.entrants.entries())
    expect((await each.ask('glance')).state).toMatchObject({
      endedBy: 'removal',
      battle: { winner: ['enemy', 'me'][i] },
    });
});

test('erasing takes away a name that waits, even that of someone who was removed', async () => {
  const { host, entrants, tell } = await held('Annabel');
  await tell(host, 'remove', { entrant: 0 });
  await entrants[0].ask('erase');
  expect((await tell(host, 'restore', { entrant: 0 })).refusal?.code).toBe('stale');
  expect(JSON.stringify(await onDatabase('select tournament from tournaments'))).not.toContain('Annabel');
});

test.each([
  [1, ['Ann', 'Bob']],
  [2, ['Ann', 'drawn']],
])('a tournament stored as version %i opens', async (version, names) => {
  const { host, tell } = await held();
  const stored = readFileSync(`src/server/tournaments/fixtures/version${version}.json`, 'utf8');
  await onDatabase(`update tournaments set number = 2, tournament = '${stored}'`);
  expect(namesIn((await tell(host, 'follow')).tournament)).toEqual(names);
});
