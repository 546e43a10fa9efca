// A game that is played on in two places can go two ways. Each way is a branch, and all are kept.

type Branch = { readonly id: string; readonly result: { readonly at?: number } | null };

/** The id of the game that this one branched from, or its own. */
export const baseId = (id: string): string => id.split('_')[0]!;

/** When a game ended. An old removal may have no time, and is then taken to have ended first. */
const endOf = ({ result }: Branch): number => (result ? (result.at ?? 0) : Infinity);

const endedBefore = (a: Branch, b: Branch): boolean =>
  endOf(a) === endOf(b) ? a.id < b.id : endOf(a) < endOf(b);

/**
 * The games that count for scores. Of a game's branches only the first to end counts, because its ending reveals
 * the enemy fleet.
 */
export function countedGames<T extends Branch>(games: readonly T[]): T[] {
  const firstToEnd = new Map<string, T>();
  for (const game of games) {
    const first = firstToEnd.get(baseId(game.id));
    if (game.result && (!first || endedBefore(game, first))) firstToEnd.set(baseId(game.id), game);
  }
  return games.filter((game) => (firstToEnd.get(baseId(game.id)) ?? game) === game);
}
