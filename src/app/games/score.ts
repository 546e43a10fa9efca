import type { FormerIds } from '../../live/playerRequests.js';
import type { GameInfo } from './game.js';

/** Wins and losses. */
export type Score = { readonly won: number; readonly lost: number };

/** All that a score needs of a game, which is also all that is left of a removed one. */
export type Outcome = Pick<GameInfo, 'mode' | 'opponent' | 'names' | 'enemyId'> & {
  readonly result: { readonly won: boolean; readonly at?: number } | null;
};

const same = (a = '', b = ''): boolean => a.toLowerCase() === b.toLowerCase();

/**
 * An opponent's id today, which changes when they link devices. It is null if that opponent turned out to be the
 * player.
 */
export function currentId(id: string | undefined, formerIds: FormerIds): string | null | undefined {
  return id && id in formerIds ? formerIds[id] : id;
}

/**
 * The first side's wins and losses in all games between the same two sides. Two people on one device may have
 * entered their names in either order.
 */
export function scoreOf(
  { mode, opponent, names, enemyId }: Omit<Outcome, 'result'>,
  games: readonly Outcome[],
  formerIds: FormerIds = {},
): Score {
  const enemy = currentId(enemyId, formerIds);
  if (enemy === null) return { won: 0, lost: 0 };
  const wins = games.flatMap((game) => {
    if (!game.result || game.mode !== mode || game.opponent !== opponent) return [];
    if (currentId(game.enemyId, formerIds) !== enemy) return [];
    if (enemy) return game.result.won;
    const isSeatedAs = (a: number, b: number): boolean =>
      same(game.names?.[b], names?.[1]) && (mode !== 'pass' || same(game.names![a], names![0]));
    return isSeatedAs(0, 1) ? game.result.won : mode === 'pass' && isSeatedAs(1, 0) ? !game.result.won : [];
  });
  const won = wins.filter(Boolean).length;
  return { won, lost: wins.length - won };
}

/** Someone who has been played online. A game from before there were players has only their name. */
export type Rival = { readonly id?: string; readonly name: string; readonly score: Score };

/** Everyone else who has been played online, the latest first, under the name that they last gave. */
export function rivalsIn(games: readonly Outcome[], formerIds: FormerIds = {}): Rival[] {
  const live = games
    .filter(({ mode, result }) => mode === 'live' && result)
    .flatMap((game) => {
      const enemyId = currentId(game.enemyId, formerIds);
      return enemyId === null ? [] : { ...game, enemyId };
    })
    .sort((a, b) => (b.result!.at ?? 0) - (a.result!.at ?? 0));
  const keys = live.map(({ enemyId, names }) => enemyId ?? `named ${names![1].toLowerCase()}`);
  return live
    .filter((_, i) => keys.indexOf(keys[i]!) === i)
    .map((game) => ({ id: game.enemyId, name: game.names![1], score: scoreOf(game, live) }));
}
