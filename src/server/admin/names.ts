// The server has no list of names: a player is called whatever their settings, games and tournaments say.
import { MAX_NAME, type Person } from '../../live/fields.js';
import { partsOfName, plainName } from '../../live/drawnNames.js';
import type { Database } from '../database/schema.js';
import { FORMER_PLAYER } from '../referee/liveGame.js';
import type { Tournament } from '../tournaments/tournament.js';

/** Rows are read so many at a time, so that a large database need not fit in memory. */
const PAGE = 500;

/** A name, and the id under which someone used it. */
type Use = readonly [id: string | null, name: string | undefined];

/** Each row that `page` gives, when it is asked again and again for those after the last key. */
async function* rowsOf<Row extends { key: string }>(
  page: (after: string) => Promise<Row[]>,
): AsyncGenerator<Row> {
  for (let rows = await page(''); rows.length > 0; rows = await page(rows.at(-1)!.key)) yield* rows;
}

/** Every tournament that has not expired, with its id. */
export async function* tournamentsIn(database: Database, now: number): AsyncGenerator<[string, Tournament]> {
  const query = database
    .selectFrom('tournaments')
    .select(['id as key', 'tournament'])
    .where('expires_at', '>', now);
  for await (const { key, tournament } of rowsOf((after) =>
    query.where('id', '>', after).orderBy('id').limit(PAGE).execute(),
  ))
    yield [key, JSON.parse(tournament)];
}

/** Nothing has checked a logbook's values, so this one may hold anything. */
function nameInSettings(value: string): string | undefined {
  try {
    return [...JSON.parse(value).changes.name.value.trim()].slice(0, 2 * MAX_NAME).join('');
  } catch {
    return undefined;
  }
}

async function* usesIn(database: Database, now: number): AsyncGenerator<Use> {
  // The join has each value looked up by its key, where the table alone would be read from end to end.
  const settings = database
    .selectFrom('players')
    .leftJoin('logbooks', (join) => join.onRef('player', '=', 'id').on('logbooks.key', '=', 'settings'))
    .select(['id as key', 'value']);
  for await (const { key, value } of rowsOf((after) =>
    settings.where('id', '>', after).orderBy('id').limit(PAGE).execute(),
  ))
    yield [key, nameInSettings(value ?? '')];

  const games = database.selectFrom('games').select(['code as key', 'game']).where('expires_at', '>', now);
  for await (const { game } of rowsOf((after) =>
    games.where('code', '>', after).orderBy('code').limit(PAGE).execute(),
  ))
    for (const { player, person } of JSON.parse(game).sides as { player: string | null; person: Person }[])
      yield [player, person.name];

  for await (const [, { entrants }] of tournamentsIn(database, now))
    for (const { player, typed, person, beforeRemoval } of entrants)
      for (const name of [typed, (beforeRemoval?.person ?? person).name]) yield [player, name];

  for (const { player, person } of await database
    .selectFrom('seekers')
    .select(['player', 'person'])
    .execute())
    yield [player, JSON.parse(person).name];
  for (const { blocked, name } of await database.selectFrom('blocks').select(['blocked', 'name']).execute())
    yield [blocked, name];
}

/** The names used under each id. A drawn name keeps the marks round it, which `readable` takes off. */
export async function namesById(database: Database, now: number): Promise<Map<string, Set<string>>> {
  const names = new Map<string, Set<string>>();
  for await (const [id, name] of usesIn(database, now))
    if (id && name && name !== FORMER_PLAYER.name)
      names.set(id, (names.get(id) ?? new Set<string>()).add(name));
  return names;
}

/** Names as the operator reads them, once each: the typed ones, and then the drawn ones, in English. */
export function readable(names: readonly string[]): string[] {
  const drawn = names.filter(partsOfName).map(plainName);
  return [...new Set([...names.filter((name) => !partsOfName(name)), ...drawn])];
}
