import { browser, person, rules, world } from '../referee/testing.js';
import { Admin } from './Admin.js';

export const TERMS = { title: 'Cup', rules, pace: 60, form: { kind: 'rounds', length: 3 } };
export const tell = (who, act, more) => who.ask('tournament', { act, ...more });

/** Runs one of the operator's commands on the test's database, by the test's clock. */
export async function admin(command, ...args) {
  const opened = await Admin.open(world.place, () => world.clock);
  return opened[command](...args).finally(() => opened.end());
}

export const idOf = async (name) => (await admin('find', name))[0].id;

/** A player who has given their name only in their settings. */
export async function named(name, more) {
  const player = browser(more);
  const value = JSON.stringify({ version: 4, changes: { name: { value: name, at: 1 } } });
  await player.ask('sync', { from: { revision: 0, digest: 0 }, writes: [{ key: 'settings', value }] });
  return player;
}

/** A tournament that these have entered. `view` asks how it stands. */
export async function held(names, terms = {}) {
  const host = await named('Hal');
  const { code: id } = await tell(host, 'create', { ...TERMS, ...terms });
  const entrants = names.map(() => browser());
  for (const [i, each] of entrants.entries()) await tell(each, 'enter', { id, person: person(names[i]) });
  return { id, host, entrants, view: async () => (await tell(host, 'follow', { id })).tournament };
}
