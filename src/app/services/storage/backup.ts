import * as v from 'valibot';
import { badInput } from '../../../domain/internal.js';
import { formatFleet } from './fields.js';
import { asideKey, parseJson, type Format } from './Format.js';
import {
  FORK,
  baseId,
  beginsWith,
  forked,
  gameFormat,
  gameIds,
  isInLogbook,
  readGame,
  writeGame,
  type SavedGame,
} from './games.js';
import { progressFormat, type Progress } from './puzzles.js';
import { REMOVED_KEY, keepTotals, removedFormat } from './removedGames.js';
import { browserStorage } from './SafeStorage.js';

const VERSION = 1;
const VALUES_PER_TASK = 50;

/** Everything that is stored, unreadable values included, as the text of a file. */
export function exportEverything(): string {
  const values = browserStorage.everything().map(([key, text]) => {
    const parsed = parseJson(text);
    return [key, typeof parsed === 'object' && parsed ? parsed : text];
  });
  return JSON.stringify({ application: 'battleships', version: VERSION, values: Object.fromEntries(values) });
}

/** What became of a file's logbook games and settings. `unsaved` counts whatever the browser would not store. */
export type ImportReport = Record<
  'added' | 'extended' | 'known' | 'settings' | 'unreadable' | 'unsaved',
  number
>;

/** What to count one value as, if anything, and whether it will outlast this visit. */
type Outcome = { counts?: keyof ImportReport; saved: boolean };

/** Merges a game with those of its id and their forks. Where games have gone different ways, all are kept. */
function mergeGame(game: SavedGame): Outcome {
  const write = (counts: Outcome['counts'], ...games: SavedGame[]): Outcome => ({
    counts: isInLogbook(game) ? counts : undefined,
    saved: games.map(writeGame).every(Boolean),
  });
  const [base, holder] = [baseId(game.id), readGame(game.id)];
  const isStateOf = (other: SavedGame | undefined): other is SavedGame =>
    other?.mode === game.mode &&
    formatFleet(other.enemyFleet) === formatFleet(game.enemyFleet) &&
    (beginsWith(other.shots, game.shots) || beginsWith(game.shots, other.shots));
  if (!holder && base === game.id) return write('added', game);

  const mine = isStateOf(holder) ? holder : [base, ...gameIds(base + FORK)].map(readGame).find(isStateOf);
  if (mine && mine.shots.length < game.shots.length)
    return write(isInLogbook(mine) ? 'extended' : 'added', { ...game, id: mine.id });
  if (mine) return write('known', mine);
  if (!holder) return write('added', game);
  // A date counts for the streak by the game that has its plain id.
  return game.mode === 'daily' && game.result && !holder.result
    ? write('added', forked(holder), game)
    : write('added', forked(game));
}

/** The solved or else the fuller sheet is the one to open. The other is kept aside, if it has marks of its own. */
function mergeProgress(key: string, imported: Progress): Outcome {
  const rank = ({ marks, solved }: Progress): number =>
    (solved ? 1000 : 0) + marks.filter((mark) => mark !== 'unknown').length;
  const mine = progressFormat.read(key) ?? imported;
  const [kept, other] = rank(imported) > rank(mine) ? [imported, mine] : [mine, imported];
  const text = JSON.stringify(progressFormat.pack(other));
  const addsNothing = other.marks.every((mark, square) => mark === 'unknown' || mark === kept.marks[square]);
  const isKept = addsNothing || browserStorage.set(asideKey(key, text), text);
  return { saved: isKept && progressFormat.write(key, kept) };
}

function mergeValue(key: string, stored: unknown): Outcome {
  const text = typeof stored === 'string' ? stored : JSON.stringify(stored);
  const merge = <T extends object>(format: Format<T>, take: (value: T) => Outcome): Outcome => {
    const value = format.unpack(stored);
    if (typeof value !== 'string') return take(value);
    return { counts: 'unreadable', saved: browserStorage.set(asideKey(key, text), text) };
  };
  if (key.startsWith('game:')) return merge(gameFormat, mergeGame);
  if (key.startsWith('puzzle:')) return merge(progressFormat, (progress) => mergeProgress(key, progress));
  if (key === REMOVED_KEY) return merge(removedFormat, (removed) => ({ saved: keepTotals(removed) }));
  // Settings and the like are this browser's own, if it has any.
  if (browserStorage.get(key) !== null) return { saved: true };
  return { counts: key === 'settings' ? key : undefined, saved: browserStorage.set(key, text) };
}

const heading = v.object({ application: v.literal('battleships'), version: v.number() });
const schema = v.object({ ...heading.entries, values: v.record(v.string(), v.unknown()) });

/** Merges an exported file into what is stored, losing nothing on either side. A bad file throws 'invalid-input'. */
export async function importEverything(text: string): Promise<ImportReport> {
  const file = parseJson(text);
  if (v.is(heading, file) && file.version > VERSION) {
    badInput('This file comes from a newer version of Battleships.');
  }
  if (!v.is(schema, file)) badInput('This is not a file exported by Battleships, or it is cut short.');
  const report = { added: 0, extended: 0, known: 0, settings: 0, unreadable: 0, unsaved: 0 };
  for (const [i, [key, stored]] of Object.entries(file.values).entries()) {
    if (i % VALUES_PER_TASK === VALUES_PER_TASK - 1) await new Promise((resolve) => setTimeout(resolve));
    const { counts, saved } = mergeValue(key, stored);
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
