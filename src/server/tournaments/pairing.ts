import { standingsOf, talliesOf, type Tally } from './standings.js';
import { lastRoundOf, type Tournament } from './tournament.js';

type Pair = readonly [number, number];

/** The games to begin, each with the entrant who fires first in front, and whoever has a bye. */
export type Pairing = { readonly pairs: readonly Pair[]; readonly bye?: number };

/** Two who have just met wait so long for another game to end, before they are given each other again. */
export const REMATCH_AFTER_MS = 60_000;
const MOST_STEPS = 20_000;
/** Against the clock, an entrant may have so many games however quick, and then one more for each `GAME_EVERY_MS`. */
const FREE_GAMES = 5;
const GAME_EVERY_MS = 20_000;
/** Every change rewrites the list of games, so it must not grow for ever. */
const MOST_GAMES = 5000;

/**
 * Gives each in turn the partner who costs least, and goes back on that if it strands others. Infinity bars a pair.
 * Even when the steps run out, no two who could meet are both left over.
 */
function pairOff(players: readonly number[], cost: (a: number, b: number) => number): Pair[] {
  let best: Pair[] = [];
  let steps = 0;
  function search([first, ...rest]: readonly number[], pairs: Pair[]): void {
    if (pairs.length > best.length) best = pairs;
    const canBeBettered = (): boolean => pairs.length + ((rest.length + 1) >> 1) > best.length;
    if (first === undefined || steps++ > MOST_STEPS || !canBeBettered()) return;
    const partners = rest
      .filter((other) => cost(first, other) < Infinity)
      .sort((a, b) => cost(first, a) - cost(first, b));
    if (partners.length === 0) search(rest, pairs);
    for (const partner of partners)
      if (canBeBettered())
        search(
          rest.filter((other) => other !== partner),
          [...pairs, [first, partner]],
        );
  }
  search(players, []);
  return best;
}

/** Near in score above all, and then one who is due to begin with one who is not. */
const distance = (a: Tally, b: Tally): number =>
  Math.abs(a.points - b.points) + (a.begun * b.begun > 0 ? 0.5 : 0);

function againstTheClock(
  { entrants, matches, form, endsAt }: Tournament,
  tallies: Tally[],
  free: number[],
  now: number,
): Pair[] {
  const elapsed = Math.max(0, now - (endsAt! - form.length * 60_000));
  const mayPlay = (entrant: number): boolean =>
    tallies[entrant]!.met.length + 1 <= FREE_GAMES + elapsed / GAME_EVERY_MS;
  const longestFirst = free.filter(mayPlay).sort((a, b) => entrants[a]!.since - entrants[b]!.since);
  const haveJustMet = (a: number, b: number): boolean =>
    tallies[a]!.met.at(-1) === b && tallies[b]!.met.at(-1) === a;
  const timesMet = (a: number, b: number): number => tallies[a]!.met.filter((other) => other === b).length;
  const isComputer = (entrant: number): boolean => !!entrants[entrant]!.person.computer;
  const cost = (a: number, b: number): number =>
    haveJustMet(a, b) || (isComputer(a) && isComputer(b))
      ? Infinity
      : distance(tallies[a]!, tallies[b]!) + timesMet(a, b);
  const people = longestFirst.filter((entrant) => !isComputer(entrant));
  const everyone = [...people, ...longestFirst.filter(isComputer)];
  const leftBy = (pairs: Pair[]): number[] => everyone.filter((entrant) => !pairs.flat().includes(entrant));
  // People play each other if they can, and computers play whoever is left.
  const ofPeople = pairOff(people, cost);
  const pairs = [...ofPeople, ...pairOff(leftBy(ofPeople), cost)];
  const [a, b] = leftBy(pairs);
  if (a === undefined || b === undefined || isComputer(a)) return pairs;
  const isAnotherComing = matches.some(({ result }) => !result);
  return isAnotherComing && now - entrants[a]!.since < REMATCH_AFTER_MS ? pairs : [...pairs, [a, b]];
}

/**
 * Whether two meet in one round of a rota in which all play all. The rounds come from turning a circle round one seat,
 * and may be played in any order. With an odd number that seat is empty, so `leftOut` decides which round this is.
 */
function rotaFor(
  circle: readonly number[],
  round: number,
  leftOut?: number,
): (a: number, b: number) => boolean {
  const turning = circle.length - 1 + (circle.length % 2);
  const turn = leftOut === undefined ? round : 2 * circle.indexOf(leftOut);
  return (a, b) => {
    const [i, j] = [circle.indexOf(a), circle.indexOf(b)];
    return (Math.max(i, j) === turning ? 2 * Math.min(i, j) : i + j) % turning === turn % turning;
  };
}

function inRounds(tournament: Tournament, tallies: Tally[], present: number[]): Pairing {
  const { entrants, matches, byes, round } = tournament;
  const standIn = present.find((entrant) => entrants[entrant]!.standsIn);
  const free = present.filter((entrant) => entrant !== standIn);
  const met = new Set(matches.flatMap(({ sides: [a, b] }) => [`${a} ${b}`, `${b} ${a}`]));
  const field = standingsOf(tournament, tallies).filter(({ standsIn }) => !standsIn);
  const fromTheTop = field.map(({ entrant }) => entrant).filter((entrant) => free.includes(entrant));
  // Pairing by score can leave no way to finish an all-play-all. A rota always does, as long as everyone is there.
  const hasRota =
    free.length === field.length && lastRoundOf(tournament) >= free.length - 2 + (free.length % 2);
  function pairsWithout(leftOut?: number): Pair[] {
    const isDue = rotaFor(free, round, leftOut);
    return pairOff(
      fromTheTop.filter((entrant) => entrant !== leftOut),
      (a, b) => {
        if (met.has(`${a} ${b}`)) return Infinity;
        return hasRota ? Number(!isDue(a, b)) : distance(tallies[a]!, tallies[b]!);
      },
    );
  }
  const most = pairsWithout();
  if (free.length % 2 === 0) return { pairs: most };
  // Someone who has yet to play is at the foot only for coming late, and should have a game before a free point.
  const hasPlayed = (entrant: number): number => Number(tallies[entrant]!.met.length > 0);
  const candidates = fromTheTop
    .filter((entrant) =>
      standIn === undefined ? !byes.includes(entrant) : !met.has(`${entrant} ${standIn}`),
    )
    .reverse()
    .sort((a, b) => hasPlayed(b) - hasPlayed(a));
  for (const leftOut of candidates) {
    const pairs = pairsWithout(leftOut);
    if (pairs.length < most.length) continue;
    return standIn === undefined ? { pairs, bye: leftOut } : { pairs: [...pairs, [leftOut, standIn]] };
  }
  return { pairs: most };
}

/** Whether a tournament against the clock is to begin no more games. */
export function isClockUp({ endsAt, matches }: Tournament, now: number): boolean {
  return now >= endsAt! || matches.length >= MOST_GAMES;
}

/** Who is to play whom now. It depends on nothing but the entrants, the results and the time. */
export function pairingFor(tournament: Tournament, now: number): Pairing {
  const { form, entrants, matches, round } = tournament;
  const busy = new Set(matches.flatMap(({ sides, result }) => (result ? [] : sides)));
  const free = [...entrants.keys()].filter((i) => entrants[i]!.attendance === 'in' && !busy.has(i));
  const isTime =
    form.kind === 'clock' ? !isClockUp(tournament, now) : busy.size === 0 && round < lastRoundOf(tournament);
  const isAnyoneThere = free.some((i) => !entrants[i]!.person.computer);
  if (!isTime || free.length < 2 || !isAnyoneThere) return { pairs: [] };
  const tallies = talliesOf(tournament);
  const { pairs: all, bye }: Pairing =
    form.kind === 'clock'
      ? { pairs: againstTheClock(tournament, tallies, free, now) }
      : inRounds(tournament, tallies, free);
  const pairs = all.map(([a, b]): Pair => (tallies[a]!.begun < tallies[b]!.begun ? [a, b] : [b, a]));
  return { pairs, bye: pairs.length > 0 ? bye : undefined };
}
