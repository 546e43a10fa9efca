import * as v from 'valibot';
import { badInput, phrase } from '../../../domain/internal.js';
import { isInLogbook } from '../../model/summary.js';
import { keepAside, parseJson, VERSION } from './Collection.js';
import { COLLECTIONS } from './collections.js';
import { FORMER_KEY } from './formerKeys.js';
import { allSummaries, games, readSummary } from './games.js';
import { replayed } from './gameSchema.js';
import { areOneGame, baseId, isRemoval, type StoredGame } from './mergeGames.js';
import { migrate } from './migrations.js';
import { browserStorage } from './SafeStorage.js';

const VALUES_PER_TASK = 100;

/** Everything that is stored, unreadable values included, as the text of a file. */
export function exportEverything(): string {
  const values = browserStorage.everything().map(([key, text]) => {
    const parsed = parseJson(text);
    return [key, typeof parsed === 'object' && parsed ? parsed : text];
  });
  return JSON.stringify({ application: 'battleships', version: VERSION, values: Object.fromEntries(values) });
}

/** What became of a file's logbook games, and of the values that could not be used. */
export type ImportReport = Record<Outcome, number> & { isStored: boolean };

type Outcome = 'added' | 'extended' | 'known' | 'removed' | 'newer' | 'unreadable';

function importGame(stored: StoredGame, version: number): Outcome | undefined {
  if (isRemoval(stored)) {
    const wasHere = readSummary(stored.id);
    return isRemoval(games.merge(stored.id, stored)) && wasHere && isInLogbook(wasHere)
      ? 'removed'
      : undefined;
  }
  const game = replayed(stored);
  const holder = games.get(game.id);
  const family = holder || game.id !== baseId(game.id) ? allSummaries(baseId(game.id)) : [];
  const mine = family.find((other) => baseId(other.id) === baseId(game.id) && areOneGame(other, game));
  // Before version 3, two browsers could give one branch of a game different ids.
  const id = version < 3 && mine ? mine.id : game.id;
  const isRemoved = isRemoval(games.merge(id, { ...game, id }));
  if (!isInLogbook(game)) return undefined;
  if (isRemoved) return 'removed';
  if (!mine || !isInLogbook(mine)) return 'added';
  return game.shots.length > mine.shots.length || (game.result && !mine.result) ? 'extended' : 'known';
}

function importValue(key: string, values: Record<string, unknown>): Outcome | undefined {
  const stored = values[key];
  if (FORMER_KEY.test(key)) return migrate(key, stored, (other) => values[other]) ? undefined : 'unreadable';
  const text = typeof stored === 'string' ? stored : JSON.stringify(stored);
  const collection = COLLECTIONS.find((each) => each.idIn(key) !== undefined);
  const value = collection?.decode(stored);
  if (!collection || value === 'newer') {
    // It goes where the version that wrote it will look, unless something else is there.
    const isFree = [null, text].includes(browserStorage.get(key)) && !browserStorage.isProtected(key);
    if (isFree) browserStorage.set(key, text);
    else keepAside(key, text);
    return key.startsWith('aside:') ? undefined : 'newer';
  }
  try {
    if (typeof value !== 'object') throw new Error('It is damaged.');
    if (collection === games) return importGame(value as StoredGame, (stored as { version: number }).version);
    return void collection.merge(collection.idIn(key)!, value);
  } catch {
    keepAside(key, text);
    return 'unreadable';
  }
}

const heading = v.object({ application: v.literal('battleships'), version: v.number() });
const schema = v.object({ ...heading.entries, values: v.record(v.string(), v.unknown()) });

/** Merges an exported file into what is stored, losing nothing on either side. A bad file throws 'invalid-input'. */
export async function importEverything(text: string): Promise<ImportReport> {
  const file = parseJson(text);
  if (v.is(heading, file) && file.version > VERSION)
    badInput(phrase('This file comes from a newer version of Battleships.'));
  if (!v.is(schema, file))
    badInput(phrase('This is not a file exported by Battleships, or it is cut short.'));
  const report = { added: 0, extended: 0, known: 0, removed: 0, newer: 0, unreadable: 0 };
  for (const [i, key] of Object.keys(file.values).entries()) {
    if (i % VALUES_PER_TASK === VALUES_PER_TASK - 1) await new Promise((resolve) => setTimeout(resolve));
    const outcome = importValue(key, file.values);
    if (outcome) report[outcome]++;
  }
  return { ...report, isStored: browserStorage.hasStoredAll };
}

/** Browsers allow a site about this many characters. */
const USUAL_QUOTA = 5_000_000;

/** Roughly how much of the browser's storage is in use, from 0 to 1. */
export function shareOfStorageUsed(): number {
  return Math.min(
    1,
    browserStorage.everything().reduce((size, [key, text]) => size + key.length + text.length, 0) /
      USUAL_QUOTA,
  );
}
