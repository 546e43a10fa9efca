import { hashText } from '../../../domain/internal.js';
import { targetFleetOf, type GameSummary, type SavedGame } from '../../model/game.js';
import { formatFleet, formatSquares } from './fields.js';
import { gameFormat, summaryFormat } from './gameFormat.js';
import { browserStorage } from './SafeStorage.js';

const PREFIX = 'game:';

/** An id that no other game has. Such ids sort in the order that their games began. */
export function newGameId(): string {
  return (
    Date.now().toString(36).padStart(9, '0') + crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)
  );
}

/** Parts an id from the suffix of another game that began as the same one. */
export const FORK = '_';

/** The id of the game that this one branched from, or its own. */
export function baseId(id: string): string {
  return id.split(FORK)[0]!;
}

/** The game under an id of its own, for when another has gone a different way under the same one. */
export function forked<Game extends SavedGame>(game: Game): Game {
  const suffix = hashText(`${formatFleet(targetFleetOf(game))} ${formatSquares(game.record.shots)}`) >>> 0;
  return { ...game, id: `${baseId(game.id).slice(0, 50)}${FORK}${suffix.toString(36)}` };
}

/** The ids of the saved games that begin with this, from last to first. */
export function gameIds(start = ''): string[] {
  return browserStorage
    .keys(PREFIX + start)
    .map((key) => key.slice(PREFIX.length))
    .sort()
    .reverse();
}

/** The summary of the saved game with this id. */
export function readSummary(id: string): GameSummary | undefined {
  return summaryFormat.read(PREFIX + id);
}

/** The summaries of all saved games. */
export function allSummaries(): GameSummary[] {
  return gameIds().flatMap((id) => readSummary(id) ?? []);
}

/** The saved game with this id. */
export function readGame(id: string): SavedGame | undefined {
  return gameFormat.read(PREFIX + id);
}

/** Saves a game under a key of its own, so that tabs with different games never meet. */
export function writeGame(game: SavedGame): boolean {
  return gameFormat.write(PREFIX + game.id, game);
}

/** Deletes a saved game. */
export function removeGame(id: string): void {
  gameFormat.remove(PREFIX + id);
}
