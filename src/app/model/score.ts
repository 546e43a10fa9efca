import type { GameInfo } from './game.js';

/** Wins and losses. */
export type Score = { readonly won: number; readonly lost: number };

/** All that a score needs of a game, which is also all that is left of a removed one. */
export type Outcome = Pick<GameInfo, 'mode' | 'opponent' | 'names'> & {
  readonly result: { readonly won: boolean } | null;
};

const same = (a = '', b = ''): boolean => a.toLowerCase() === b.toLowerCase();

/** The first side's score in all games with the same sides as this. Two on one device may have been named either way round. */
export function scoreOf(
  { mode, opponent, names }: Omit<Outcome, 'result'>,
  games: readonly Outcome[],
): Score {
  const wins = games.flatMap((game) => {
    if (!game.result || game.mode !== mode || game.opponent !== opponent) return [];
    const isSeatedAs = (a: number, b: number): boolean =>
      same(game.names?.[b], names?.[1]) && (mode !== 'pass' || same(game.names![a], names![0]));
    return isSeatedAs(0, 1) ? game.result.won : mode === 'pass' && isSeatedAs(1, 0) ? !game.result.won : [];
  });
  const won = wins.filter(Boolean).length;
  return { won, lost: wins.length - won };
}

/** The player's score in live games, by the other's name. */
export function liveScores(games: readonly Outcome[]): [name: string, score: Score][] {
  const live = games.filter(({ mode, result }) => mode === 'live' && result);
  const latest = new Map(live.map((game) => [game.names![1].toLowerCase(), game]));
  return [...latest.values()].map((game) => [game.names![1], scoreOf(game, live)]);
}
