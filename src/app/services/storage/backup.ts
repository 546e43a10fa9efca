import * as v from 'valibot';
import { badInput } from '../../../domain/internal.js';
import { isInLogbook, summaryOf, type SavedGame } from '../../model/game.js';
import { asideKey, NEWEST_VERSION, parseJson, type Format } from './Format.js';
import { gameFormat } from './gameFormat.js';
import { writeGame } from './games.js';
import { mergeGame, type Merge } from './mergeGame.js';
import { notesFormat, progressFormat, type PuzzleNotes, type PuzzleProgress } from './puzzles.js';
import { keepTotals, REMOVED_KEY, removedFormat } from './removedGames.js';
import { browserStorage } from './SafeStorage.js';

const VALUES_PER_TASK = 50;

const versionIn = (stored: unknown): number =>
  v.is(v.object({ version: v.number() }), stored) ? stored.version : 1;

/** Everything that is stored, unreadable values included, as the text of a file. */
export function exportEverything(): string {
  const values: Record<string, unknown> = {};
  let version = 1;
  for (const [key, text] of browserStorage.everything()) {
    const parsed = parseJson(text);
    values[key] = typeof parsed === 'object' && parsed ? parsed : text;
    if (versionIn(parsed) > 1) version = NEWEST_VERSION;
  }
  return JSON.stringify({ application: 'battleships', version, values });
}

/** What became of a file's logbook games and settings. `unsaved` counts whatever the browser would not store. */
export type ImportReport = Record<Merge['counts'] | 'settings' | 'newer' | 'unreadable' | 'unsaved', number>;

/** What to count one value as, if anything, and whether it will outlast this visit. */
type Outcome = { counts?: keyof ImportReport; saved: boolean };

const keepAside = (key: string, text: string): boolean => browserStorage.set(asideKey(key, text), text);

function importGame(game: SavedGame): Outcome {
  const { counts, games } = mergeGame(game);
  return {
    counts: isInLogbook(summaryOf(game)) ? counts : undefined,
    saved: games.map(writeGame).every(Boolean),
  };
}

/** The solved or else the fuller sheet is the one to open. The other is kept aside, if it has marks of its own. */
function importProgress(key: string, imported: PuzzleProgress): Outcome {
  const rank = ({ marks, solved }: PuzzleProgress): number =>
    (solved ? 1000 : 0) + marks.filter((mark) => mark !== 'unknown').length;
  const mine = progressFormat.read(key) ?? imported;
  const [kept, other] = rank(imported) > rank(mine) ? [imported, mine] : [mine, imported];
  const addsNothing = other.marks.every((mark, square) => mark === 'unknown' || mark === kept.marks[square]);
  const isOtherSafe = addsNothing || keepAside(key, JSON.stringify(progressFormat.pack(other)));
  return { saved: isOtherSafe && progressFormat.write(key, kept) };
}

/** This browser's notes on a puzzle stand, but for what they lack, such as a solve. */
function mergeNotes(mine: PuzzleNotes | undefined, imported: PuzzleNotes): PuzzleNotes {
  if (!mine) return imported;
  return {
    ...mine,
    grade: mine.grade ?? imported.grade,
    daily: mine.daily ?? imported.daily,
    solve: mine.solve ?? imported.solve,
  };
}

/** A value from a newer version goes where that version will look for it, unless something else is there. */
function importNewer(key: string, text: string): Outcome {
  const isFree = [null, text].includes(browserStorage.get(key)) && !browserStorage.isProtected(key);
  return { counts: 'newer', saved: isFree ? browserStorage.set(key, text) : keepAside(key, text) };
}

function importValue(key: string, stored: unknown): Outcome {
  const text = typeof stored === 'string' ? stored : JSON.stringify(stored);
  function importAs<T extends object>(format: Format<T>, take: (value: T) => Outcome): Outcome {
    const value = format.unpack(stored);
    if (value === 'newer') return importNewer(key, text);
    return value === 'damaged' ? { counts: 'unreadable', saved: keepAside(key, text) } : take(value);
  }
  if (key.startsWith('game:')) return importAs(gameFormat, importGame);
  if (key.startsWith('puzzle:')) return importAs(progressFormat, (progress) => importProgress(key, progress));
  if (key.startsWith('notes:'))
    return importAs(notesFormat, (notes) => ({
      saved: notesFormat.write(key, mergeNotes(notesFormat.read(key), notes)),
    }));
  if (key === REMOVED_KEY) return importAs(removedFormat, (removed) => ({ saved: keepTotals(removed) }));
  if (versionIn(stored) > NEWEST_VERSION) return importNewer(key, text);
  // Settings and the like are this browser's own, if it has any.
  if (browserStorage.get(key) !== null) return { saved: true };
  return { counts: key === 'settings' ? key : undefined, saved: browserStorage.set(key, text) };
}

const heading = v.object({ application: v.literal('battleships'), version: v.number() });
const schema = v.object({ ...heading.entries, values: v.record(v.string(), v.unknown()) });

/** Merges an exported file into what is stored, losing nothing on either side. A bad file throws 'invalid-input'. */
export async function importEverything(text: string): Promise<ImportReport> {
  const file = parseJson(text);
  if (v.is(heading, file) && file.version > NEWEST_VERSION)
    badInput('This file comes from a newer version of Battleships.');
  if (!v.is(schema, file)) badInput('This is not a file exported by Battleships, or it is cut short.');
  const report = { added: 0, extended: 0, known: 0, settings: 0, newer: 0, unreadable: 0, unsaved: 0 };
  for (const [i, [key, stored]] of Object.entries(file.values).entries()) {
    if (i % VALUES_PER_TASK === VALUES_PER_TASK - 1) await new Promise((resolve) => setTimeout(resolve));
    const { counts, saved } = importValue(key, stored);
    if (counts) report[counts]++;
    if (!saved) report.unsaved++;
  }
  return report;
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
