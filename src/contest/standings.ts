import type { Forfeit } from './Forfeit.js';
import type { Contest, Side } from './playContest.js';

/** One entrant's results over a contest. Forfeits are among the losses. */
export type BotResults = {
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
  readonly forfeits: number;
  readonly share: number;
  /** The true share is within this of it, about 95 times in 100. */
  readonly margin: number;
  /** Null if it never fired. */
  readonly msPerMove: number | null;
};

const Z_95 = 1.96;

/** The distance to the farther end of Wilson's interval. Unlike the plain margin, it is not 0 for a bot that wins every game. */
function marginOf(wins: number, games: number): number {
  const padded = games + Z_95 ** 2;
  const middle = (wins + Z_95 ** 2 / 2) / padded;
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)) / padded;
  return Math.abs(middle - wins / games) + half;
}

/** An entrant's part in each of its pairs, with the opponent's name and the battles that they fought. */
export function sidesOf({ pairs }: Contest, name: string): (Side & { opponent: string; battles: number })[] {
  return pairs.flatMap(({ sides, battles }) =>
    sides.flatMap((side, i) =>
      side.name === name ? { ...side, battles, opponent: sides[1 - i]!.name } : [],
    ),
  );
}

/** The table, best first. */
export function standingsOf(contest: Contest): BotResults[] {
  const played = contest.games * (contest.names.length - 1);
  const standings = contest.names.map((name) => {
    const sides = sidesOf(contest, name);
    const total = (count: (side: Side) => number): number =>
      sides.reduce((sum, side) => sum + count(side), 0);
    const [wins, moves] = [total((side) => side.wins), total(({ time }) => time.moves)];
    return {
      name,
      wins,
      losses: played - wins,
      forfeits: total(({ forfeits }) => forfeits),
      share: wins / played,
      margin: marginOf(wins, played),
      msPerMove: moves > 0 ? total(({ time }) => time.ms) / moves : null,
    };
  });
  return standings.sort((a, b) => b.wins - a.wins || a.forfeits - b.forfeits);
}

/** The heading of `turnsToWin`, as a list that is empty under rules without weapons. */
export function turnsHeading({ rules }: Contest): string[] {
  return rules.weapons ? ['Turns to win'] : [];
}

/** The cell under `turnsHeading`: the mean turns of the battles in which an entrant sank the fleet, blank if there were none. */
export function turnsToWin(contest: Contest, name: string): string[] {
  const total = (part: keyof Side['sinkings']): number =>
    sidesOf(contest, name).reduce((sum, { sinkings }) => sum + sinkings[part], 0);
  return turnsHeading(contest).map(() =>
    total('count') > 0 ? (total('score') / total('count')).toFixed(1) : '',
  );
}

/** The games that one entrant won against another. */
export function winsAgainst(contest: Contest, name: string, other: string): number | undefined {
  return sidesOf(contest, name).find(({ opponent }) => opponent === other)?.wins;
}

const tell = (what: string, { message, details }: Forfeit): string =>
  [`${what}. It ${message}`, ...details].join('\n');

/** An entrant's first forfeit of each kind, with how many more there were like it. Each text follows its name. */
export function forfeitsOf(contest: Contest, name: string): string[] {
  const unstarted = contest.unstarted.get(name);
  if (unstarted) return [tell('never answered, and forfeits every game', unstarted)];
  const all = sidesOf(contest, name).flatMap(({ opponent, reasons }) =>
    [...reasons.values()].map((reason) => ({ ...reason, opponent })),
  );
  return [...new Set(all.map(({ forfeit }) => forfeit.kind))].map((kind) => {
    const alike = all.filter(({ forfeit }) => forfeit.kind === kind);
    const more = alike.reduce((sum, { count }) => sum + count, -1);
    const { game, opponent, forfeit } = alike[0]!;
    return tell(
      `forfeited game ${game} against ${opponent}${more > 0 ? `, and ${more} more like it` : ''}`,
      forfeit,
    );
  });
}
