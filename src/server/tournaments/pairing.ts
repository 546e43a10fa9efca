import { talliesOf, type Tally } from './standings.js';
import { lastRoundOf, type Tournament } from './tournament.js';

type Pair = readonly [number, number];

/** The games to begin, each with the entrant who fires first in front, and whoever has a bye. */
export type Pairing = { readonly pairs: readonly Pair[]; readonly bye?: number };

/** Two who have just met wait so long for another game to end, before they are given each other again. */
export const REMATCH_AFTER_MS = 60_000;
/** Stands in for the missing opponent of an odd number. */
const BYE = -1;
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
  const pairs = pairOff(longestFirst, (a, b) =>
    haveJustMet(a, b) ? Infinity : distance(tallies[a]!, tallies[b]!) + timesMet(a, b),
  );
  const [a, b] = longestFirst.filter((entrant) => !pairs.flat().includes(entrant));
  if (a === undefined || b === undefined) return pairs;
  const isAnotherComing = matches.some(({ result }) => !result);
  return isAnotherComing && now - entrants[a]!.since < REMATCH_AFTER_MS ? pairs : [...pairs, [a, b]];
}

function inRounds(tournament: Tournament, tallies: Tally[], free: number[]): Pair[] {
  const { matches, byes, round } = tournament;
  const bye = free.length % 2 === 1 ? [BYE] : [];
  const met = new Set(matches.flatMap(({ sides: [a, b] }) => [`${a} ${b}`, `${b} ${a}`]));
  const byScore = [...free].sort((a, b) => tallies[b]!.points - tallies[a]!.points);
  // Pairing by score can leave no way to finish an all-play-all. Turning a circle round one seat always does.
  const circle = [...free, ...bye];
  const turning = circle.length - 1;
  function isDue(a: number, b: number): boolean {
    const [i, j] = [circle.indexOf(a), circle.indexOf(b)];
    return (Math.max(i, j) === turning ? 2 * Math.min(i, j) : i + j) % turning === round % turning;
  }
  const isAllPlayAll = lastRoundOf(tournament) >= turning - 1;
  return pairOff([...bye, ...byScore], (a, b) => {
    if (a === BYE ? byes.includes(b) : met.has(`${a} ${b}`)) return Infinity;
    if (isAllPlayAll) return isDue(a, b) ? 0 : 1;
    return a === BYE ? -byScore.indexOf(b) : distance(tallies[a]!, tallies[b]!);
  });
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
  if (!isTime || free.length < 2) return { pairs: [] };
  const tallies = talliesOf(tournament);
  const all =
    form.kind === 'clock'
      ? againstTheClock(tournament, tallies, free, now)
      : inRounds(tournament, tallies, free);
  const pairs = all
    .filter(([a]) => a !== BYE)
    .map(([a, b]): Pair => (tallies[a]!.begun < tallies[b]!.begun ? [a, b] : [b, a]));
  return { pairs, bye: pairs.length > 0 ? all.find(([a]) => a === BYE)?.[1] : undefined };
}
