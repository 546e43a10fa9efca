import type { Lesson } from '../../../ai/review/coach.js';
import { phrase } from '../../../domain/support/phrase.js';
import { Collection } from '../../storage/Collection.js';
import { withRulesNamed } from '../../storage/fields.js';
import { now } from '../../support/clock.js';
import { randomHex } from '../../support/randomHex.js';
import { baseId, countedGames } from '../branches.js';
import { begun, type GameInfo, type SavedGame } from '../game.js';
import { MODES, type ModeName } from '../modes.js';
import { gameOf, summaryOf, type GameSummary } from '../summary.js';
import { decodeStoredGame, replayed } from './gameSchema.js';
import {
  areOneGame,
  branchId,
  isRemoval,
  mergeGames,
  progressOf,
  type Removal,
  type StoredGame,
} from './mergeGames.js';

/** Every saved game. Each has a key of its own, so that tabs playing different games never overwrite each other. */
export const games: Collection<StoredGame> = new Collection<StoredGame>({
  key: 'game:',
  what: phrase('A saved game could not be read.'),
  decode: decodeStoredGame,
  encode: (game) => (isRemoval(game) ? game : withRulesNamed(game)),
  check: (game) => isRemoval(game) || replayed(game),
  merge: mergeGames,
});

/** An id that no other game has. Such ids sort in the order that their games began. */
export function newGameId(): string {
  return now().toString(36).padStart(9, '0') + randomHex(4);
}

/** The start of a game under an id that may have been used before, by a game that was removed. */
export function begunAgain(id: string, mode: ModeName): GameInfo {
  const earlier = games.get(id);
  return { ...begun(id, mode), ...(earlier && { revivals: (earlier.revivals ?? 0) + 1 }) };
}

/** The summary of the saved game with this id. */
export function readSummary(id: string): GameSummary | undefined {
  const stored = games.get(id);
  return stored && !isRemoval(stored) ? stored : undefined;
}

/** The summaries of the saved games whose ids begin with this. */
export function allSummaries(start = ''): GameSummary[] {
  return games.ids(start).flatMap((id) => readSummary(id) ?? []);
}

/**
 * The results of the games whose ids begin with this. Removed games are included. Of a game's branches, only the
 * first to end is.
 */
export function countedResults(start = ''): StoredGame[] {
  return countedGames(games.all(start));
}

/** The summaries of the games that count. */
export function countedSummaries(start = ''): GameSummary[] {
  return countedResults(start).filter((game): game is GameSummary => !isRemoval(game));
}

/** The other ways that a game has gone, in other tabs or on other devices. */
export function otherBranchesOf(id: string): StoredGame[] {
  return games.all(baseId(id)).filter((game) => game.id !== id && baseId(game.id) === baseId(id));
}

/** Whether another branch of a game ended first, so that this one does not count. */
export function isSpareBranch(game: GameInfo): boolean {
  return !countedGames([game, ...otherBranchesOf(game.id)]).includes(game);
}

/**
 * The saved game with this id, with the result that replaying it gives. A game that cannot be replayed is set
 * aside as damaged.
 */
export function readGame(id: string): SavedGame | undefined {
  const summary = readSummary(id);
  try {
    return summary && gameOf(replayed(summary));
  } catch {
    return void games.setAside(id, 'damaged');
  }
}

/**
 * Saves a game by merging it with the stored one. Returns the merged game, which may be further on or be a branch
 * with another id. Returns undefined if the game was removed.
 */
export function keepGame(game: SavedGame): GameSummary | undefined {
  const mine = summaryOf(game);
  let kept = games.merge(mine.id, mine);
  while (!isRemoval(kept) && !areOneGame(kept, mine)) kept = games.get(branchId(mine, kept))!;
  return isRemoval(kept) ? undefined : kept;
}

/** Removes a game, and keeps who won it. */
export function removeGame(game: GameSummary): void {
  const { id, mode, opponent, names, namedIn, enemyId, revivals, result } = game;
  games.merge(id, {
    id,
    mode,
    opponent,
    names,
    namedIn,
    enemyId,
    revivals,
    result: result && { won: result.won, at: result.at },
    removedUpTo: progressOf(game),
  });
}

/**
 * Records who won a game that an imported file lists as removed, if the game is unknown here. Its progress is set
 * to zero, so that merging it never removes the game from another device.
 */
export function importRemoval(removal: Omit<Removal, 'removedUpTo'>): void {
  if (!games.get(removal.id))
    games.set(removal.id, { ...removal, revivals: undefined, removedUpTo: [0, 0, 0] });
}

/** Brings back a game that was removed, on the player's other devices too. */
export function reviveGame(game: GameSummary): void {
  games.merge(game.id, { ...game, revivals: (games.get(game.id)?.revivals ?? 0) + 1 });
}

/** Keeps a finished game's accuracy and mistakes with it, so that the logbook need not review it again. */
export function noteReview(
  id: string,
  { accuracy, lessons }: { accuracy: number; lessons: readonly Lesson[] },
): void {
  const game = readSummary(id);
  const mistakes = Object.fromEntries(lessons.map(({ kind, shots }) => [kind, shots.length]));
  if (game?.result?.shots && !MODES[game.mode].isShared)
    games.set(id, { ...game, result: { ...game.result, accuracy, mistakes } });
}
