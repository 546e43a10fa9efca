import { sinkingDisarms } from '../../domain/rules/turns.js';
import { WOUND, type TargetState } from '../../domain/views/targetState.js';
import { givenContacts } from './contacts.js';
import type { Effort } from './effort.js';
import { estimateRoughly } from './estimateRoughly.js';
import { explanationsOf, optionsOf, type PlaceWeights, type Options } from './groups.js';
import type { Sample } from './sampleLayouts.js';
import { weigh, type Weighed } from './weigh.js';

/** Where the ships afloat are likely to be. */
export type Forecast = {
  /** By ship length, then by square number: the chance of such a ship on an open square. Less, in mid-volley. */
  readonly byLength: Map<number, Float64Array>;
  /** The logarithm of the weighted number of layouts that agree with the shots, or null if they went uncounted. */
  readonly logLayouts: number | null;
  /** Whether every layout that matters was counted, and none estimated. */
  readonly isExact: boolean;
  /** In the likeliest explanation of the wounds, the share of layouts with no clash. 0 if they went uncounted. */
  readonly clashFree: number;
  /** About how much work it took, in places weighed. */
  readonly steps: number;
};

/**
 * A place that this volley already crosses will be tested anyway, and so counts for less. A wounded ship's does not
 * where sinking it takes a shot from the enemy: there the volley should finish it.
 */
const ALREADY_CROSSED = 0.25;

/** The odds being added up, and the squares already called in this volley. */
type Tally = Pick<Forecast, 'byLength'> & Pick<TargetState, 'pending' | 'rules'>;

/** Adds so many ships to the odds. Each lies in one of the options' places, with the chances given. */
function addShips(
  { byLength, pending, rules }: Tally,
  { length, places, wounds }: Pick<Options, 'length' | 'places' | 'wounds'>,
  chances: readonly number[],
  ships: number,
): void {
  const odds = byLength.get(length)!;
  const spreadsCalls = pending.length > 0 && !(wounds.length > 0 && sinkingDisarms(rules));
  for (let i = 0; i < places.length; i++) {
    const { squares } = places[i]!;
    const isCrossed = spreadsCalls && squares.some((square) => pending.includes(square));
    const chance = ships * chances[i]! * (isCrossed ? ALREADY_CROSSED : 1);
    for (let k = 0; k < length; k++) odds[squares[k]!]! += chance;
  }
  for (const wound of wounds) odds[wound] = 0;
}

/** Adds ships whose clashes with others have not been counted, so that their places go by weight alone. */
function addLoneShips(tally: Tally, options: Options, ships: number): void {
  addShips(tally, options, options.weights, ships / options.total);
}

/** Adds each explanation's ships, in proportion to its share of all the layouts. */
function addExplanations(tally: Tally, weighed: readonly Weighed[], logLayouts: number): void {
  // Many explanations share their options, so the uncounted ones are gathered and added once.
  const uncounted = new Map<Options, number>();
  for (const { explanation, logWeight, count } of weighed) {
    explanation.groups.forEach(({ options, count: shipsInGroup }, i) => {
      const ships = shipsInGroup * Math.exp(logWeight - logLayouts);
      if (count) addShips(tally, options, count.chances[i]!, ships);
      else uncounted.set(options, (uncounted.get(options) ?? 0) + ships);
    });
  }
  for (const [options, ships] of uncounted) addLoneShips(tally, options, ships);
}

/**
 * The odds for each length of ship, if fleets are placed uniformly or by these weights. It lists each ship's
 * places, then the ways in which the ships could explain the wounds, weighs those, and adds them up.
 */
export function forecast(targetState: TargetState, effort: Effort, placeWeights?: PlaceWeights): Forecast {
  const { rules, states, lengths } = targetState;
  const byLength = noOdds(targetState);
  if (lengths.length === 0) return { byLength, logLayouts: 0, isExact: true, clashFree: 1, steps: 0 };

  const tally = { byLength, rules, pending: targetState.pending };
  const all = optionsOf(targetState, placeWeights);
  const listed = explanationsOf(targetState, all);
  const stepsToList = all.reduce(
    (sum, { places, length }) => sum + places.length * length,
    states.length + listed.steps,
  );
  if (!listed.explanations) {
    estimateRoughly(targetState, all).forEach((ships, i) => addLoneShips(tally, all[i]!, ships));
    return { byLength, logLayouts: null, isExact: false, clashFree: 0, steps: stepsToList };
  }

  const { clashFree, steps, ...counted } = weigh(listed.explanations, rules, effort);
  const weighed = givenContacts(counted.weighed, targetState);
  const isExact = counted.isExact && (targetState.contacts.length === 0 || lengths.length === 1);
  const logLayouts = logSum(weighed.map(({ logWeight }) => logWeight));
  addExplanations(tally, weighed, logLayouts);
  return { byLength, logLayouts, isExact, clashFree, steps: stepsToList + steps };
}

/** The odds for each length of ship that a sample gives. */
export function oddsOfSample(targetState: TargetState, { places, chances }: Sample): Forecast['byLength'] {
  const { rules, states, pending } = targetState;
  const tally = { byLength: noOdds(targetState), rules, pending };
  places.forEach((place, i) => {
    const wounds = place.squares.filter((square) => states[square] === WOUND);
    addShips(tally, { length: place.squares.length, places: [place], wounds }, [chances[i]!], 1);
  });
  return tally.byLength;
}

/** A table of odds for each length of ship afloat, all 0. */
export function noOdds({ lengths, states }: TargetState): Forecast['byLength'] {
  return new Map([...new Set(lengths)].map((length) => [length, new Float64Array(states.length)]));
}

/** The logarithm of the sum of the numbers whose logarithms these are. */
export function logSum(logs: readonly number[]): number {
  const largest = Math.max(...logs);
  return largest === -Infinity
    ? largest
    : largest + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - largest), 0));
}

/** The chance of any ship on each square, by square number. */
export function totalOdds({ byLength }: Pick<Forecast, 'byLength'>, squares: number): number[] {
  const total = Array<number>(squares).fill(0);
  for (const odds of byLength.values())
    for (let s = 0; s < squares; s++) total[s] = Math.min(1, total[s]! + odds[s]!);
  return total;
}
