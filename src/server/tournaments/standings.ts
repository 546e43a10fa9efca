import type { Standing, TournamentView } from '../../live/tournaments/view.js';
import { lastRoundOf, type Tournament } from './tournament.js';

/** What an entrant's games add up to. */
export type Tally = {
  points: number;
  lost: number;
  hits: number;
  shots: number;
  /** The games that they began, less those in which they went second. */
  begun: number;
  /** Their opponents, in order. */
  met: number[];
  lastGame?: string;
};

/** Each entrant's tally. Only the games that have a winner count. */
export function talliesOf({ entrants, matches, byes }: Tournament): Tally[] {
  const tallies = entrants.map((_, i): Tally => ({
    points: Number(byes.includes(i)),
    lost: 0,
    hits: 0,
    shots: 0,
    begun: 0,
    met: [],
  }));
  for (const { code, sides, result } of matches)
    for (const side of result?.winner === undefined ? [] : [0, 1]) {
      const [tally, shooting] = [tallies[sides[side]!]!, result!.shooting?.[side]];
      tally[result!.winner === side ? 'points' : 'lost']++;
      tally.begun += side === 0 ? 1 : -1;
      tally.met.push(sides[1 - side]!);
      tally.hits += shooting?.hits ?? 0;
      tally.shots += shooting?.shots ?? 0;
      if (shooting) tally.lastGame = code;
    }
  return tallies;
}

const compare = (a: Standing, b: Standing): number =>
  b.points - a.points || b.opponentsPoints - a.opponentsPoints || (b.hitRate ?? 0) - (a.hitRate ?? 0);

/** The table, from the top. */
export function standingsOf({ entrants, byes }: Tournament, tallies: readonly Tally[]): Standing[] {
  const lines = entrants
    .map(({ person: { name, avatar, computer, isBot }, attendance, standsIn }, entrant) => {
      const { points, lost, hits, shots, met, lastGame } = tallies[entrant]!;
      const opponentsPoints = met.reduce((sum, other) => sum + tallies[other]!.points, 0);
      const hitRate = shots > 0 ? Math.round((1e4 * hits) / shots) / 1e4 : null;
      const hasHadBye = byes.includes(entrant);
      return {
        entrant,
        name,
        avatar,
        computer,
        isBot,
        standsIn,
        attendance,
        place: 1,
        points,
        lost,
        hasHadBye,
        opponentsPoints,
        hitRate,
        lastGame,
      };
    })
    .filter(({ attendance }) => attendance !== 'removed')
    .sort(compare);
  const people = lines.filter(({ computer }) => !computer);
  for (const line of lines) line.place = 1 + people.filter((other) => compare(other, line) < 0).length;
  return lines;
}

/** All that anyone is told of a tournament. It holds no player's id. */
export function viewOf(tournament: Tournament, now: number): TournamentView {
  const { number, code, title, rules, pace, form, stage, isOpen, allowsBots, endsAt, round, matches } =
    tournament;
  const tallies = talliesOf(tournament);
  const pointsIn = ([a, b]: readonly [number, number]): number => tallies[a]!.points + tallies[b]!.points;
  const shown =
    stage === 'over'
      ? matches.filter(({ result }) => result?.shooting)
      : matches.filter(({ result }) => !result).sort((a, b) => pointsIn(b.sides) - pointsIn(a.sides));
  return {
    ...{ number, code, title, rules, pace, form, isOpen, allowsBots, round },
    stage: stage === 'stopping' ? 'playing' : stage,
    msLeft: endsAt === null ? null : endsAt - now,
    lastRound: lastRoundOf(tournament),
    standings: standingsOf(tournament, tallies),
    games: shown.map(({ code, sides, result }) => ({ code, sides, winner: result?.winner })),
  };
}
