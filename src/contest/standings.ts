import type { Forfeit } from './Bot.js';
import type { Contest, Side } from './playContest.js';

/** One entrant's results over a contest. Forfeits are among the losses. */
export type Standing = {
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
  readonly forfeits: number;
  readonly share: number;
  /** The true share is within this of it, 95 times in 100. */
  readonly margin: number;
  /** Null if it never fired. */
  readonly msPerMove: number | null;
};

const Z_95 = 1.96;

/** Agresti and Coull's margin, which unlike the plain one is not 0 for a bot that wins every game. */
function marginOf(wins: number, games: number): number {
  const padded = games + Z_95 ** 2;
  const share = (wins + Z_95 ** 2 / 2) / padded;
  return Z_95 * Math.sqrt((share * (1 - share)) / padded);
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
export function standingsOf(contest: Contest): Standing[] {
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
      forfeits: total(({ forfeits }) => forfeits.length),
      share: wins / played,
      margin: marginOf(wins, played),
      msPerMove: moves > 0 ? total(({ time }) => time.ms) / moves : null,
    };
  });
  return standings.sort((a, b) => b.wins - a.wins || a.forfeits - b.forfeits);
}

/** The games that one entrant won against another. */
export function winsAgainst(contest: Contest, name: string, other: string): number | undefined {
  return sidesOf(contest, name).find(({ opponent }) => opponent === other)?.wins;
}

/** A forfeit to tell of: `what` goes between the bot's name and what it did. */
export type Told = { readonly name: string; readonly what: string; readonly forfeit: Forfeit };

/** Forfeits that differ only in their squares and numbers are of one kind. */
const kindOf = ({ message, question }: Forfeit): string =>
  `${question} ${message}`.replace(/"[^"]*"|\w*\d+/g, '');

/** Each entrant's first forfeit of each kind, with how many more there were like it. */
export function forfeitsOf(contest: Contest): Told[] {
  return contest.names.flatMap((name): Told[] => {
    const unstarted = contest.unstarted.get(name);
    if (unstarted) return [{ name, what: 'cannot start, and forfeits every game. It', forfeit: unstarted }];
    const all = sidesOf(contest, name).flatMap(({ opponent, forfeits }) =>
      forfeits.flatMap(({ game, forfeit }) =>
        forfeit ? { game, opponent, forfeit, kind: kindOf(forfeit) } : [],
      ),
    );
    return [...new Set(all.map(({ kind }) => kind))].map((kind) => {
      const [first, ...more] = all.filter((each) => each.kind === kind);
      const alike = more.length > 0 ? `, and ${more.length} more like it` : '';
      return {
        name,
        what: `forfeited game ${first!.game} against ${first!.opponent}${alike}. It`,
        forfeit: first!.forfeit,
      };
    });
  });
}
