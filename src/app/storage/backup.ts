import * as v from 'valibot';
import { hashText } from '../../domain/rng.js';
import { badInput } from '../../domain/text.js';
import { formatFleet, formatSquares } from './fields.js';
import { asideKey, parseJson } from './Format.js';
import {
  beginsWith,
  gameFormat,
  gameIds,
  isInLogbook,
  readGame,
  writeGame,
  type SavedGame,
} from './games.js';
import { progressFormat, type Progress } from './puzzles.js';
import { browserShelf } from './Shelf.js';

const VERSION = 1;
const VALUES_PER_TASK = 50;

/** Everything that is stored, unreadable values included, as the text of a file. */
export function exportEverything(): string {
  const values = browserShelf.everything().map(([key, text]) => {
    const parsed = parseJson(text);
    return [key, typeof parsed === 'object' && parsed ? parsed : text];
  });
  return JSON.stringify({ application: 'battleships', version: VERSION, values: Object.fromEntries(values) });
}

/** What became of an imported file's logbook games and settings, and of values that could not be read or kept. */
export type ImportReport = Record<'added' | 'known' | 'settings' | 'unreadable' | 'unsaved', number>;

type Outcome = keyof ImportReport | null;

/** Parts an id from the suffix of a game that went another way under the same one. */
const FORK = '_';

function forked(game: SavedGame): SavedGame {
  const suffix = hashText(`${formatFleet(game.enemyFleet)} ${formatSquares(game.shots)}`) >>> 0;
  return { ...game, id: `${game.id.split(FORK)[0]!.slice(0, 50)}${FORK}${suffix.toString(36)}` };
}

/** Merges a game with those of its id and their forks. Where games have gone different ways, all are kept. */
function mergeGame(game: SavedGame): Outcome {
  const add = (...games: SavedGame[]): Outcome => (games.map(writeGame).every(Boolean) ? 'added' : 'unsaved');
  const [base, holder] = [game.id.split(FORK)[0]!, readGame(game.id)];
  const isStateOf = (other: SavedGame | undefined): other is SavedGame =>
    other?.mode === game.mode &&
    formatFleet(other.enemyFleet) === formatFleet(game.enemyFleet) &&
    (beginsWith(other.shots, game.shots) || beginsWith(game.shots, other.shots));
  if (!holder && base === game.id) return add(game);

  const mine = isStateOf(holder) ? holder : [base, ...gameIds(base + FORK)].map(readGame).find(isStateOf);
  if (mine && mine.shots.length < game.shots.length) return add({ ...game, id: mine.id });
  if (mine) return writeGame(mine) ? 'known' : 'unsaved';
  if (!holder) return add(game);
  // A date counts for the streak by the game that has its plain id.
  return game.mode === 'daily' && game.result && !holder.result
    ? add(forked(holder), game)
    : add(forked(game));
}

/** The solved or else the fuller sheet is the one to open. The other is kept aside, if it has marks of its own. */
function mergeProgress(key: string, imported: Progress): Outcome {
  const rank = ({ marks, solved }: Progress): number =>
    (solved ? 1000 : 0) + marks.filter((mark) => mark !== 'unknown').length;
  const mine = progressFormat.read(key) ?? imported;
  const [kept, other] = rank(imported) > rank(mine) ? [imported, mine] : [mine, imported];
  const text = JSON.stringify(progressFormat.pack(other));
  const addsNothing = other.marks.every((mark, square) => mark === 'unknown' || mark === kept.marks[square]);
  return (addsNothing || browserShelf.set(asideKey(key, text), text)) && progressFormat.write(key, kept)
    ? null
    : 'unsaved';
}

function mergeValue(key: string, stored: unknown): Outcome {
  const text = typeof stored === 'string' ? stored : JSON.stringify(stored);
  const keepAside = (): Outcome => (browserShelf.set(asideKey(key, text), text) ? 'unreadable' : 'unsaved');
  if (key.startsWith('game:')) {
    const game = gameFormat.unpack(stored);
    if (typeof game === 'string') return keepAside();
    const outcome = mergeGame(game);
    return outcome === 'unsaved' || isInLogbook(game) ? outcome : null;
  }
  if (key.startsWith('puzzle:')) {
    const progress = progressFormat.unpack(stored);
    return typeof progress === 'string' ? keepAside() : mergeProgress(key, progress);
  }
  // Settings and the like are this browser's own, if it has any.
  if (browserShelf.get(key) !== null) return null;
  if (!browserShelf.set(key, text)) return 'unsaved';
  return key === 'settings' ? key : null;
}

const schema = v.object({
  application: v.literal('battleships'),
  version: v.number(),
  values: v.record(v.string(), v.unknown()),
});

/** Merges an exported file into what is stored, losing nothing on either side. A bad file throws 'invalid-input'. */
export async function importEverything(text: string): Promise<ImportReport> {
  const file = parseJson(text);
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) }), file)) {
    badInput('This file comes from a newer version of Battleships.');
  }
  if (!v.is(schema, file)) badInput('This is not a file exported by Battleships, or it is cut short.');
  const report = { added: 0, known: 0, settings: 0, unreadable: 0, unsaved: 0 };
  for (const [i, [key, stored]] of Object.entries(file.values).entries()) {
    if (i % VALUES_PER_TASK === VALUES_PER_TASK - 1) await new Promise((resolve) => setTimeout(resolve));
    const outcome = mergeValue(key, stored);
    if (outcome) report[outcome]++;
  }
  return report;
}

/** Browsers allow a site about this many characters. */
const USUAL_QUOTA = 5_000_000;

/** Roughly how much of the browser's storage is in use, from 0 to 1. */
export function shareOfStorageUsed(): number {
  return Math.min(
    1,
    browserShelf.everything().reduce((size, [key, text]) => size + key.length + text.length, 0) / USUAL_QUOTA,
  );
}
