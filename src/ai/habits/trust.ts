import type { Placement, Rules } from '../../domain/index.js';
import {
  allCoords,
  berthOf,
  berthsFor,
  boardWithFleet,
  distanceBetween,
  inRows,
  refusalOf,
  surveyOf,
  viewAfter,
  type Berth,
} from '../../domain/internal.js';
import { QUICK, forecast, logSum, totalOdds } from '../odds/forecast.js';
import { REMEMBERED_FLEETS } from './limits.js';
import {
  TASTES,
  occupancy,
  placeKey,
  ringOf,
  type Experience,
  type Favour,
  type Memory,
  type Taste,
} from './tastes.js';

/** How much a fleet counts beside the next newer one. */
const FADING = 0.93;
/** The chance, between two games, that the player takes up some other way of placing. */
const FICKLENESS = 0.08;
const PLACES_SAMPLED = 200;
const PRIOR_OF_KEEPING_APART = 0.2;
const PRIOR_OF_REUSING_A_FLEET = 0.08;

/** Fleets from past games, oldest first. */
export type PastFleets = readonly (readonly Placement[])[];

/** A way of placing a fleet, and how far it is trusted to describe the next one. */
export type Habit = { readonly taste: Taste; readonly keepsApart: boolean; readonly trust: number };

/** What past fleets have taught. The habits' trust and `reuse` add up to 1. */
export type Lessons = Experience & {
  readonly habits: readonly Habit[];
  /** The trust that the next fleet is an exact copy of a past one. */
  readonly reuse: number;
};

/** Whether no two of the ships touch. */
export function areApart(ships: readonly Placement[]): boolean {
  return ships.every((ship, i) => ships.slice(0, i).every((other) => distanceBetween(ship, other) > 1));
}

function legalFleets(rules: Rules, pastFleets: PastFleets): Berth[][] {
  const unnamed = (fleet: readonly Placement[]): Placement[] =>
    fleet.map((ship) => ({ ...ship, name: undefined }));
  return pastFleets
    .filter((fleet) => Array.isArray(fleet) && !refusalOf(() => boardWithFleet(rules, unnamed(fleet))))
    .slice(-REMEMBERED_FLEETS)
    .map((fleet) => fleet.map((ship) => berthOf(ship, rules)));
}

/** The logarithm of how much likelier the favour makes this fleet than chance does, clashes aside. */
function logAdvantage(favour: Favour, fleet: readonly Berth[], rules: Rules): number {
  const means: number[] = [];
  function meanFor(length: number): number {
    const berths = berthsFor(rules, length);
    // A large grid is sampled. The stride is odd, as directions alternate in the list.
    const stride = 2 * Math.floor(berths.length / PLACES_SAMPLED) + 1;
    let sum = 0;
    for (let i = 0; i < berths.length; i += stride) sum += favour(berths[i]!);
    return sum / Math.ceil(berths.length / stride);
  }
  return fleet.reduce((sum, berth) => {
    const { length } = berth.placement;
    return sum + Math.log(favour(berth) / (means[length] ??= meanFor(length)));
  }, 0);
}

/** The share of the memories' weight that passes the test. */
export function shareOf(memories: readonly Memory[], passes: (memory: Memory) => boolean): number {
  const weigh = (some: readonly Memory[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return weigh(memories.filter(passes)) / weigh(memories);
}

/**
 * Goes through the past fleets in order. Each habit predicts the next fleet from those before it, and gains trust
 * as far as it did better than chance. Some trust always flows back, since people change their ways.
 */
export function learnFrom(rules: Rules, pastFleets: PastFleets): Lessons {
  const fleets = legalFleets(rules, pastFleets);
  const emptyGrid = (under: Rules): ReturnType<typeof forecast> =>
    forecast(surveyOf(viewAfter(under, [])), QUICK);
  const uniform = emptyGrid(rules);
  const usual = totalOdds(uniform, rules.rows * rules.cols);
  const logRarityOfApart = uniform.logLayouts! - emptyGrid({ ...rules, shipsMayTouch: false }).logLayouts!;
  const apartPrior = rules.shipsMayTouch && Number.isFinite(logRarityOfApart) ? PRIOR_OF_KEEPING_APART : 0;
  const habits = TASTES.flatMap((taste) => {
    // Ships in their old places are as far apart as they were, so crediting both would count one thing twice.
    const apart = taste.name === 'old-places' ? 0 : apartPrior;
    return [
      { taste, keepsApart: false, trust: taste.prior * (1 - apart) },
      { taste, keepsApart: true, trust: taste.prior * apart },
    ];
  }).filter(({ trust }) => trust > 0);
  const memoriesBefore = (end: number): Memory[] =>
    fleets.slice(0, end).map((berths, i) => ({ berths, weight: FADING ** (end - 1 - i) }));
  const signature = (berths: readonly Berth[]): string => berths.map(placeKey).sort().join();

  const priors = [...habits.map(({ trust }) => trust), PRIOR_OF_REUSING_A_FLEET];
  let trusts = priors;
  fleets.forEach((fleet, i) => {
    const memories = memoriesBefore(i);
    const advantages = new Map(
      TASTES.map((taste) => [taste, logAdvantage(taste.learn({ rules, memories, usual }), fleet, rules)]),
    );
    const ifApart = areApart(fleet.map(({ placement }) => placement)) ? logRarityOfApart : -Infinity;
    const copies = shareOf(memories, ({ berths }) => signature(berths) === signature(fleet));
    const logs = [
      ...habits.map(({ taste, keepsApart }) => advantages.get(taste)! + (keepsApart ? ifApart : 0)),
      i === 0 ? 0 : Math.log(copies) + Math.max(0, uniform.logLayouts!),
    ].map((log, k) => log + Math.log(trusts[k]!));
    const total = logSum(logs);
    trusts = logs.map((log, k) => (1 - FICKLENESS) * Math.exp(log - total) + FICKLENESS * priors[k]!);
  });
  return {
    rules,
    usual,
    memories: memoriesBefore(fleets.length),
    habits: habits.map((habit, k) => ({ ...habit, trust: trusts[k]! })),
    reuse: trusts.at(-1)!,
  };
}

/** A habit that the Admiral believes in. */
export type HabitName =
  'same-fleet' | 'old-places' | 'apart' | 'edge' | 'inland' | 'region' | 'horizontal' | 'vertical';

/** What the Admiral has noticed: the habits it thinks more likely than not, and how often each square was used. */
export function noticedHabits(
  rules: Rules,
  pastFleets: PastFleets,
): { fleets: number; habits: HabitName[]; used: number[][] } {
  const { memories, habits, reuse, usual } = learnFrom(rules, pastFleets);
  const used = occupancy({
    rules,
    memories: memories.map(({ berths }) => ({ berths, weight: 1 / memories.length })),
  });
  const believes = (matches: (habit: Habit) => boolean): boolean =>
    habits.filter(matches).reduce((sum, { trust }) => sum + trust, 0) > 0.5;
  const believesIn = (name: Taste['name']): boolean => believes(({ taste }) => taste.name === name);
  const surplusOnRim = allCoords(rules).reduce(
    (sum, at, s) => sum + (ringOf(at, rules) === 0 ? used[s]! - usual[s]! : 0),
    0,
  );
  const ships = memories.flatMap(({ berths }) => berths).filter(({ squares }) => squares.length > 1);
  const mostlyVertical = ships.filter(({ top, bottom }) => bottom > top).length > ships.length / 2;
  const names: (HabitName | false)[] = [
    reuse > 0.5 && 'same-fleet',
    believesIn('old-places') && 'old-places',
    believesIn('rings') && (surplusOnRim > 0 ? 'edge' : 'inland'),
    believesIn('region') && 'region',
    believesIn('direction') && (mostlyVertical ? 'vertical' : 'horizontal'),
    believes(({ keepsApart }) => keepsApart) && 'apart',
  ];
  return {
    fleets: memories.length,
    habits: names.filter((name) => name !== false),
    used: inRows(used, rules.cols),
  };
}
