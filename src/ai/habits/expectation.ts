import type { OpponentView } from '../../domain/index.js';
import {
  OPEN,
  berthOf,
  berthsFor,
  indexOf,
  sunkShips,
  surveyOf,
  viewAfter,
  type Berth,
  type Survey,
} from '../../domain/internal.js';
import { QUICK, forecast, logSum, type Forecast } from '../odds/forecast.js';
import { areApart, shareOf, type Habit, type Lessons } from './trust.js';

const MOST_HABITS = 3;
const LEAST_TRUST = 0.04;

type Odds = Forecast['byLength'];
/** One opinion of a position: its odds, and the logarithm of its trust times the chance it gave to these shots. */
type Opinion = { odds: Odds; logWeight: number };
type Adviser = (view: OpponentView, survey: Survey) => Opinion | null;

/** The logarithm of the ways to choose, among like ships, those that have sunk. */
function logWreckChoices({ shots, afloat }: OpponentView): number {
  const lengths = afloat.map((ship) => ship.length);
  return sunkShips(shots).reduce((sum, { length }) => {
    lengths.push(length);
    return sum + Math.log(lengths.filter((other) => other === length).length);
  }, 0);
}

function habitAdviser({ taste, keepsApart, trust }: Habit, lessons: Lessons): Adviser {
  const rules = keepsApart ? { ...lessons.rules, shipsMayTouch: false } : lessons.rules;
  const favour = taste.learn(lessons);
  const tables: Float64Array[] = [];
  const leaning = (length: number): Float64Array =>
    (tables[length] ??= Float64Array.from(berthsFor(rules, length), favour));
  const logAllLayouts = forecast(surveyOf(viewAfter(rules, [])), QUICK, leaning).logLayouts!;

  return (view, survey) => {
    const wrecks = sunkShips(view.shots);
    const own = keepsApart ? surveyOf({ ...view, rules }) : survey;
    // A wound beside a wreck vanishes from a survey that keeps ships apart.
    if (keepsApart && (own.wounds.length < survey.wounds.length || !areApart(wrecks))) return null;
    const { byLength, logLayouts } = forecast(own, QUICK, leaning);
    if (logLayouts === null) return null;
    const logWrecks = wrecks.reduce(
      (sum, ship) => sum + Math.log(favour(berthOf(ship, rules))),
      logWreckChoices(view),
    );
    return { odds: byLength, logWeight: Math.log(trust) + logWrecks + logLayouts - logAllLayouts };
  };
}

/** Whether this fleet would have answered every shot as it was answered. */
function agrees(fleet: readonly Berth[], { rules, shots }: OpponentView, { states }: Survey): boolean {
  return shots.every(({ at, result, ship }) => {
    const berth = fleet.find(({ squares }) => squares.includes(indexOf(at, rules)));
    if (!berth) return result === 'miss';
    if (ship) return String(berthOf(ship, rules).squares) === String(berth.squares);
    const wentDown = shots.some((shot) => shot.ship && berth.squares.includes(indexOf(shot.at, rules)));
    return result === 'hit' && (wentDown || berth.squares.some((square) => states[square] === OPEN));
  });
}

const noOdds = ({ lengths, states }: Survey): Odds =>
  new Map(lengths.map((length) => [length, new Float64Array(states.length)]));

/** Suspects an exact copy of a past fleet, for as long as one agrees with the shots. */
function reuseAdviser({ memories, reuse }: Lessons): Adviser {
  return (view, survey) => {
    const suspects = memories.filter(({ berths }) => agrees(berths, view, survey));
    if (suspects.length === 0) return null;
    const odds = noOdds(survey);
    for (const suspect of suspects) {
      const chance = shareOf(suspects, (other) => other === suspect);
      for (const { squares } of suspect.berths) {
        for (const square of squares)
          if (survey.states[square] === OPEN) odds.get(squares.length)![square]! += chance;
      }
    }
    return { odds, logWeight: Math.log(reuse * shareOf(memories, (memory) => suspects.includes(memory))) };
  };
}

/**
 * Makes the function that gives the odds in the light of past fleets: the habits' own odds, mixed by trust and by
 * how well each foresaw this game's shots. A habit that has been dropped thus fades within the game.
 */
export function expectationFrom(lessons: Lessons): (view: OpponentView, survey: Survey) => Odds {
  const plainly = (survey: Survey): Odds => forecast(survey, QUICK).byLength;
  if (lessons.memories.length === 0) return (_, survey) => plainly(survey);

  const [none, ...others] = lessons.habits;
  const trusted = others
    .filter(({ trust }) => trust >= LEAST_TRUST)
    .sort((a, b) => b.trust - a.trust)
    .slice(0, MOST_HABITS);
  const restOfTrust = trusted.reduce((rest, { trust }) => rest - trust, 1 - lessons.reuse);
  const [uniform, ...advisers] = [{ ...none!, trust: restOfTrust }, ...trusted].map((habit) =>
    habitAdviser(habit, lessons),
  );
  advisers.push(reuseAdviser(lessons));

  return (view, survey) => {
    const baseline = uniform!(view, survey);
    if (!baseline || !Number.isFinite(baseline.logWeight)) return plainly(survey);
    const opinions = [baseline, ...advisers.map((advise) => advise(view, survey))].filter(
      (opinion): opinion is Opinion =>
        !!opinion && opinion.logWeight > baseline.logWeight + Math.log(LEAST_TRUST),
    );
    const logTotal = logSum(opinions.map(({ logWeight }) => logWeight));
    const mixed = noOdds(survey);
    for (const { odds, logWeight } of opinions) {
      const share = Math.exp(logWeight - logTotal);
      for (const [length, sum] of mixed)
        odds.get(length)!.forEach((chance, square) => (sum[square]! += share * chance));
    }
    return mixed;
  };
}
