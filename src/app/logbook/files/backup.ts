import * as v from 'valibot';
import { badInput } from '../../../domain/support/errors.js';
import { phrase } from '../../../domain/support/phrase.js';
import { storedAdvice } from '../../adviser/storedAdvice.js';
import { baseId } from '../../games/branches.js';
import { allSummaries, games, importRemoval } from '../../games/storage/games.js';
import { replayed } from '../../games/storage/gameSchema.js';
import { areOneGame, isRemoval, type StoredGame } from '../../games/storage/mergeGames.js';
import { isInLogbook, type GameSummary } from '../../games/summary.js';
import { puzzles, type StoredPuzzle } from '../../puzzles/puzzles.js';
import { keepAside, VERSION } from '../../storage/Collection.js';
import { browserStorage } from '../../storage/SafeStorage.js';
import { parseJson } from '../../support/parseJson.js';
import { COLLECTIONS } from './collections.js';
import { FORMER_KEY } from './formerKeys.js';
import { migrate } from './migrations.js';

const VALUES_PER_TASK = 100;

/** Everything that is stored, unreadable values included, as the text of a file. */
export function exportEverything(): string {
  const values = browserStorage.everything().map(([key, text]) => {
    const parsed = parseJson(text);
    return [key, typeof parsed === 'object' && parsed ? parsed : text];
  });
  return JSON.stringify({ application: 'battleships', version: VERSION, values: Object.fromEntries(values) });
}

type ImportResult = 'added' | 'extended' | 'known' | 'puzzles' | 'newer' | 'unreadable';

/** What became of a file's logbook games, how many puzzles it brought, and the values that could not be used. */
export type ImportReport = Record<ImportResult, number> & {
  /** The file's games that were removed here. They stay so, unless the player asks for them back. */
  removed: GameSummary[];
  isStored: boolean;
};

/** Merges in one game, and says what became of it. If the player removed it here, it stays removed and is returned. */
function importGame(stored: StoredGame, version: number): ImportResult | GameSummary | undefined {
  if (isRemoval(stored)) return void importRemoval(stored);
  const game = replayed(stored);
  const holder = games.get(game.id);
  const family = holder || game.id !== baseId(game.id) ? allSummaries(baseId(game.id)) : [];
  const mine = family.find((other) => baseId(other.id) === baseId(game.id) && areOneGame(other, game));
  // Before version 3, two browsers could give one branch of a game different ids.
  const id = version < 3 && mine ? mine.id : game.id;
  const isRemoved = isRemoval(games.merge(id, { ...game, id }));
  if (!isInLogbook(game)) return undefined;
  if (isRemoved) return { ...game, id };
  if (!mine || !isInLogbook(mine)) return 'added';
  return game.shots.length > mine.shots.length || (game.result && !mine.result) ? 'extended' : 'known';
}

function importPuzzle(code: string, puzzle: StoredPuzzle): ImportResult | undefined {
  puzzles.merge(code, puzzle);
  return Object.keys(puzzle.sheets).length > 0 ? 'puzzles' : undefined;
}

function importValue(key: string, values: Record<string, unknown>): ImportResult | GameSummary | undefined {
  const stored = values[key];
  if (FORMER_KEY.test(key)) return migrate(key, stored, (other) => values[other]) ? undefined : 'unreadable';
  const text = typeof stored === 'string' ? stored : JSON.stringify(stored);
  const collection = COLLECTIONS.find((each) => each.idIn(key) !== undefined);
  const value = collection?.decode(stored);
  if (!collection || value === 'newer') {
    // The value is from a newer version. Store it under its own key, where that version will look, unless the key
    // is in use.
    const isFree = [null, text].includes(browserStorage.get(key)) && !browserStorage.isProtected(key);
    if (isFree) browserStorage.set(key, text);
    else keepAside(key, text);
    return key.startsWith('aside:') ? undefined : 'newer';
  }
  try {
    if (typeof value !== 'object') throw new Error('It is damaged.');
    if (collection === games) return importGame(value as StoredGame, (stored as { version: number }).version);
    if (collection === puzzles) return importPuzzle(puzzles.idIn(key)!, value as StoredPuzzle);
    return void collection.merge(collection.idIn(key)!, value);
  } catch {
    keepAside(key, text);
    return 'unreadable';
  }
}

const heading = v.object({ application: v.literal('battleships'), version: v.number() });
const schema = v.object({ ...heading.entries, values: v.record(v.string(), v.unknown()) });

/** Adds an exported file to what is stored. It never removes anything. A bad file throws 'invalid-input'. */
export async function importEverything(text: string): Promise<ImportReport> {
  const file = parseJson(text);
  if (v.is(heading, file) && file.version > VERSION)
    badInput(phrase('This file comes from a newer version of Battleships.'));
  if (!v.is(schema, file))
    badInput(phrase('This is not a file exported by Battleships, or it is cut short.'));
  const report = { added: 0, extended: 0, known: 0, puzzles: 0, newer: 0, unreadable: 0 };
  const removed: GameSummary[] = [];
  const advised = storedAdvice.latest();
  for (const [i, key] of Object.keys(file.values).entries()) {
    if (i % VALUES_PER_TASK === VALUES_PER_TASK - 1) await new Promise((resolve) => setTimeout(resolve));
    const outcome = importValue(key, file.values);
    if (typeof outcome === 'object') removed.push(outcome);
    else if (outcome) report[outcome]++;
  }
  // The adviser shows one game, and the file's must not take the place of one under way.
  if (advised?.answers.length) storedAdvice.note(advised);
  return { ...report, removed, isStored: browserStorage.hasStoredAll };
}
