import { hashText } from '../../../domain/support/rng.js';
import { higher } from '../../storage/merging.js';
import { baseId } from '../branches.js';
import type { Outcome } from '../score.js';
import type { GameSummary } from '../summary.js';

/**
 * What is left of a game that was removed or abandoned. In a merge it replaces any copy of that game that has got
 * no further than `removedUpTo`.
 */
export type Removal = Outcome &
  Pick<GameSummary, 'id' | 'revivals' | 'namedIn'> & { readonly removedUpTo: readonly number[] };

/** What is stored under a game's id. */
export type StoredGame = GameSummary | Removal;

/** Whether only a removal is left. */
export const isRemoval = (stored: StoredGame): stored is Removal => 'removedUpTo' in stored;

/**
 * How far a game has got. Every move, sonar too, makes the text of its moves longer.
 * A game from a link can be begun again under its old id. Its start time comes first, so the new try counts as
 * further on.
 */
export function progressOf(game: StoredGame): readonly number[] {
  return isRemoval(game) ? game.removedUpTo : [game.startedAt, Number(!!game.result), game.shots.length];
}

/** All that happened in a game, in order. */
function historyOf({ mode, enemyFleet, ownFleet, shots, result }: GameSummary): string[] {
  const moves = [
    ...(shots ? shots.split(' ') : []),
    ...(result?.resigned ? [`resigned: ${result.resigned}`] : []),
  ];
  return [`${mode} ${enemyFleet} ${ownFleet}`, ...moves];
}

/** The first step at which two games differ, or -1 if one only goes on from the other. */
function partingOf(a: GameSummary, b: GameSummary): number {
  const other = historyOf(b);
  return historyOf(a).findIndex((step, i) => i < other.length && step !== other[i]);
}

/** Whether two games are the same one, at the same or different points. */
export const areOneGame = (a: GameSummary, b: GameSummary): boolean => partingOf(a, b) < 0;

/** The id for a game that has gone a different way from another. It stays the same however far either goes on. */
export function branchId(game: GameSummary, other: GameSummary): string {
  const untilParting = historyOf(game).slice(0, partingOf(game, other) + 1);
  return `${baseId(game.id).slice(0, 50)}_${(hashText(untilParting.join()) >>> 0).toString(36)}`;
}

function mergeStates(a: GameSummary, b: GameSummary): GameSummary {
  const further = higher(a, b, (game) => [
    historyOf(game).length,
    Number(!!game.scored),
    game.sender?.shots ?? 0,
    -(game.result?.at ?? 0),
    Number(!!game.result?.mistakes),
  ]);
  const other = further === a ? b : a;
  const { accuracy, mistakes } = other.result ?? {};
  return {
    ...further,
    startedAt: Math.max(a.startedAt, b.startedAt),
    hints: Math.max(a.hints, b.hints),
    revivals: Math.max(a.revivals ?? 0, b.revivals ?? 0) || undefined,
    result:
      further.result && mistakes && !further.result.mistakes
        ? { ...further.result, accuracy, mistakes }
        : further.result,
  };
}

/** A game with the names that a tournament's host gave last. */
function withLatestNames(game: StoredGame, ...states: StoredGame[]): StoredGame {
  const { names, namedIn } = states.reduce((a, b) => ((b.namedIn ?? 0) > (a.namedIn ?? 0) ? b : a), game);
  return namedIn === game.namedIn ? game : { ...game, names, namedIn };
}

/** The further of two states of a game wins. Games that have gone different ways are both kept, one under a new id. */
export function mergeGames(
  mine: StoredGame,
  theirs: StoredGame,
  keepApart: (id: string, game: StoredGame) => void,
): StoredGame {
  if (isRemoval(mine) || isRemoval(theirs))
    return withLatestNames(
      higher(mine, theirs, (game) => [game.revivals ?? 0, ...progressOf(game), Number(isRemoval(game))]),
      mine,
      theirs,
    );
  const parting = partingOf(mine, theirs);
  if (parting < 0) return withLatestNames(mergeStates(mine, theirs), mine, theirs);
  const [kept, moved] =
    historyOf(mine)[parting]! < historyOf(theirs)[parting]! ? [mine, theirs] : [theirs, mine];
  const id = branchId(moved, kept);
  keepApart(id, { ...moved, id });
  return kept;
}
