import { allCoords } from '../../domain/grid/coords.js';
import {
  distanceBetween,
  indexPlacement,
  placeKey,
  placementsFor,
  type IndexedPlacement,
} from '../../domain/grid/placements.js';
import { boardWithFleet } from '../../domain/records/fleets.js';
import { refusalOf } from '../../domain/support/errors.js';
import type { Placement, Rules } from '../../domain/types.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { inRows, viewAfter } from '../../domain/views/views.js';
import { QUICK } from '../odds/effort.js';
import { forecast, logSum, totalOdds } from '../odds/forecast.js';
import type { Learner } from '../roster.js';
import { LEARNING } from './learners.js';
import {
  occupancy,
  ringOf,
  type Experience,
  type Favour,
  type WeightedFleet,
  type PlacementBias,
} from './placementBiases.js';

const PLACES_SAMPLED = 200;
const PRIOR_OF_KEEPING_APART = 0.2;
const PRIOR_OF_REUSING_A_FLEET = 0.08;
/** A habit is reported only from this weight up, because chance alone often lifts one past a half. */
const SURE = 0.85;

/** Fleets from past games, oldest first. */
export type PastFleets = readonly (readonly Placement[])[];

/** A way of placing a fleet, and the chance that it describes the next one. */
export type Habit = { readonly bias: PlacementBias; readonly keepsApart: boolean; readonly weight: number };

/** What past fleets have taught. The habits' weights and `reuse` add up to 1. */
export type Beliefs = Experience & {
  readonly habits: readonly Habit[];
  /** The chance that the next fleet is an exact copy of a past one. */
  readonly reuse: number;
};

/** Whether no two of the ships touch. */
export function areApart(ships: readonly Placement[]): boolean {
  return ships.every((ship, i) => ships.slice(0, i).every((other) => distanceBetween(ship, other) > 1));
}

function legalFleets(rules: Rules, pastFleets: PastFleets, most: number): IndexedPlacement[][] {
  const unnamed = (fleet: readonly Placement[]): Placement[] =>
    fleet.map((ship) => ({ ...ship, name: undefined }));
  return pastFleets
    .filter((fleet) => Array.isArray(fleet) && !refusalOf(() => boardWithFleet(rules, unnamed(fleet))))
    .slice(-most)
    .map((fleet) => fleet.map((ship) => indexPlacement(ship, rules)));
}

/** The logarithm of how much likelier the favour makes this fleet than chance does, clashes aside. */
function logAdvantage(favour: Favour, fleet: readonly IndexedPlacement[], rules: Rules): number {
  const means: number[] = [];
  function meanFor(length: number): number {
    const places = placementsFor(rules, length);
    // A large grid is sampled. The stride is odd, as directions alternate in the list.
    const stride = 2 * Math.floor(places.length / PLACES_SAMPLED) + 1;
    let sum = 0;
    for (let i = 0; i < places.length; i += stride) sum += favour(places[i]!);
    return sum / Math.ceil(places.length / stride);
  }
  return fleet.reduce((sum, place) => {
    const { length } = place.placement;
    return sum + Math.log(favour(place) / (means[length] ??= meanFor(length)));
  }, 0);
}

/** The share of the memories' weight that passes the test. */
export function shareOf(
  memories: readonly WeightedFleet[],
  passes: (memory: WeightedFleet) => boolean,
): number {
  const weigh = (some: readonly WeightedFleet[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return weigh(memories.filter(passes)) / weigh(memories);
}

/**
 * Goes through the past fleets in order. Each habit predicts the next fleet from those before it, and gains weight
 * as far as it did better than chance. Some weight always returns to the priors, since people change.
 */
export function learnFrom(rules: Rules, pastFleets: PastFleets, learner: Learner): Beliefs {
  const { remembered, fading, changeChance, biases } = LEARNING[learner];
  const fleets = legalFleets(rules, pastFleets, remembered);
  const emptyGrid = (under: Rules): ReturnType<typeof forecast> =>
    forecast(targetStateOf(viewAfter(under, [])), QUICK);
  const uniform = emptyGrid(rules);
  const usual = totalOdds(uniform, rules.rows * rules.cols);
  const logRarityOfApart = uniform.logLayouts! - emptyGrid({ ...rules, shipsMayTouch: false }).logLayouts!;
  const apartPrior = rules.shipsMayTouch && Number.isFinite(logRarityOfApart) ? PRIOR_OF_KEEPING_APART : 0;
  const habits = biases
    .flatMap((bias) => {
      // Ships in their old places are as far apart as they were, so crediting both would count one thing twice.
      const apart = bias.name === 'old-places' ? 0 : apartPrior;
      return [
        { bias, keepsApart: false, weight: bias.prior * (1 - apart) },
        { bias, keepsApart: true, weight: bias.prior * apart },
      ];
    })
    .filter(({ weight }) => weight > 0);
  const memoriesBefore = (end: number): WeightedFleet[] =>
    fleets.slice(0, end).map((places, i) => ({ places, weight: fading ** (end - 1 - i) }));
  const signatures = new Map<WeightedFleet['places'], string>(
    fleets.map((places) => [places, places.map(placeKey).sort().join()]),
  );

  const priors = [...habits.map(({ weight }) => weight), PRIOR_OF_REUSING_A_FLEET];
  let habitWeights = priors;
  fleets.forEach((fleet, i) => {
    const memories = memoriesBefore(i);
    const advantages = new Map(
      biases.map((bias) => [bias, logAdvantage(bias.learn({ rules, memories, usual }), fleet, rules)]),
    );
    const ifApart = areApart(fleet.map(({ placement }) => placement)) ? logRarityOfApart : -Infinity;
    const copies = shareOf(memories, ({ places }) => signatures.get(places) === signatures.get(fleet));
    const logs = [
      ...habits.map(({ bias, keepsApart }) => advantages.get(bias)! + (keepsApart ? ifApart : 0)),
      i === 0 ? 0 : Math.log(copies) + Math.max(0, uniform.logLayouts!),
    ].map((log, k) => log + Math.log(habitWeights[k]!));
    const total = logSum(logs);
    habitWeights = logs.map(
      (log, k) => (1 - changeChance) * Math.exp(log - total) + changeChance * priors[k]!,
    );
  });
  return {
    rules,
    usual,
    memories: memoriesBefore(fleets.length),
    habits: habits.map((habit, k) => ({ ...habit, weight: habitWeights[k]! })),
    reuse: habitWeights.at(-1)!,
  };
}

/** A habit that a learner believes in. */
export type HabitName =
  | 'same-fleet'
  | 'old-places'
  | 'apart'
  | 'edge'
  | 'inland'
  | 'region'
  | 'horizontal'
  | 'vertical'
  | 'spread'
  | 'fresh-waters';

/** What a learner has noticed: the habits it is sure of, and how often each square was used. */
export function noticedHabits(
  rules: Rules,
  pastFleets: PastFleets,
  learner: Learner = 'admiral',
): { fleets: number; habits: HabitName[]; used: number[][] } {
  const { memories, habits, reuse, usual } = learnFrom(rules, pastFleets, learner);
  const used = occupancy({
    rules,
    memories: memories.map(({ places }) => ({ places, weight: 1 / memories.length })),
  });
  const believes = (matches: (habit: Habit) => boolean): boolean =>
    habits.filter(matches).reduce((sum, { weight }) => sum + weight, 0) > SURE;
  const believesIn = (name: PlacementBias['name']): boolean => believes(({ bias }) => bias.name === name);
  const surplusOnRim = allCoords(rules).reduce(
    (sum, at, s) => sum + (ringOf(at, rules) === 0 ? used[s]! - usual[s]! : 0),
    0,
  );
  const ships = memories.flatMap(({ places }) => places).filter(({ squares }) => squares.length > 1);
  const mostlyVertical = ships.filter(({ top, bottom }) => bottom > top).length > ships.length / 2;
  const names: (HabitName | false)[] = [
    reuse > 0.5 && 'same-fleet', // chance hardly ever makes a copy
    believesIn('old-places') && 'old-places',
    believesIn('rings') && (surplusOnRim > 0 ? 'edge' : 'inland'),
    believesIn('spread') && 'spread',
    believesIn('fresh-waters') && 'fresh-waters',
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
