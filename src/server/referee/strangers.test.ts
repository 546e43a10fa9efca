import { until } from '../testing.js';
import { browser, person, rules, seated } from './testing.js';

test('nothing that strangers type reaches each other, in their game, Play again or a block', async () => {
  const [ann, bob] = [browser(), browser()];
  for (const each of [ann, bob]) await each.ask('seek', { person: person('Secret') });
  await until(() => ann.code && bob.code);
  for (const each of [ann, bob]) await each.ask('watch');
  const { id, name } = bob.state.enemy;
  const again = { person: person('Secret'), pace: null, to: ann.state.enemy.id };
  const typedRules = { ...rules, fleet: [{ length: 2, name: 'Secret' }] };
  const { code } = await ann.ask('create', { ...again, rules: typedRules });
  expect((await bob.ask('look', { code })).invitation.from.name).toBe(name);
  await bob.ask('join', { code, person: person('Secret') });
  for (const each of [ann, bob]) await each.ask('watch', { code });
  await bob.ask('decline', { code: (await ann.ask('create', { ...again, rules })).code, blocks: true });
  expect((await bob.ask('sync')).news.blocked).toEqual([{ id, name }]);
  expect(JSON.stringify([ann.heard, bob.heard])).not.toContain('Secret');
});

test('friends keep their typed names in Play again', async () => {
  const [ann, bob] = await seated();
  const { code } = await ann.ask('create', {
    person: person('Annie'),
    rules,
    pace: null,
    to: ann.state.enemy.id,
  });
  await bob.ask('join', { code, person: person('Rob') });
  expect((await bob.ask('glance')).state).toMatchObject({ me: { name: 'Rob' }, enemy: { name: 'Annie' } });
});

test('a drawn name cannot be typed', async () => {
  expect(await browser().refusal('seek', { person: person('\u2068Brave Otter\u2069') })).toBeDefined();
});
