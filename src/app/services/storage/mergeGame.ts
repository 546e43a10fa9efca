import { continues } from '../../../domain/internal.js';
import { isInLogbook, summaryOf, targetFleetOf, type SavedGame } from '../../model/game.js';
import { formatFleet } from './fields.js';
import { baseId, FORK, forked, gameIds, readGame } from './games.js';

/** What merging does with a game: what to call that, and the games to store. */
export type Merge = { readonly counts: 'added' | 'extended' | 'known'; readonly games: readonly SavedGame[] };

/** Whether two games are the same one, at the same or different points. */
function areOneGame(a: SavedGame, b: SavedGame): boolean {
  return (
    a.mode === b.mode &&
    formatFleet(targetFleetOf(a)) === formatFleet(targetFleetOf(b)) &&
    (continues(a.record, b.record) || continues(b.record, a.record))
  );
}

/** This browser's copy of a game: under the same id, or under one that has branched from the same. */
function copyOf(game: SavedGame): SavedGame | undefined {
  const base = baseId(game.id);
  const holder = readGame(game.id);
  if (holder && areOneGame(holder, game)) return holder;
  if (!holder && base === game.id) return undefined;
  return [base, ...gameIds(base + FORK)].map(readGame).find((other) => other && areOneGame(other, game));
}

/** How a game from a file joins the stored ones. The further of two states wins, and games that differ are both kept. */
export function mergeGame(game: SavedGame): Merge {
  const mine = copyOf(game);
  if (mine && continues(mine.record, game.record)) return { counts: 'known', games: [mine] };
  if (mine)
    return { counts: isInLogbook(summaryOf(mine)) ? 'extended' : 'added', games: [{ ...game, id: mine.id }] };

  const holder = readGame(game.id);
  if (!holder) return { counts: 'added', games: [game] };
  // A date counts for the streak by the game that has its plain id.
  const takesTheId = game.mode === 'daily' && game.result && !holder.result;
  return { counts: 'added', games: takesTheId ? [forked(holder), game] : [forked(game)] };
}
