// Versions 1 and 2 kept some facts under keys of their own. These merge each into the collection that has it now.
import * as v from 'valibot';
import { GRADES } from '../../../puzzle/puzzle.js';
import { OPPONENT_IDS } from '../../../ai/roster.js';
import { layouts } from '../../games/setup/layouts.js';
import { importRemoval } from '../../games/storage/games.js';
import { wasInTime } from '../../games/streak.js';
import { marksField, puzzles } from '../../puzzles/puzzles.js';
import { keepAside, type Collection } from '../../storage/Collection.js';
import { wholeNumber } from '../../storage/fields.js';
import { formerDevice } from '../../storage/PerDevice.js';
import { browserStorage } from '../../storage/SafeStorage.js';
import { changesTo, settings } from '../../storage/settings.js';
import { isDate } from '../../support/calendar.js';
import { parseJson } from '../../support/parseJson.js';
import { FORMER_KEY } from './formerKeys.js';

/** Gives another stored value from the same browser or file. */
type Beside = (key: string) => unknown;

function decoded<T extends object>(collection: Collection<T>, stored: unknown): T {
  const value = collection.decode(stored);
  if (typeof value === 'string') throw new Error(value);
  return value;
}

function preferences(stored: unknown, beside: Beside): void {
  settings.merge('', decoded(settings, stored));
  const saysCadet = v.is(v.object({ opponent: v.literal('cadet') }), beside('settings'));
  if (saysCadet && v.is(v.object({ cadetMeansEnsign: v.literal(true) }), stored))
    settings.merge('', changesTo({ opponent: 'ensign' }, 1));
}

/**
 * Migrates the Battle screen's layout. If the list of layouts lacks it, it was chosen after all of those, so it is
 * added as the latest.
 */
function layout(stored: unknown, beside: Beside): void {
  const { fleet } = v.parse(v.object({ fleet: v.string() }), stored);
  if (JSON.stringify(beside('layouts:battle') ?? '').includes(`"fleet":"${fleet}"`)) return;
  layouts.merge(
    'battle',
    decoded(layouts, { version: 1, layouts: [{ ...(stored as object), earlier: [], at: 100 }] }),
  );
}

/** The outcomes of removed battles. Those versions had no copy on a server, so there is nothing more to remove. */
function removed(stored: unknown): void {
  const schema = v.object({
    battles: v.record(v.string(), v.tuple([v.picklist(OPPONENT_IDS), v.boolean()])),
  });
  for (const [id, [opponent, won]] of Object.entries(v.parse(schema, stored).battles))
    importRemoval({ id, mode: 'battle', opponent, result: { won } });
}

const notesSchema = v.object({
  hints: wholeNumber,
  at: v.optional(wholeNumber, 0),
  grade: v.optional(v.picklist(GRADES)),
  daily: v.optional(v.pipe(v.string(), v.check(isDate))),
  pencil: v.optional(marksField),
  restarted: v.optional(v.object({ marks: marksField, seconds: wholeNumber })),
  solve: v.optional(v.object({ at: wholeNumber, seconds: wholeNumber, hints: v.optional(wholeNumber) })),
});

function notes(stored: unknown, beside: Beside, code: string): void {
  const { at, pencil, restarted, ...facts } = v.parse(notesSchema, stored);
  const progress = v.safeParse(v.object({ marks: marksField }), beside(`puzzle:${code}`));
  const marks = progress.success ? progress.output.marks : undefined;
  const sheet = marks && {
    marks: pencil ?? marks,
    firm: pencil && marks,
    at,
    beforeRestart: restarted && { marks: restarted.marks },
  };
  const { daily, solve } = facts;
  puzzles.merge(code, {
    ...facts,
    sheets: sheet ? { [formerDevice(marks)]: sheet } : {},
    seconds: restarted?.seconds ?? 0,
    scored: daily ? !solve || (solve.at > 0 && wasInTime(daily, solve.at)) : undefined,
  });
}

/** `abandoned` only told open tabs of a game's end, and nothing in it is worth keeping. */
const MIGRATIONS: Record<string, (stored: unknown, beside: Beside, id: string) => void> = {
  preferences,
  layout,
  removed,
  notes,
  abandoned: () => {},
};

/** Merges in what a former key held. Says false if that could not be read, and has been kept aside. */
export function migrate(key: string, stored: unknown, beside: Beside): boolean {
  const [name, id = ''] = key.split(':');
  try {
    MIGRATIONS[name!]!(stored, beside, id);
    return true;
  } catch {
    keepAside(key, typeof stored === 'string' ? stored : JSON.stringify(stored));
    return false;
  }
}

/** Migrates this browser's former keys, and deletes each once the browser has stored what it became. */
export function migrateStorage(): void {
  const before = new Map(browserStorage.everything());
  const beside: Beside = (key) =>
    before.has(key) ? (parseJson(before.get(key)!) ?? before.get(key)) : undefined;
  for (const key of [...before.keys()].filter((each) => FORMER_KEY.test(each))) {
    migrate(key, beside(key), beside);
    if (browserStorage.hasStoredAll) browserStorage.set(key, null);
  }
}
